#include "follow/move/mover.hpp"

#include "follow/math/angles.hpp"
#include "follow/model/caps.hpp"
#include "follow/navigate/slide.hpp"

namespace kite::follow {
namespace {

constexpr double kTrimmedCap = 0.988;  // measured from positions, a curve reads a little high
constexpr double kTrimRoom = 0.009;    // of the cap: a larger correction could break it, beside a tick that was trimmed
constexpr double kTurnEase = 0.13;     // s
constexpr double kSpinEase = 0.04;     // s
constexpr double kDeckCreep = 0.02;    // radii
constexpr double kSlowestTurn = 20;    // degrees/s, so that an eased turn does end

// Degrees/s. A body that cannot sidestep turns its path as it turns itself, with a little in hand for braking.
double fastest_turn(const Body& body, const Tuning& values, double dt) {
  if (values.sidesteps || body.velocity == kZero) return values.motion_max_turn_rate;
  const double speed = length(body.velocity);
  const double slowest = std::max(
      0.0, speed - dt * (std::max(0.0, -dot(body.acceleration, body.velocity)) / speed + dt * length(body.jerk)) * 2);
  const double radians =
      std::min(0.9 * values.cornering / speed, 0.97 * slowest / std::max(values.motion_turn_radius, kTiny));
  return std::min(values.motion_max_turn_rate, radians / kRadiansPerDegree);
}

void turn(Body& body, double target, const Tuning& values, double dt) {
  const double error = wrapped(target - body.facing);
  const double fastest = fastest_turn(body, values, dt);
  // One that steers by its facing would overshoot each small correction, and shake its head.
  const double slowest = values.sidesteps || body.velocity == kZero ? kSlowestTurn : 0;
  const double wanted = std::copysign(std::max(std::abs(error) * (1 / kTurnEase), slowest), error);
  body.spin = std::clamp(mix(body.spin, wanted, smoothing(dt, kSpinEase)), -fastest, fastest);
  const double angle = body.spin * dt;
  if (angle * error >= error * error) {
    body.facing = target;
    if (std::abs(body.spin) <= 2 * kSlowestTurn || error == 0) body.spin = 0;
  } else {
    body.facing = wrapped(body.facing + angle);
  }
}

// When, within `dt`, the body is at its slowest, if that is slow enough to plant its feet within the caps.
std::optional<double> time_to_halt(const Body& body, const Tuning& values, double dt) {
  if (is_longer(body.velocity, values.motion_max_decel * dt)) return std::nullopt;
  const Vec braking = body.acceleration + body.jerk * (0.5 * dt);
  const double time = std::max(0.0, -dot(body.velocity, braking) / std::max(squared(braking), kTiny * kTiny));
  const double spare =
      std::max(0.1 * values.least_cap, values.least_cap - length(braking)) * std::min(dt, 0.5 * kGlance);
  // Braking that is all but cancelled would leave it creeping for ever.
  if (time > dt && is_shorter(body.velocity, 0.05 * spare)) return 0;
  if (time > dt || is_longer(body.velocity + braking * time, spare)) return std::nullopt;
  return time;
}

// Gives the stride, which is exact while nothing trims the course, and so the same at any frame rate.
Vec accelerate_trimmed(Body& body, const Tuning& values, double dt) {
  const Vec before = body.velocity;
  const Vec planned = (body.acceleration + body.jerk * (0.5 * dt)) * dt;
  Vec change = planned;
  body.acceleration += body.jerk * dt;
  if (!values.sidesteps) {
    const Vec forward = direction_of(body.facing);
    change = forward * (std::copysign(length(before), dot(before, forward)) + dot(change, forward)) - before;
  }
  if (is_longer(change, kTrimmedCap * values.cornering * dt)) {
    if (const Vec asked = change / dt, granted = caps_of(values).times(kTrimmedCap).limit(asked, before);
        granted != asked)
      change = granted * dt;
    // Passing through a standstill, braking turns into speeding up within the tick.
    if (const Vec after = before + change; dot(after, before) < 0)
      change = at_most(after, kTrimmedCap * values.motion_max_accel * dt) - before;
    if (squared(before + change) > squared(before))
      change = at_most(change, kTrimmedCap * values.motion_max_accel * dt);
  }
  if (is_longer(before + change, values.motion_max_speed)) {
    // A top speed lowered in play is reached by braking.
    change =
        at_most(before + change, std::max(values.motion_max_speed, length(before) - values.motion_max_decel * dt)) -
        before;
  }
  body.velocity += change;
  const Vec mean = before + change * 0.5;
  const Vec exact = mean - body.jerk * (dt * dt / 12);
  const bool is_safe =
      is_shorter(body.jerk * (dt / 12), kTrimRoom * values.least_cap) ||
      (is_shorter(change, 0.8 * values.cornering * dt) && is_shorter(body.jerk * dt, values.cornering));
  return (change == planned && is_safe && is_shorter(exact, values.motion_max_speed) ? exact : mean) * dt;
}

Vec accelerate(Body& body, const Course& course, const Tuning& values, double dt) {
  const Vec before = body.velocity;
  if (const std::optional<double> moves_for = course.halts ? time_to_halt(body, values, dt) : std::nullopt) {
    body.velocity = body.acceleration = body.jerk = kZero;
    return before * (0.5 * *moves_for);
  }
  if (!body.is_within_caps) return accelerate_trimmed(body, values, dt);
  const Vec gain = body.jerk * dt;
  const Vec stride = (before + (body.acceleration * 0.5 + gain * (1.0 / 6)) * dt) * dt;
  body.velocity += (body.acceleration + gain * 0.5) * dt;
  body.acceleration += gain;
  return stride;
}

// Acceleration is greatest at an end of the course, and velocity stays inside these three points.
bool keeps_within_caps(const Body& body, const Course& course, const Tuning& values) {
  const double hardest = std::max(squared(body.acceleration), squared(course.acceleration));
  const Vec midway = body.velocity + body.acceleration * (0.5 * course.ramp);
  const double fastest =
      std::max({squared(body.velocity), squared(midway), squared(midway + course.acceleration * (0.5 * course.ramp))});
  const double sharpest =
      hardest < squared(0.8 * values.cornering) ? values.cornering : 12 * kTrimRoom * values.least_cap;
  return values.sidesteps && hardest < squared(kTrimmedCap * values.cornering) &&
         fastest < squared(values.motion_max_speed) && is_shorter(body.jerk * kLongestMove, sharpest);
}

}  // namespace

void take_course(Body& body, const Course& course, const Tuning& values) {
  if (values.sets_velocity) {
    body.velocity = at_most(body.velocity + course.acceleration * course.ramp, values.motion_max_speed);
    if (course.halts) body.velocity = kZero;
    body.acceleration = body.jerk = kZero;
  } else {
    body.jerk = (course.acceleration - body.acceleration) * (1 / course.ramp);
    body.is_within_caps = keeps_within_caps(body, course, values);
  }
}

void move(Body& body, const Course& course, const Tuning& values, const Ground& ground, double dt) {
  if (body.facing != course.facing || body.spin != 0) turn(body, course.facing, values, dt);
  const Vec stride = values.sets_velocity ? body.velocity * dt : accelerate(body, course, values, dt);
  if (!ground.has_walls() || is_shorter(body.position + stride - course.clear_at, course.clearance)) {
    body.position += stride;
    return;
  }
  const Slide slid = slide(ground, {body.position, body.velocity, body.height}, stride, values.distance_body_radius);
  body.position = slid.position;
  // A turning deck creeps against the frame, which would carry a body that leans on its edge over it.
  if (ground.has_moved())
    body.position = ground.nearest(slid.position, values.distance_body_radius, kDeckCreep * values.distance_body_radius)
                        .value_or(slid.position);
  body.height = slid.height;
  body.is_within_caps = body.is_within_caps && slid.velocity == body.velocity;
  body.velocity = slid.velocity;
}

void ease_reversal(Body& body, Vec before, const Tuning& values, double dt) {
  if (values.sets_velocity || dot(before, body.velocity) >= 0) return;
  const double fastest = length(body.mean_velocity) + 0.5 * kTrimmedCap * values.motion_max_accel * dt;
  body.velocity = at_most(body.velocity, fastest);
}

void put_body(Body& body, const Place& place, double facing, Vec velocity) {
  body.position = place.position;
  body.height = place.height;
  body.facing = facing;
  body.velocity = body.mean_velocity = velocity;
  body.acceleration = body.jerk = kZero;
  body.spin = 0;
  body.is_within_caps = false;
}

}  // namespace kite::follow
