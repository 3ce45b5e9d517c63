#include "follow/api/boundary.hpp"
#include "follow/math/angles.hpp"
#include "follow/step/blend.hpp"
#include "follow/step/party.hpp"
#include "follow/step/stages.hpp"
#include "follow/step/step.hpp"

using namespace kite::follow;

namespace {

kite_status read_pose(const kite_player_pose* given, Pose& pose) {
  kite_player_pose whole;
  if (const kite_status status = read_checked_pose(given, whole); status != KITE_OK) return status;
  const bool has_camera = (whole.flags & KITE_POSE_HAS_CAMERA) != 0;
  pose = {from_c(whole.position), direction_of(whole.facing), (whole.flags & KITE_POSE_TELEPORTED) != 0, has_camera};
  if (has_camera) pose.camera = direction_of(whole.camera_facing);
  return KITE_OK;
}

// These two run `work` on what the id names, if it still names something.
template <typename Work>
kite_status with_player(kite_world* world, kite_player_id id, const Work& work) {
  if (world == nullptr) return KITE_ERROR_NULL;
  Player* player = world->state.players.find(id);
  return player == nullptr ? KITE_ERROR_STALE_ID : guarded([&]() -> kite_status { return work(*player); });
}

template <typename AnyWorld, typename Work>
kite_status with_follower(AnyWorld* world, kite_follower_id id, const Work& work) {
  if (world == nullptr) return KITE_ERROR_NULL;
  auto* follower = world->state.followers.find(id);
  return follower == nullptr ? KITE_ERROR_STALE_ID : guarded([&]() -> kite_status { return work(*follower); });
}

void explain_way(const Follower& follower, kite_explanation& out) {
  const Way& way = follower.way;
  out.way = way.kind;
  for (std::size_t index = 0; index < KITE_SHOWN_SPOTS; ++index)
    out.spots[index] = {to_c(follower.spot.considered[index]), follower.spot.verdicts[index]};
  if (!way.is_in_file()) return;
  out.corners[out.corner_count++] = to_c(way.guide);
  for (int next = way.next_corner + 1; way.has_route && next < way.route.count && out.corner_count < KITE_SHOWN_CORNERS;
       ++next) {
    out.corners[out.corner_count++] = to_c(way.route.corner(next));
  }
}

kite_explanation explain(const Follower& follower) {
  const Fan& fan = follower.fan;
  const Snapshot& seen = follower.perception.seen;
  kite_explanation out{};
  out.state = follower.mind.state;
  out.reason = follower.mind.reason;
  out.side = static_cast<int32_t>(fan.side);
  out.avoiding = follower.avoiding ? 1 : 0;
  out.slot = to_c(fan.slot);
  out.other_slot = to_c(follower.values->walks_trail ? fan.slot : fan.slot_on(-fan.side));
  out.fan_origin = to_c(fan.origin);
  out.fan_heading = degrees_of(fan.heading);
  out.urgency = fan.urgency;
  out.slot_angle = degrees_of({fan.back, fan.out});
  out.slot_distance = length(Vec(fan.back, fan.out));
  out.min_distance = follower.values->distance_min;
  out.max_distance = follower.max_gap();
  out.reaction_delay = follower.reaction_delay;
  out.seen_position = to_c(seen.position);
  out.seen_velocity = to_c(seen.velocity);
  out.seen_facing = degrees_of(seen.facing);
  out.wanted_velocity = to_c(follower.wanted_velocity);
  explain_way(follower, out);
  return out;
}

}  // namespace

kite_status kite_world_create(kite_world** world) {
  if (world == nullptr) return KITE_ERROR_NULL;
  return guarded([&] {
    *world = new kite_world;
    return KITE_OK;
  });
}

void kite_world_destroy(kite_world* world) { delete world; }

kite_status kite_world_step(kite_world* world, double dt) {
  if (world == nullptr) return KITE_ERROR_NULL;
  if (!is_usable(dt) || dt < 0) return KITE_ERROR_VALUE;
  step(world->state, dt);
  return KITE_OK;
}

kite_status kite_world_set_ground(kite_world* world, const kite_ground* ground) {
  if (world == nullptr) return KITE_ERROR_NULL;
  kite_ground queries{};
  if (ground != nullptr) {
    if (const kite_status status = read_struct(ground, queries); status != KITE_OK) return status;
    if (queries.sweep == nullptr || queries.nearest == nullptr || queries.route == nullptr) return KITE_ERROR_NULL;
  }
  set_ground(world->state, queries);
  return KITE_OK;
}

