#include "support/smoothness.hpp"

#include <algorithm>

namespace kite::test {

Smoothness::Smoothness(const Result& run) {
  const auto ticks = static_cast<std::size_t>(std::lround(0.1 * run.hz));
  const double span = static_cast<double>(ticks) / run.hz;
  std::vector<Vec> values(run.moments.size());
  std::ranges::transform(run.moments, values.begin(), &Moment::position);
  double middle = 0;
  for (std::vector<Reading>* sizes : {&speed, &acceleration, &jerk}) {
    middle += span / 2;
    for (std::size_t tick = 0; tick + ticks < values.size(); ++tick) {
      values[tick] = (values[tick + ticks] - values[tick]) / span;
      sizes->push_back({glm::length(values[tick]), run.moments[tick].t + middle});
    }
    values.resize(sizes->size());
  }
}

std::vector<double> Smoothness::surges(double size) const {
  std::vector<double> times;
  bool rising = false;
  double extreme = 0;  // the top of this rise, or the bottom of this fall
  for (const Reading& now : speed) {
    extreme = rising ? std::max(extreme, now.value) : std::min(extreme, now.value);
    if (std::abs(now.value - extreme) < size) continue;
    rising = !rising;
    extreme = now.value;
    if (rising) times.push_back(now.t.value_or(0));
  }
  return times;
}

std::vector<double> Smoothness::jolts(double limit) const {
  constexpr double kApart = 0.25 - 1e-9;  // s, less the rounding of tick times
  std::vector<double> times;
  double last_over = -1;
  for (const Reading& now : jerk) {
    if (now.value <= limit) continue;
    const double t = now.t.value_or(0);
    if (t - last_over >= kApart) times.push_back(t);
    last_over = t;
  }
  return times;
}

Reading peak(const std::vector<Reading>& readings) {
  if (readings.empty()) throw std::logic_error("there are no readings");
  return *std::ranges::max_element(readings, {}, &Reading::value);
}

double rms_after(const std::vector<Reading>& readings, double from) {
  double sum = 0;
  int count = 0;
  for (const Reading& reading : readings) {
    if (reading.t < from) continue;
    sum += reading.value * reading.value;
    ++count;
  }
  return std::sqrt(sum / count);
}

Reading tally(const std::vector<double>& times) {
  return times.empty() ? Reading() : Reading{static_cast<double>(times.size()), times.back()};
}

}  // namespace kite::test
