#include "follow/preset/curves.hpp"

namespace kite::follow {
namespace {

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

}  // namespace

double curve_at(const CurvePoints& points, double urgency) {
  if (urgency >= 1) return 1;
  const std::array values{0.0, points[0], points[1], points[2], 1.0};
  const double along = 4 * std::max(0.0, urgency);
  const auto from = static_cast<std::size_t>(along);
  const double t = along - static_cast<double>(from);
  const double rise = values[from + 1] - values[from];
  const double bow = mix(slope_at(values, from) - rise, rise - slope_at(values, from + 1), t);
  return values[from] + t * (rise + (1 - t) * bow);
}

}  // namespace kite::follow
