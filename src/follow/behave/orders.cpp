#include "follow/behave/orders.hpp"

#include <utility>

#include "follow/behave/states.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {

void take_up_order(Order& order, Mind& mind, Fan& fan, const Follower& follower, const Beat& beat) {
  order.is_new = false;
  if (order.kind == KITE_ORDER_WAIT) {
    const double distance = order.has_place ? distance_to_place(follower) : 0;
    const int told = order.has_place ? KITE_REASON_TOLD_TO_GO : KITE_REASON_TOLD_TO_WAIT;
    enter_state(mind, follower, beat, order.has_place ? KITE_STATE_GO : KITE_STATE_WAIT, {told, distance, 0});
    mind.arrival.begin_stroll(beat.now);
    mind.arrival.phase = order.has_place ? Phase::kGo : Phase::kStand;
  } else if (order.cause != KITE_REASON_TOLD_TO_FOLLOW || (order.kind == KITE_ORDER_FOLLOW && !mind.follows())) {
    rejoin(mind, fan, follower, beat, {order.cause, beat.distance(follower), 0});
  }
}

void rejoin(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat, kite_reason reason) {
  const bool is_far = beat.distance(follower) > follower.seat.max_distance;
  enter_state(mind, follower, beat, is_far ? KITE_STATE_CATCH_UP : KITE_STATE_FOLLOW, reason);
  mind.rejoins = true;
  mind.cue = reason;
  mind.faced_at = beat.now;
  fan.origin = mind.rest_origin = beat.live.position;
  fan.aim(follower.perception.seen.looks_toward());
  fan.urgency = ramp(follower.perception.speed, 0, follower.values->fan_run_speed);
}

void tell_no_route(Order& order, const Follower& follower, const Beat& beat) {
  if (!std::exchange(order.has_told_no_route, true))
    beat.events.add(
        {follower.id, KITE_EVENT_NO_ROUTE, 0, 0, {KITE_REASON_NO_ROUTE_THERE, distance_to_place(follower), 0}});
}

double distance_to_place(const Follower& follower) {
  return length(follower.order.place.position - follower.body.position);
}

bool is_made_for(const Follower& follower, const Snapshot& player, double cosine) {
  const Vec offset = follower.body.position - player.position;
  return dot(offset, player.velocity) > cosine * length(offset) * length(player.velocity);
}

bool is_followed(const Follower& follower, const Beat& beat) {
  constexpr double kMakingForIt = 0.8;  // the cosine of 37 degrees
  const Vec offset = follower.body.position - beat.live.position;
  // One who waits counts too, or a player who came after it would drive it on for ever.
  const bool may_be = follower.mind.state == KITE_STATE_LEAD || follower.mind.state == KITE_STATE_WAIT;
  return may_be && beat.player().moving && dot(offset, follower.body.velocity) > 0 &&
         is_made_for(follower, beat.live, kMakingForIt);
}

Vec watching_the_player(const Follower& follower) {
  constexpr double kComfortable = 0.95;  // the cosine of 18 degrees
  const Vec facing = direction_of(follower.body.facing);
  const Vec toward = unit_or(follower.perception.seen.position - follower.body.position, facing);
  const bool turns = follower.body.spin != 0 || follower.perception.speed == 0 || dot(facing, toward) < kComfortable;
  return turns ? toward : facing;
}

}  // namespace kite::follow
