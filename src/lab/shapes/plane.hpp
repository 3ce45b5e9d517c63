// Small pieces of plane geometry that the parts of navigation share.
#pragma once

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "lab/geometry.hpp"

namespace kite::lab::navigation {

constexpr double kEndless = std::numeric_limits<double>::infinity();

// Positive if `b` points to the left of `a`.
inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline Vec turned_right(Vec v) { return {v.y, -v.x}; }
inline bool is_finite(Vec v) { return std::isfinite(v.x) && std::isfinite(v.y); }
inline Vec unit_or(Vec v, Vec fallback) {
  const double size = glm::length(v);
  return size > 0 ? v / size : fallback;
}

inline Vec nearest_on_segment(Vec point, Vec a, Vec b) {
  const Vec span = b - a;
  const double along = glm::dot(point - a, span);
  const double whole = glm::dot(span, span);
  if (along <= 0) return a;
  return along >= whole ? b : a + span * (along / whole);
}
inline double distance_to_segment(Vec point, Vec a, Vec b) {
  return glm::distance(point, nearest_on_segment(point, a, b));
}

// Empty until it is given a point.
struct Box {
  Vec low{kEndless};
  Vec high{-kEndless};

  void include(Vec point) { include(Box{point, point}); }
  void include(const Box& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  bool is_empty() const { return low.x > high.x; }
  Box grown(double margin) const { return {low - margin, high + margin}; }
  Vec nearest_to(Vec point) const { return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)}; }
  double distance_to(Vec point) const { return glm::distance(point, nearest_to(point)); }
  bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

}  // namespace kite::lab::navigation
