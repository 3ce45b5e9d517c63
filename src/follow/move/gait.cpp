#include "follow/move/gait.hpp"

#include "follow/behave/arrival.hpp"
#include "follow/math/angles.hpp"
#include "follow/move/own_body.hpp"

namespace kite::follow {

void update_gait(Body& body, const Follower& follower, EventLog& events) {
  const Tuning& values = *follower.values;
  const Vec& velocity = is_shown_as_reported(body) ? body.report.velocity : body.mean_velocity;
  const double pace = squared(velocity);
  if (pace >= squared(values.gait_floor[body.gait]) && pace <= squared(values.gait_ceiling[body.gait])) return;
  const int from = body.gait;
  const double walks_above = values.gait_walk_speed * (from >= KITE_GAIT_WALK ? 1 - values.gait_hysteresis : 1);
  const double runs_above = values.gait_run_speed * (from == KITE_GAIT_RUN ? 1 - values.gait_hysteresis : 1);
  int to = KITE_GAIT_STAND;
  if (is_longer(velocity, walks_above)) to = is_longer(velocity, runs_above) ? KITE_GAIT_RUN : KITE_GAIT_WALK;
  if (to == from) return;
  body.gait = static_cast<std::uint8_t>(to);
  int type = KITE_EVENT_GAIT;
  if (from == KITE_GAIT_STAND) type = KITE_EVENT_START;
  if (to == KITE_GAIT_STAND) type = KITE_EVENT_STOP;
  const double threshold = type == KITE_EVENT_GAIT ? runs_above : walks_above;
  events.add({follower.id, type, from, to, {KITE_REASON_SPEED_PASSED, length(velocity), threshold}});
}

void announce_turn(Body& body, const Follower& follower, EventLog& events) {
  const double error = wrapped(follower.course.facing - body.facing);
  const double threshold = follower.values->gait_turn_angle;
  const bool was_turning = body.is_turning;
  body.is_turning = std::abs(error) > (was_turning ? 0.25 : 1) * threshold;
  const int side = error > 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT;
  if (body.is_turning && !was_turning)
    events.add({follower.id, KITE_EVENT_TURN, 0, side, {KITE_REASON_TURN_BEGUN, error, threshold}});
}

double distance_to_stop(const Follower& follower) {
  const Body& body = follower.body;
  if (body.is_lent) return -1;
  const double braking = length(stopping_point(follower) - body.position);
  if (follower.intent.aim == Aim::kStand) return braking;
  if (follower.way.has_link()) return std::max(0.0, follower.way.to_link - follower.lane.from_link);
  if (follower.intent.aim == Aim::kArrive) return std::max(braking, distance_left(follower));
  const bool leads_to_the_end = follower.intent.aim == Aim::kLead && follower.escort->is_whole;
  return leads_to_the_end ? std::max(0.0, follower.escort->limit - follower.escort->own.along) : -1;
}

void announce_stop(Body& body, const Follower& follower, EventLog& events) {
  constexpr double kBraking = 0.08;   // of its walking effort
  constexpr double kGentlest = 0.35;  // likewise: anything that it could stop for more gently is only a change of pace
  const double left = follower.intent.aim == Aim::kKeep ? -1 : distance_to_stop(follower);
  if (left < 0 || body.gait == KITE_GAIT_STAND) {
    body.is_stopping = false;
    return;
  }
  const double effort = follower.values->walk_accel;
  const double speed = length(body.velocity);
  if (body.is_stopping || -dot(follower.course.acceleration, body.velocity) < kBraking * effort * speed ||
      left > squared(speed) / (2 * kGentlest * effort) + 3 * kBeat * speed)
    return;
  body.is_stopping = true;
  events.add({follower.id, KITE_EVENT_STOPPING, body.gait, KITE_GAIT_STAND, {KITE_REASON_BRAKING, left, speed}});
}

void report_contact(Body& body, const Follower& follower, const Place& player, EventLog& events) {
  constexpr double kParted = 1.13;  // so that one brush is one event
  const Vec offset = body.position - player.position;
  const double contact = follower.values->contact;
  const bool touching =
      is_shorter(offset, contact * (body.touching ? kParted : 1)) && body.is_level_with(player.height);
  if (touching && !body.touching)
    events.add({follower.id, KITE_EVENT_CONTACT, 0, 0, {KITE_REASON_COULD_NOT_AVOID, length(offset), contact}});
  body.touching = touching;
}

}  // namespace kite::follow
