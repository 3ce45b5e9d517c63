// Trigonometry in degrees from + - * / and sqrt alone, which give equal bits on every platform; libm's do not.
#pragma once

#include "follow/math/plane.hpp"

namespace kite::follow {

inline constexpr double kRadiansPerDegree = 0.017453292519943295;

// The unit vector (cos, sin), to about 1e-13.
inline Vec direction_of(double degrees) {
  const double quarters = std::floor(degrees / 90 + 0.5);
  const double x = (degrees - 90 * quarters) * kRadiansPerDegree;
  const double square = x * x;
  double sine = 1;
  double cosine = 1;
  for (int n = 14; n > 0; n -= 2) {
    sine = 1 - sine * square * (1.0 / (n * (n + 1)));
    cosine = 1 - cosine * square * (1.0 / (n * (n - 1)));
  }
  sine *= x;
  switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
    case 1:
      return {-sine, cosine};
    case 2:
      return {-cosine, -sine};
    case 3:
      return {sine, -cosine};
    default:
      return {cosine, sine};
  }
}

// The direction of `v`, from -180 to 180; 0 for the zero vector.
inline double degrees_of(Vec v) {
  const double wide = std::max(std::abs(v.x), std::abs(v.y));
  if (wide == 0) return 0;
  double tangent = std::min(std::abs(v.x), std::abs(v.y)) / wide;
  // Halving the angle twice makes the series short.
  for (int halving = 0; halving < 2; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double series = 0;
  for (int n = 19; n > 0; n -= 2) series = 1.0 / n - series * tangent * tangent;
  double degrees = 4 * tangent * series / kRadiansPerDegree;
  if (std::abs(v.y) > std::abs(v.x)) degrees = 90 - degrees;
  if (v.x < 0) degrees = 180 - degrees;
  return v.y < 0 ? -degrees : degrees;
}

// Counter-clockwise is positive.
inline double degrees_between(Vec from, Vec to) { return degrees_of({dot(from, to), cross(from, to)}); }

inline double wrapped(double degrees) { return degrees - 360 * std::ceil(degrees / 360 - 0.5); }

}  // namespace kite::follow
