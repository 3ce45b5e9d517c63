// A follower's body, between the world that the game sees and its party's frame.
#include "follow/api/boundary.hpp"
#include "follow/move/gait.hpp"
#include "follow/world/links.hpp"
#include "follow/world/orders.hpp"
#include "follow/world/prediction.hpp"
#include "follow/world/roster.hpp"

using namespace kite::follow;

namespace {

kite_status read_body(const kite_body* given, kite_body& body) {
  if (const kite_status status = read_struct(given, body); status != KITE_OK) return status;
  return is_usable(body.position) && is_usable(body.velocity) && is_usable(body.facing) && is_usable(body.height)
             ? KITE_OK
             : KITE_ERROR_VALUE;
}

// A game written before bodies had a height leaves it to Kite.
Stance stance_of(const kite_body& body, const Follower& follower, const World& world) {
  const Frame& frame = world.parties[follower.party].frame;
  const bool has_height = body.size >= offsetof(kite_body, height) + sizeof body.height && world.level.has_storeys();
  return {frame.in(from_c(body.position)), frame.vector_in(from_c(body.velocity)),
          frame.facing_in(wrapped(body.facing)), has_height ? body.height - frame.height : follower.body.height};
}

}  // namespace

kite_status kite_follower_set_body(kite_world* world, kite_follower_id follower, const kite_body* body) {
  kite_body given;
  if (const kite_status status = read_body(body, given); status != KITE_OK) return status;
  return with_follower(world, follower, [&](Follower& found) {
    Party& party = world->state.parties[found.party];
    const bool is_first = !found.body.report.is_standing;
    if (History* history = world->histories.of(found.party)) history->note_asked(found);
    if (take_report(found.body, found, stance_of(given, found, world->state))) party.is_asleep = false;
    if (is_first) rouse(party, world->state.time);
    return KITE_OK;
  });
}

kite_status kite_follower_get_body(const kite_world* world, kite_follower_id follower, kite_body* body) {
  return with_follower(world, follower, [&](const Follower& found) {
    const Frame& frame = world->state.parties[found.party].frame;
    return fill_struct(body, {0, to_c(frame.out(found.body.position)), to_c(frame.vector_out(found.body.mean_velocity)),
                              frame.facing_out(found.body.facing), found.body.height + frame.height});
  });
}

kite_status kite_follower_get_animation(const kite_world* world, kite_follower_id follower, kite_animation* animation) {
  return with_follower(world, follower, [&](const Follower& found) {
    const Stance body = shown_stance(found.body);
    const Vec forward = direction_of(body.facing);
    return fill_struct(
        animation, {0, found.body.gait, length(body.velocity), dot(forward, body.velocity),
                    cross(forward, body.velocity), found.body.turn_rate,
                    world->state.parties[found.party].frame.facing_out(found.gaze.heading), distance_to_stop(found)});
  });
}

kite_status kite_follower_set_ground_motion(kite_world* world, kite_follower_id follower, const kite_motion* motion) {
  if (motion != nullptr && !is_usable(*motion)) return KITE_ERROR_VALUE;
  return with_follower(world, follower, [&](Follower& found) {
    const Motion ground = motion != nullptr ? from_c(*motion) : Motion{};
    History* history = world->histories.of(found.party);
    if (history != nullptr && (found.body.has_own_ground != (motion != nullptr) || found.own_ground != ground)) {
      row::Call call = call_about(*world, found, row::Call::kGroundMotion);
      call.has_motion = motion != nullptr;
      if (motion != nullptr) call.motion = *motion;
      history->note_call(call);
    }
    found.body.has_own_ground = motion != nullptr;
    found.own_ground = ground;
    if (!found.own_ground.is_still()) world->state.parties[found.party].is_asleep = false;
    return KITE_OK;
  });
}

kite_status kite_follower_get_link(const kite_world* world, kite_follower_id follower, kite_link* link) {
  return with_follower(world, follower, [&](const Follower& found) {
    if (!found.body.is_lent || found.is_taken()) return fill_struct(link, {});
    const Frame& frame = world->state.parties[found.party].frame;
    const Link& taken = found.crossing.link;
    return fill_struct(link, {0, taken.id, to_c(frame.out(taken.from)), to_c(frame.out(taken.to))});
  });
}

kite_status kite_follower_take_body(kite_world* world, kite_follower_id follower) {
  return with_follower(world, follower, [&](Follower& found) {
    if (!found.is_taken()) take_body(world->state, found);
    return KITE_OK;
  });
}

kite_status kite_follower_predict(kite_world* world, kite_follower_id follower, const double* times, size_t count,
                                  kite_prediction* predictions) {
  if (count > 0 && (times == nullptr || predictions == nullptr)) return KITE_ERROR_NULL;
  double longest = 0;
  for (const double time : std::span(times, count)) {
    if (!(time >= 0 && time <= kLongestPrediction + kSameMoment)) return KITE_ERROR_VALUE;
    longest = std::max(longest, time);
  }
  return with_follower(world, follower, [&](const Follower& found) {
    const Frame& frame = world->state.parties[found.party].frame;
    const Prediction prediction(world->state, found, longest);
    for (std::size_t index = 0; index < count; ++index) {
      const Stance then = prediction.at(times[index]);
      predictions[index] = {to_c(frame.out(Place{then.position, then.height})), to_c(frame.vector_out(then.velocity)),
                            frame.facing_out(then.facing)};
    }
    return KITE_OK;
  });
}

kite_status kite_follower_return_body(kite_world* world, kite_follower_id follower, const kite_body* body) {
  kite_body given{};
  if (const kite_status status = body != nullptr ? read_body(body, given) : KITE_OK; status != KITE_OK) return status;
  return with_follower(world, follower, [&](Follower& found) {
    if (!found.body.is_lent) return KITE_ERROR_VALUE;
    const Place end = found.claimed_place();
    take_back(world->state, found,
              body != nullptr ? stance_of(given, found, world->state)
                              : Stance{end.position, kZero, found.body.facing, end.height});
    return KITE_OK;
  });
}
