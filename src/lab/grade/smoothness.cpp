#include "lab/grade/smoothness.hpp"

#include <algorithm>

namespace kite::lab {

Smoothness::Smoothness(const BodyPath& body, double hz, double span) : hz_(hz) {
  const auto reach = static_cast<std::size_t>(std::max(1.0, std::round(span * hz)));
  std::vector<Vec> values = body.position;
  std::size_t covered = 0;  // samples that one difference spans
  for (std::vector<double>* sizes : {&speed, &acceleration, &jerk}) {
    covered += reach;
    sizes->assign(values.size(), NAN);
    for (std::size_t first = 0; first + covered < values.size(); ++first) {
      values[first] = (values[first + reach] - values[first]) * (hz / static_cast<double>(reach));
      if (!body.jumps_in(first + 1, first + covered)) (*sizes)[first + covered / 2] = glm::length(values[first]);
    }
  }
}

std::vector<std::size_t> Smoothness::jolts(double limit) const {
  constexpr double kApart = 0.25;  // s
  std::vector<std::size_t> found;
  std::size_t last = 0;
  for (std::size_t index = 0; index < jerk.size(); ++index) {
    if (!(jerk[index] > limit)) continue;
    if (found.empty() || static_cast<double>(index - last) >= kApart * hz_) found.push_back(index);
    last = index;
  }
  return found;
}

std::vector<std::size_t> Smoothness::surges(double rise) const {
  std::vector<std::size_t> found;
  bool is_rising = false;
  double extreme = NAN;  // the highest speed of this surge, or the lowest since it
  for (std::size_t index = 0; index < speed.size(); ++index) {
    const double now = speed[index];
    extreme = is_rising ? std::fmax(extreme, now) : std::fmin(extreme, now);
    if (!(std::abs(now - extreme) >= rise)) continue;
    is_rising = !is_rising;
    extreme = now;
    if (is_rising) found.push_back(index);
  }
  return found;
}

double percentile_95(std::span<const double> values) {
  std::vector<double> known(values.begin(), values.end());
  std::erase_if(known, [](double value) { return std::isnan(value); });
  if (known.empty()) return NAN;
  const auto place = known.begin() + (95 * std::ssize(known) - 1) / 100;
  std::ranges::nth_element(known, place);
  return *place;
}

}  // namespace kite::lab
