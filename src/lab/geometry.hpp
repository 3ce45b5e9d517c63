// The ground plane, in metres and degrees.
#pragma once

#include <cmath>
#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "kite/kite.h"

namespace kite::lab {

using Vec = glm::dvec2;

inline Vec to_vec(kite_vec2 v) { return {v.x, v.y}; }
inline double radians(double degrees) { return degrees * std::numbers::pi / 180; }
inline Vec direction(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline double heading(Vec v) { return std::atan2(v.y, v.x) * 180 / std::numbers::pi; }
// From -180 to 180.
inline double wrap_degrees(double degrees) { return std::remainder(degrees, 360.0); }
inline double blend_degrees(double from, double to, double share) {
  return share >= 1 ? wrap_degrees(to) : wrap_degrees(from + wrap_degrees(to - from) * share);
}
inline Vec at_most(Vec v, double limit) {
  const double size = glm::length(v);
  return size > limit ? v * (limit / size) : v;
}

// 0 behind something that faces `facing`, 90 abreast, 180 ahead.
inline double angle_from_rear(Vec offset, double facing) {
  return 180 - std::abs(wrap_degrees(heading(offset) - facing));
}

}  // namespace kite::lab
