// The caps. Velocity is never set; capped acceleration closes on the wanted one.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kStandstill = 0.05;  // m/s, below which a follower that wants to stand simply does
constexpr double kAmbling = 2.5;      // m/s²
constexpr double kUncapped = 1e9;     // m/s²

// The caps form an egg round the direction of travel: acceleration ahead, braking behind, the lower of them sideways.
double cap_toward(Vec direction, Vec velocity, double accel, double decel) {
  const Vec forward = unit_or(velocity, direction);
  const double ahead = dot(direction, forward);
  const Vec scaled{ahead / (ahead >= 0 ? accel : decel), cross(forward, direction) / std::min(accel, decel)};
  return 1 / length(scaled);
}

}  // namespace

double acceleration_cap(const Follower& follower, Vec direction) {
  const Parameters& values = follower.values;
  if (values.sets_velocity()) return kUncapped;
  return cap_toward(direction, follower.body.velocity, values.motion_max_accel, values.motion_max_decel);
}

Vec wanted_acceleration(const Follower& follower, double dt) {
  const Parameters& values = follower.values;
  const Vec change = follower.wanted_velocity - follower.body.velocity;
  if (values.sets_velocity() || change == kZero) return change / dt;

  const bool stopping = follower.wanted_velocity == kZero && length(change) < kStandstill;
  Vec acceleration = change * ((stopping ? 1 : smoothing(dt, values.motion_softness)) / dt);
  if (follower.blend.ambles) acceleration = at_most(acceleration, kAmbling);
  const double accel = values.motion_max_accel * (follower.hurries() ? 1 : values.follow_effort);
  return at_most(acceleration,
                 cap_toward(unit_or(change, {1, 0}), follower.body.velocity, accel, values.motion_max_decel));
}

void accelerate(Follower& follower, Vec acceleration, double dt) {
  const Parameters& values = follower.values;
  Body& body = follower.body;
  const double speed = length(body.velocity);
  Vec change = at_most(acceleration, acceleration_cap(follower, unit_or(acceleration, {1, 0}))) * dt;
  if (!values.sets_velocity()) {
    // Passing through a standstill, braking turns into speeding up within the tick.
    if (length(body.velocity + change) > speed) change = at_most(change, values.motion_max_accel * dt);
  }
  // A top speed lowered in play is reached by braking.
  const double braked = values.sets_velocity() ? 0 : speed - values.motion_max_decel * dt;
  body.velocity = at_most(body.velocity + change, std::max(values.motion_max_speed, braked));
  if (length(body.velocity) < kTiny) body.velocity = kZero;
}

}  // namespace kite::follow
