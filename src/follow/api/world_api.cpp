#include "follow/api/pose_reader.hpp"
#include "follow/world/blend.hpp"
#include "follow/world/explain.hpp"
#include "follow/world/roster.hpp"
#include "follow/world/step.hpp"

using namespace kite::follow;

namespace {

void note_route(void* user, kite_follower_id id, const Place& from, const Place& to, double radius,
                const Directions& found) {
  const auto& world = *static_cast<const kite_world*>(user);
  const Follower* follower = world.histories.is_empty() ? nullptr : world.state.followers.find(id);
  History* history = follower != nullptr ? world.histories.of(follower->party) : nullptr;
  if (history == nullptr || found.status < KITE_ROUTE_FOUND || found.status > KITE_ROUTE_NONE) return;
  history->note_route({world.state.time, to_c(from), to_c(to), radius, found.length,
                       static_cast<std::uint8_t>(found.status), static_cast<std::uint8_t>(found.count)},
                      found);
}

kite_status enter(kite_world& world, Level level) {
  level.watcher = {&world, note_route};
  return guarded([&] {
    world.histories.note_new_ground(world.state);
    set_level(world.state, level);
    return KITE_OK;
  });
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
  dt = length_of_step(dt);
  world->histories.step(world->state, dt);
  return KITE_OK;
}

kite_status kite_world_set_ground(kite_world* world, const kite_ground* ground) {
  if (world == nullptr) return KITE_ERROR_NULL;
  kite_ground queries{};
  if (ground != nullptr) {
    if (const kite_status status = read_struct(ground, queries); status != KITE_OK) return status;
    if (queries.sweep == nullptr || queries.nearest == nullptr || queries.route == nullptr) return KITE_ERROR_NULL;
  }
  return enter(*world, Level(queries));
}

kite_status kite_world_set_terrain(kite_world* world, const kite_terrain* terrain) {
  if (world == nullptr) return KITE_ERROR_NULL;
  kite_terrain queries{};
  if (terrain != nullptr) {
    if (const kite_status status = read_struct(terrain, queries); status != KITE_OK) return status;
    if (queries.sweep == nullptr || queries.nearest == nullptr || queries.route == nullptr) return KITE_ERROR_NULL;
    if (!is_usable(queries.baked_radius) || queries.baked_radius < 0) return KITE_ERROR_VALUE;
  }
  return enter(*world, Level(queries));
}

kite_status kite_world_set_people(kite_world* world, const kite_person* people, size_t count) {
  constexpr std::size_t kMostPeople = 1U << 24U;
  if (world == nullptr || (people == nullptr && count > 0)) return KITE_ERROR_NULL;
  if (count > kMostPeople) return KITE_ERROR_LIMIT;
  const std::span all(people, count);
  for (const kite_person& person : all) {
    if (!is_usable(person.place) || !is_usable(person.velocity) || !is_usable(person.radius) || person.radius < 0)
      return KITE_ERROR_VALUE;
  }
  return guarded([&] {
    world->state.crowd.set_people(all);
    return KITE_OK;
  });
}

kite_status kite_world_set_points_of_interest(kite_world* world, const kite_place* points, size_t count) {
  constexpr std::size_t kMostPoints = 1U << 20U;
  if (world == nullptr || (points == nullptr && count > 0)) return KITE_ERROR_NULL;
  if (count > kMostPoints) return KITE_ERROR_LIMIT;
  const std::span all(points, count);
  if (!std::ranges::all_of(all, [](const kite_place& point) { return is_usable(point); })) return KITE_ERROR_VALUE;
  return guarded([&] {
    world->state.interests.assign(all.begin(), all.end());
    return KITE_OK;
  });
}

kite_status kite_world_events(const kite_world* world, const kite_event** events, size_t* count) {
  if (world == nullptr || events == nullptr || count == nullptr) return KITE_ERROR_NULL;
  *events = world->state.events.all().data();
  *count = world->state.events.all().size();
  return KITE_OK;
}

kite_status kite_player_add(kite_world* world, const kite_player_pose* pose, kite_player_id* player) {
  if (world == nullptr || player == nullptr) return KITE_ERROR_NULL;
  return with_pose(pose, [&](const PoseReader& start) {
    return guarded([&] {
      *player = add_player(world->state, start.read());
      return KITE_OK;
    });
  });
}

kite_status kite_player_remove(kite_world* world, kite_player_id player) {
  return with_player(world, player, [&](Party& found) {
    world->histories.keep(found, 0);
    remove_player(world->state, found);
    return KITE_OK;
  });
}

kite_status kite_player_set_pose(kite_world* world, kite_player_id player, const kite_player_pose* pose) {
  return with_player(world, player, [&](Party& found) {
    return with_pose(pose, [&](const PoseReader& next) -> kite_status {
      if (found.is_asleep && next.read() == found.given) return KITE_OK;
      change_pose(world->state, found, [&](Pose& given) { next.write_to(given); });
      return KITE_OK;
    });
  });
}

kite_status kite_follower_add(kite_world* world, kite_player_id player, const kite_preset* preset,
                              kite_follower_id* follower) {
  if (follower == nullptr) return KITE_ERROR_NULL;
  return with_player(world, player, [&](Party& found) {
    const Parameters values = preset != nullptr ? preset->values : Parameters();
    check_together(values);
    History* history = world->histories.of(index_of(player));
    if (history != nullptr) history->make_room_for(found.size + 1);
    const kite_follower_id id = add_follower(world->state, found, values);
    if (id == 0) return KITE_ERROR_LIMIT;
    *follower = id;
    if (history != nullptr)
      history->note_call(call_about(*world, *world->state.followers.find(id), row::Call::kJoin), &values);
    return KITE_OK;
  });
}

kite_status kite_follower_remove(kite_world* world, kite_follower_id follower) {
  return with_follower(world, follower, [&](Follower& found) {
    if (History* history = world->histories.of(found.party))
      history->note_call(call_about(*world, found, row::Call::kLeave));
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
    if (History* history = world->histories.of(found.party)) {
      row::Call call = call_about(*world, found, row::Call::kPreset);
      call.seconds = seconds;
      history->note_call(call, &preset->values);
    }
    const Parameters values = fitted_to_player(preset->values, world->state.parties[found.party]);
    take_stated_side(world->state, found, values);
    if (seconds > 0) {
      begin_blend(world->state, found, values, seconds);
    } else {
      retune(world->state, found, values);
    }
    found.own_player_radius = preset->values.distance_player_radius;
    return KITE_OK;
  });
}

kite_status kite_follower_explain(const kite_world* world, kite_follower_id follower, kite_explanation* explanation) {
  return with_follower(world, follower,
                       [&](const Follower& found) { return fill_struct(explanation, explain(world->state, found)); });
}
