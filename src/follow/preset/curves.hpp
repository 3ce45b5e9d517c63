// The fan's angle and distance over urgency, from 0 to 1.
#pragma once

#include <array>

#include "follow/math/plane.hpp"
#include "follow/preset/parameters.hpp"

namespace kite::follow {

// A curve's values at urgency 0.25, 0.5 and 0.75. It starts at 0 and ends at 1.
using CurvePoints = std::array<double, 3>;

// Smooth, and never outside the two points on either side.
double curve_at(const CurvePoints& points, double urgency);

// The default points of these two lie on a parabola and a line, which curve_at() follows and which are quicker.

// Degrees from the rear axis.
inline double fan_angle_at(const Parameters& values, double urgency) {
  const CurvePoints points{values.curve_angle_25, values.curve_angle_50, values.curve_angle_75};
  const bool is_parabola = points == CurvePoints{0.4375, 0.75, 0.9375};
  return mix(values.fan_rest_angle, values.fan_run_angle,
             is_parabola ? urgency * (2 - urgency) : curve_at(points, urgency));
}

inline double fan_distance_at(const Parameters& values, double urgency) {
  const CurvePoints points{values.curve_distance_25, values.curve_distance_50, values.curve_distance_75};
  const bool is_line = points == CurvePoints{0.25, 0.5, 0.75};
  return mix(values.distance_min, values.distance_max,
             values.fan_run_reach * (is_line ? urgency : curve_at(points, urgency)));
}

// A fixed slot feels no urgency.
inline double felt_urgency(const Parameters& values, double urgency) { return urgency * (1 - values.style_slot); }

}  // namespace kite::follow
