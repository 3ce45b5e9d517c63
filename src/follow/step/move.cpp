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

Vec capped(Vec acceleration, Vec velocity, double accel, double decel) {
  if (!is_longer(acceleration, std::min(accel, decel))) return acceleration;
  return at_most(acceleration, cap_toward(unit_or(acceleration, {1, 0}), velocity, accel, decel));
}

}  // namespace

Vec within_caps(const Follower& follower, Vec acceleration) {
  const Tuning& values = *follower.values;
  if (values.sets_velocity) return acceleration;
  return capped(acceleration, follower.body.velocity, values.motion_max_accel, values.motion_max_decel);
}

double acceleration_cap(const Follower& follower, Vec direction) {
  const Tuning& values = *follower.values;
  if (values.sets_velocity) return kUncapped;
  return cap_toward(direction, follower.body.velocity, values.motion_max_accel, values.motion_max_decel);
}

Vec wanted_acceleration(const Follower& follower, double dt) {
  const Tuning& values = *follower.values;
  const Vec change = follower.wanted_velocity - follower.body.velocity;
  if (values.sets_velocity || change == kZero) return change / dt;

  const bool stopping = follower.wanted_velocity == kZero && is_shorter(change, kStandstill);
  Vec acceleration = change * ((stopping ? 1 : smoothing(dt, values.motion_softness)) / dt);
  if (follower.blend.ambles) acceleration = at_most(acceleration, kAmbling);
  const double accel = values.motion_max_accel * (follower.hurries() ? 1 : values.follow_effort);
  return capped(acceleration, follower.body.velocity, accel, values.motion_max_decel);
}

void accelerate(Follower& follower, Vec acceleration, double dt) {
  const Tuning& values = *follower.values;
  Body& body = follower.body;
  Vec change = acceleration * dt;
  // Passing through a standstill, braking turns into speeding up within the tick.
  if (is_longer(change, values.motion_max_accel * dt) && !values.sets_velocity &&
      squared(body.velocity + change) > squared(body.velocity))
    change = at_most(change, values.motion_max_accel * dt);
  Vec velocity = body.velocity + change;
  if (is_longer(velocity, values.motion_max_speed)) {
    // A top speed lowered in play is reached by braking.
    const double braked = values.sets_velocity ? 0 : length(body.velocity) - values.motion_max_decel * dt;
    velocity = at_most(velocity, std::max(values.motion_max_speed, braked));
  }
  body.velocity = is_shorter(velocity, kTiny) ? kZero : velocity;
}

}  // namespace kite::follow
