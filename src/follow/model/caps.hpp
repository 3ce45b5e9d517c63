// How hard a body can work, and how hard it cares to.
#pragma once

#include "follow/math/angles.hpp"
#include "follow/preset/tuning.hpp"

namespace kite::follow {

// m/s². They form an egg round the direction of travel.
struct Caps {
  double accel;
  double decel;
  double cornering;

  double toward(Vec direction, Vec velocity) const {
    const Vec forward = unit_or(velocity, direction);
    const double ahead = dot(direction, forward);
    return 1 / length(Vec(ahead / (ahead >= 0 ? accel : decel), cross(forward, direction) / cornering));
  }

  Caps times(double share) const { return {accel * share, decel * share, cornering * share}; }

  // As limit(), but leaning to what the body does best: a heavy one brakes first, and turns afterward.
  Vec nearest(Vec acceleration, Vec velocity) const {
    if (!is_longer(acceleration, cornering)) return acceleration;
    const Vec forward = unit_or(velocity, acceleration / length(acceleration));
    const double ahead = dot(acceleration, forward);
    const double aside = cross(forward, acceleration);
    const double cap = ahead >= 0 ? accel : decel;
    const double excess = length(Vec(ahead / cap, aside / cornering)) - 1;
    if (excess <= 0) return acceleration;
    const double kept = (1 + excess * squared(cornering / cap)) / (1 + excess);
    const double fit = 1 / length(Vec(ahead / cap, kept * aside / cornering));
    return (forward * ahead + left_of(forward) * (kept * aside)) * std::min(1.0, fit);
  }

  Vec limit(Vec acceleration, Vec velocity) const {
    if (!is_longer(acceleration, cornering)) return acceleration;
    return at_most(acceleration, toward(unit_or(acceleration, {1, 0}), velocity));
  }
};

// A course keeps this much of each cap, so that the mover has nothing to trim.
inline constexpr double kPlannedCap = 0.985;

inline constexpr double kEasingToAStop = 0.55;  // of its braking, when it is told to wait

inline Caps caps_of(const Tuning& values) {
  return {values.motion_max_accel, values.motion_max_decel, values.cornering};
}

// m/s² across its facing, for a body that cannot sidestep.
inline double most_sideways(const Tuning& values, double speed) {
  return std::min(speed * values.motion_max_turn_rate * kRadiansPerDegree,
                  squared(speed) / std::max(values.motion_turn_radius, kTiny));
}

// `acceleration`, with no more than `most` m/s² of it across `forward`.
inline Vec mostly_along(Vec forward, Vec acceleration, double most) {
  return forward * dot(acceleration, forward) +
         left_of(forward) * std::clamp(cross(forward, acceleration), -most, most);
}

struct Effort {
  Caps caps;
  double jerk;             // m/s³
  double easing_time = 0;  // s, or 0 when a change of pace cannot wait
};

// `level` runs from 0, a stroll, to 1. Only a follower in a hurry uses all of its acceleration.
inline Effort effort_of(const Tuning& values, double level, bool hurries) {
  constexpr double kBrakingEase = 1.26;  // people brake a little harder than they set off
  const double top = values.motion_max_accel * (hurries ? 1 : values.follow_effort);
  const double accel = mix(std::min(values.walk_accel, top), top, level);
  const double walk_decel = std::min(kBrakingEase * values.walk_accel, values.motion_max_decel);
  const double decel = mix(walk_decel, values.motion_max_decel, level);
  const double briskness =
      std::max(1.0, 0.48 * (values.motion_max_accel + values.motion_max_decel) / values.walk_accel);
  return {Caps{accel, decel, std::min({accel, decel, values.cornering})}.times(kPlannedCap),
          values.motion_walk_jerk * mix(1.0, briskness, level * level)};
}

}  // namespace kite::follow