kite_status kite_world_events(const kite_world* world, const kite_event** events, size_t* count) {
  if (world == nullptr || events == nullptr || count == nullptr) return KITE_ERROR_NULL;
  *events = world->state.events.all().data();
  *count = world->state.events.all().size();
  return KITE_OK;
}

kite_status kite_player_add(kite_world* world, const kite_player_pose* pose, kite_player_id* player) {
  if (world == nullptr || player == nullptr) return KITE_ERROR_NULL;
  Pose start;
  if (const kite_status status = read_pose(pose, start); status != KITE_OK) return status;
  return guarded([&] {
    *player = add_player(world->state, start);
    return KITE_OK;
  });
}

kite_status kite_player_remove(kite_world* world, kite_player_id player) {
  return with_player(world, player, [&](Player& found) {
    remove_player(world->state, found);
    return KITE_OK;
  });
}

kite_status kite_player_set_pose(kite_world* world, kite_player_id player, const kite_player_pose* pose) {
  return with_player(world, player, [&](Player& found) {
    const bool teleport_pending = found.next_pose.teleported;
    const kite_status status = read_pose(pose, found.next_pose);
    found.next_pose.teleported |= teleport_pending;
    return status;
  });
}

kite_status kite_follower_add(kite_world* world, kite_player_id player, const kite_preset* preset,
                              kite_follower_id* follower) {
  if (follower == nullptr) return KITE_ERROR_NULL;
  return with_player(world, player, [&](Player& found) {
    const Parameters values = preset != nullptr ? preset->values : Parameters();
    check_together(values);
    const kite_follower_id id = add_follower(world->state, found, values);
    if (id == 0) return KITE_ERROR_LIMIT;
    *follower = id;
    return KITE_OK;
  });
}

kite_status kite_follower_remove(kite_world* world, kite_follower_id follower) {
  return with_follower(world, follower, [&](Follower& found) {
    remove_follower(world->state, found);
    return KITE_OK;
  });
}

kite_status kite_follower_set_preset(kite_world* world, kite_follower_id follower, const kite_preset* preset) {
  return kite_follower_blend_preset(world, follower, preset, 0);
}

kite_status kite_follower_blend_preset(kite_world* world, kite_follower_id follower, const kite_preset* preset,
                                       double seconds) {
  if (preset == nullptr) return KITE_ERROR_NULL;
  if (!is_usable(seconds) || seconds < 0) return KITE_ERROR_VALUE;
  return with_follower(world, follower, [&](Follower& found) {
    check_together(preset->values);
    if (seconds > 0) {
      begin_blend(world->state, found, preset->values, seconds);
    } else {
      retune(world->state, found, preset->values);
    }
    return KITE_OK;
  });
}

kite_status kite_follower_set_body(kite_world* world, kite_follower_id follower, const kite_body* body) {
  kite_body given;
  if (const kite_status status = read_struct(body, given); status != KITE_OK) return status;
  if (!is_usable(given.position) || !is_usable(given.velocity) || !is_usable(given.facing)) return KITE_ERROR_VALUE;
  return with_follower(world, follower, [&](Follower& found) {
    take_report(found, {from_c(given.position), from_c(given.velocity), wrapped(given.facing)});
    return KITE_OK;
  });
}

kite_status kite_follower_get_body(const kite_world* world, kite_follower_id follower, kite_body* body) {
  return with_follower(world, follower, [&](const Follower& found) {
    return fill_struct(body, {0, to_c(found.body.position), to_c(found.body.velocity), found.body.facing});
  });
}

kite_status kite_follower_get_animation(const kite_world* world, kite_follower_id follower, kite_animation* animation) {
  return with_follower(world, follower, [&](const Follower& found) {
    const Body body = shown_body(found);
    const Vec forward = direction_of(body.facing);
    return fill_struct(animation, {0, found.gait, length(body.velocity), dot(forward, body.velocity),
                                   cross(forward, body.velocity), found.turn_rate});
  });
}

kite_status kite_follower_explain(const kite_world* world, kite_follower_id follower, kite_explanation* explanation) {
  return with_follower(world, follower,
                       [&](const Follower& found) { return fill_struct(explanation, explain(found)); });
}
