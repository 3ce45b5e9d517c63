#include "follow/preset/tuning.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

// s in which its jerk must reach its effort. Any later, and it would swing about its place like a pendulum.
constexpr double kSlowestBuildUp = 0.35;

// A cubic stays between its ends if neither slope opposes its rise, or is more than three times it.
double limited(double slope, double rise) {
  return std::clamp(slope, std::min(0.0, 3 * rise), std::max(0.0, 3 * rise));
}

// That of the parabola through the nearest three points, for each quarter of urgency.
double slope_at(const std::array<double, 5>& values, std::size_t point) {
  const std::size_t middle = std::clamp<std::size_t>(point, 1, 3);
  const double before = values[middle] - values[middle - 1];
  const double after = values[middle + 1] - values[middle];
  if (point == 0) return limited(1.5 * before - 0.5 * after, before);
  if (point == 4) return limited(1.5 * after - 0.5 * before, after);
  return limited(limited(0.5 * (before + after), before), after);
}

// A little further than at a walk, but with room inside Max to pull up if the player stops dead.
double lead_at_a_run(const Parameters& values, double walking) {
  constexpr double kLateness = 0.2;  // s by which it stops later than they do, braking aside
  const double speed = values.fan_run_speed;
  const double contact = values.distance_body_radius + values.distance_player_radius;
  const double overshoot = speed * (kLateness + speed / (1.9 * values.motion_max_decel));
  const double wanted =
      mix(walking, std::max(walking, mix(values.distance_min, values.distance_max, values.fan_run_reach)), 0.6);
  return std::max(std::min(wanted, values.distance_max + 1.1 * contact - overshoot),
                  std::min(walking, values.distance_min + 0.5 * contact));
}

// People change pace from one step to the next. A light body is quicker, and a strong pull would swing past its slot.
double easing_time_of(const Parameters& values, double walk_accel) {
  constexpr double kStep = 0.4;   // s
  constexpr double kWalk = 0.25;  // of the run speed
  constexpr double kPerSmoothing = 1.6;
  return std::min({kStep, kPerSmoothing * values.follow_course_smoothing, kWalk * values.fan_run_speed / walk_accel,
                   1 / values.follow_gain});
}

}  // namespace

Curve::Curve(double at_25, double at_50, double at_75) {
  const std::array values{0.0, at_25, at_50, at_75, 1.0};
  for (std::size_t from = 0; from < quarters_.size(); ++from) {
    const double rise = values[from + 1] - values[from];
    const double bow = slope_at(values, from) - rise;
    quarters_[from] = {values[from], rise, bow, rise - slope_at(values, from + 1) - bow};
  }
}

Tuning::Tuning(const Parameters& values)
    : Parameters(values),
      walks_trail(style_route == 1),
      answers_instantly(style_response == 1),
      sets_velocity(style_velocity == 1),
      has_fixed_slot(style_slot == 1),
      sidesteps(motion_sidestep >= 0.5),
      least_cap(std::min(motion_max_accel, motion_max_decel)),
      cornering(motion_cornering * least_cap),
      walk_accel(std::min(motion_walk_accel, kSlowestBuildUp * motion_walk_jerk)),
      easing_time(easing_time_of(*this, walk_accel)),
      contact(distance_body_radius + distance_player_radius),
      space(distance_personal_space > 0 ? std::max(distance_personal_space, 1.1 * contact) : 0),
      row_spacing(std::max(party_spacing, 3 * distance_body_radius)),
      file_spacing(std::max(0.85 * party_spacing, 2.5 * distance_body_radius)),
      view_cosine(direction_of(fan_view_angle).x),
      turn_cosine(direction_of(side_turn_angle).x),
      turn_end_cosine(direction_of(0.6 * side_turn_angle).x),
      gait_floor{0, gait_walk_speed * (1 - gait_hysteresis), gait_run_speed * (1 - gait_hysteresis)},
      gait_ceiling{gait_walk_speed, gait_run_speed, 1e9},
      walking_lead(
          std::min(std::max(lead_distance, distance_min + 0.7 * contact), mix(distance_min, distance_max, 0.8))),
      running_lead(lead_at_a_run(*this, walking_lead)),
      angle_curve(curve_angle_25, curve_angle_50, curve_angle_75),
      distance_curve(curve_distance_25, curve_distance_50, curve_distance_75) {}

}  // namespace kite::follow
