// Trigonometry in degrees from + - * / alone, which give equal bits on every platform; libm's do not.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "follow/math/plane.hpp"

namespace kite::follow {

inline constexpr double kRadiansPerDegree = 0.017453292519943295;

// terms[0] + terms[1] x + ..., summed in pairs so that the multiplications need not wait for each other.
inline double series(const std::array<double, 6>& terms, double x) {
  const double square = x * x;
  return (terms[0] + terms[1] * x) + ((terms[2] + terms[3] * x) + (terms[4] + terms[5] * x) * square) * square;
}

// The cosine and sine of every 15 degrees, from 0 to 345.
inline constexpr std::array<std::array<double, 2>, 24> kSpokes = [] {
  constexpr std::array kSines{0.0, 0.25881904510252074, 0.5, 0.7071067811865476, 0.8660254037844386, 0.9659258262890683,
                              1.0};
  std::array<std::array<double, 2>, 24> spokes{};
  for (std::size_t index = 0; index < spokes.size(); ++index) {
    spokes[index] = index < 6 ? std::array{kSines[6 - index], kSines[index]}
                              : std::array{-spokes[index - 6][1], spokes[index - 6][0]};
  }
  return spokes;
}();

// The unit vector (cos, sin), to about 1e-13. Turning from the nearest spoke makes the series short.
inline Vec direction_of(double degrees) {
  const auto spoke = static_cast<std::int64_t>(degrees * (1.0 / 15) + std::copysign(0.5, degrees));
  const double x = (degrees - 15 * static_cast<double>(spoke)) * kRadiansPerDegree;
  const double square = x * x;
  const double sine = x + x * square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
  const double cosine = 1 + square * (-0.5 + square * (1.0 / 24 + square * (-1.0 / 720 + square * (1.0 / 40320))));
  // Whole turns make it positive. The remainder is taken in 64 bits, since a 32-bit size_t would lose those turns.
  const std::uint64_t index = static_cast<std::uint64_t>(spoke + (std::int64_t{24} << 40)) % kSpokes.size();
  const auto [along, across] = kSpokes[static_cast<std::size_t>(index)];
  return {along * cosine - across * sine, across * cosine + along * sine};
}

// The direction of `v`, from -180 to 180, to about 1e-10; 0 for the zero vector.
inline double degrees_of(Vec v) {
  constexpr std::array kArcTangent{1.0, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11};
  constexpr std::array kTangents{0.0, 0.2679491924311227, 0.5773502691896257, 1.0};  // of every 15 degrees
  const double wide = std::max(std::abs(v.x), std::abs(v.y));
  const double narrow = std::min(std::abs(v.x), std::abs(v.y));
  if (wide == 0) return 0;
  // Measuring from the nearest of those makes the series short.
  const int nearest = (narrow > 0.13 * wide ? 1 : 0) + (narrow > 0.41 * wide ? 1 : 0) + (narrow > 0.77 * wide ? 1 : 0);
  const double base = kTangents[static_cast<std::size_t>(nearest)];
  const double tangent = (narrow - base * wide) / (wide + base * narrow);
  double degrees = 15 * nearest + tangent * (1 / kRadiansPerDegree) * series(kArcTangent, tangent * tangent);
  if (std::abs(v.y) > std::abs(v.x)) degrees = 90 - degrees;
  if (v.x < 0) degrees = 180 - degrees;
  return v.y < 0 ? -degrees : degrees;
}

// Counter-clockwise is positive.
inline double degrees_between(Vec from, Vec to) { return degrees_of({dot(from, to), cross(from, to)}); }

inline double wrapped(double degrees) {
  return std::abs(degrees) < 180 ? degrees : degrees - 360 * std::ceil(degrees / 360 - 0.5);
}

}  // namespace kite::follow
