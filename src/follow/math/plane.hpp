// Vectors on the ground plane.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/geometric.hpp>

namespace kite::follow {

using Vec = glm::dvec2;
using SmallVec = glm::vec2;  // for storing what is near the origin, or only drawn
using glm::dot;
using glm::length;

inline constexpr Vec kZero{0.0, 0.0};
inline constexpr double kTiny = 1e-9;

inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline Vec left_of(Vec v) { return {-v.y, v.x}; }
// `turn` is the cosine and sine of the angle.
inline Vec turned_by(Vec v, Vec turn) { return v * turn.x + left_of(v) * turn.y; }
inline double sign_of(double value) { return value < 0 ? -1.0 : 1.0; }

inline double mix(double from, double to, double share) { return from + (to - from) * share; }
inline Vec mix(Vec from, Vec to, double share) { return from + (to - from) * share; }

inline double squared(double value) { return value * value; }
inline double squared(Vec v) { return dot(v, v); }
// These two spare a square root.
inline bool is_longer(Vec v, double size) { return squared(v) > squared(size); }
inline bool is_shorter(Vec v, double size) { return squared(v) < squared(size); }

inline Vec unit_or(Vec v, Vec fallback) { return is_longer(v, kTiny) ? v * (1 / length(v)) : fallback; }

inline Vec at_most(Vec v, double limit) { return is_longer(v, limit) ? v * (limit / length(v)) : v; }

// From 0 at `from` to 1 at `to`, and level beyond them.
inline double ramp(double value, double from, double to) { return std::clamp((value - from) / (to - from), 0.0, 1.0); }

inline double distance_to_segment(Vec point, Vec from, Vec to) {
  const Vec span = to - from;
  return length(from + span * ramp(dot(point - from, span), 0, std::max(squared(span), kTiny)) - point);
}

// The share of a gap that closes in `step`, given the time (or distance) constant `lag`: 1 - exp(-step / lag), to
// second order, so that smoothing hardly depends on the frame rate.
inline double smoothing(double step, double lag) { return std::min(step / (lag + 0.5 * step), 1.0); }

}  // namespace kite::follow
