// The ground plane, in metres and degrees.
#pragma once

#include <cmath>
#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "kite/kite.h"

namespace kite::lab {

using Vec = glm::dvec2;

// Of a body's feet. On a flat level every height is 0.
struct Place {
  Vec position{};
  double height = 0;
  bool operator==(const Place&) const = default;
};

inline constexpr double kStorey = 1.2;  // m: bodies this far above one another are on different floors

inline Place to_place(kite_place place) { return {{place.x, place.y}, place.height}; }
inline kite_place to_c(const Place& place) { return {place.position.x, place.position.y, place.height}; }
inline kite_vec2 to_c(Vec v) { return {v.x, v.y}; }
inline Place between(const Place& from, const Place& to, double share) {
  return {from.position + (to.position - from.position) * share, from.height + (to.height - from.height) * share};
}
inline bool is_one_floor(double height, double other) { return std::abs(height - other) < kStorey; }
// On the ground plane, except that someone overhead is no nearer than they are high.
inline double gap_between(const Place& one, const Place& other) {
  const double across = glm::distance(one.position, other.position);
  return is_one_floor(one.height, other.height) ? across : std::fmax(across, std::abs(one.height - other.height));
}

inline bool is_still(const kite_motion& ground) {
  return ground.velocity.x == 0 && ground.velocity.y == 0 && ground.climb_rate == 0 && ground.turn_rate == 0;
}

// To a multiple of `step`, with the shortest digits, and never -0.
inline double rounded(double value, double step) { return std::round(value / step) / std::round(1 / step) + 0.0; }

inline Vec to_vec(kite_vec2 v) { return {v.x, v.y}; }
inline double radians(double degrees) { return degrees * std::numbers::pi / 180; }
inline Vec direction(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline double heading(Vec v) { return std::atan2(v.y, v.x) * 180 / std::numbers::pi; }
inline Vec rotated(Vec v, double degrees) {
  const Vec by = direction(degrees);
  return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}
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
