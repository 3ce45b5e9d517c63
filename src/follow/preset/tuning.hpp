// Parameters as a step reads them: with what follows from them worked out once, and the fan's curves.
#pragma once

#include <array>

#include "follow/math/plane.hpp"
#include "follow/preset/parameters.hpp"

namespace kite::follow {

// Over urgency: from 0 to 1 through three points, smooth, and never outside the two points on either side.
class Curve {
 public:
  Curve(double at_25, double at_50, double at_75);

  double at(double urgency) const {
    if (urgency >= 1) return 1;
    const double along = 4 * std::max(0.0, urgency);
    const int from = static_cast<int>(along);
    const double t = along - from;
    const Quarter& quarter = quarters_[static_cast<std::size_t>(from)];
    return quarter.start + t * (quarter.rise + (1 - t) * (quarter.bow + t * quarter.bow_change));
  }

 private:
  struct Quarter {
    double start, rise, bow, bow_change;
  };
  std::array<Quarter, 4> quarters_{};
};

struct Tuning : Parameters {
  explicit Tuning(const Parameters& values = {});

  // In a blend a choice is a fraction, and an alternative's rules hold only while it is wholly on.
  bool walks_trail;
  bool answers_instantly;
  bool sets_velocity;
  bool has_fixed_slot;
  bool sidesteps;
  double least_cap;     // m/s²: the lower of acceleration and braking
  double cornering;     // m/s²
  double walk_accel;    // m/s², that its jerk lets it use
  double easing_time;   // s that a walker takes over even a small change of pace
  double contact;       // m between its centre and the player's, when they touch
  double space;         // m: personal space, widened for large bodies; 0 if the reflex is off
  double row_spacing;   // m: the party's spacing, widened likewise
  double file_spacing;  // m between centres in single file
  double view_cosine;
  double turn_cosine;                  // of the angle at which a large turn begins,
  double turn_end_cosine;              // and ends
  std::array<double, 3> gait_floor;    // m/s under which each gait ends,
  std::array<double, 3> gait_ceiling;  // and over which
  double walking_lead;                 // m
  double running_lead;
  Curve angle_curve;
  Curve distance_curve;

  // Degrees from the rear axis.
  double fan_angle_at(double urgency) const { return mix(fan_rest_angle, fan_run_angle, angle_curve.at(urgency)); }
  double fan_distance_at(double urgency) const {
    return mix(distance_min, distance_max, fan_run_reach * distance_curve.at(urgency));
  }
  // m ahead of the player.
  double lead_distance_at(double urgency) const { return mix(walking_lead, running_lead, urgency); }
  // m. Any nearer, a leader would seem to be resting beside the player.
  double clearly_ahead() const { return 1.4 * distance_min; }
  double waiting_distance() const {
    const double wanted = std::max(lead_wait_distance, clearly_ahead() + 0.5 * contact);
    return std::max(walking_lead, std::min(wanted, distance_max - fan_tolerance));
  }
  // m/s, with so far to go.
  double errand_pace(double distance) const {
    return mix(order_walk_speed, std::max(order_walk_speed, order_jog_speed),
               ramp(distance / order_jog_distance, 0.5, 1));
  }
  // Someone so slow is as good as standing.
  bool stands(Vec velocity) const { return !is_longer(velocity, 0.3 * settle_stroll_speed); }
  // A fixed slot feels no urgency.
  double felt_urgency(double urgency) const { return urgency * (1 - style_slot); }
};

}  // namespace kite::follow
