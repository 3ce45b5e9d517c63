#include "lab/check/sweep.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

constexpr int kSteps = 12;
constexpr int kHalvings = 3;

Sweep::Sample try_value(const Setting& setting, Preset preset, const std::vector<Case>& cases, const Job& job) {
  try {
    preset.set({setting});
    for (const Case& which : cases) {
      job.check();
      const std::vector<Failure> failures = check(which, {preset, {}});
      if (!failures.empty())
        return {setting.value, which.plan->title, failures.front().what(), failures.front().title()};
    }
  } catch (const UserError& error) {
    return {setting.value, "", error.what()};
  }
  return {setting.value, "", ""};
}

std::vector<double> first_values(const Parameter& which, double own) {
  std::vector<double> values{own};
  const double low = which.choices.empty() ? which.info.slider_low : 0;
  const double high = which.choices.empty() ? which.info.slider_high : static_cast<double>(which.choices.size() - 1);
  const int steps = which.choices.empty() ? kSteps : static_cast<int>(high);
  for (int step = 0; step <= steps; ++step) {
    const double value = std::round(1e4 * std::lerp(low, high, static_cast<double>(step) / steps)) / 1e4;
    if (value != own) values.push_back(value);
  }
  return values;
}

}  // namespace

std::vector<std::pair<double, double>> Sweep::safe_ranges() const {
  std::vector<std::pair<double, double>> ranges;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (!samples[index].passes()) continue;
    if (index == 0 || !samples[index - 1].passes()) ranges.emplace_back(samples[index].value, 0);
    ranges.back().second = samples[index].value;
  }
  return ranges;
}

const Sweep::Sample* Sweep::failure_at(double value) const {
  for (const auto& [low, high] : safe_ranges()) {
    if (value >= low && value <= high) return nullptr;
  }
  const auto nearest = std::ranges::min_element(
      samples, {}, [&](const Sample& sample) { return std::pair(sample.passes(), std::abs(sample.value - value)); });
  return nearest == samples.end() || nearest->passes() ? nullptr : &*nearest;
}

Sweep sweep(const Parameter& which, const Preset& preset, const std::vector<Case>& cases, Job& job, double share) {
  // The cheapest first, since the first failure ends a try.
  std::vector<Case> ordered = cases;
  std::ranges::stable_sort(ordered, {}, [](const Case& one) {
    return one.plan->path->duration() * one.plan->followers * (one.plan->level->is_open_ground() ? 1 : 4);
  });
  Sweep result;
  std::vector<double> values = first_values(which, preset[which]);
  for (int round = 0; round <= kHalvings; ++round) {
    std::vector<Sweep::Sample> tried(values.size());
    const double part = share * (round == 0 ? 0.7 : 0.3 / kHalvings);
    if (values.empty()) job.advance(part);
    job.for_each(values.size(), part, [&](std::size_t index) {
      tried[index] = try_value({which.key, values[index]}, preset, ordered, job);
    });
    result.samples.insert(result.samples.end(), tried.begin(), tried.end());
    std::ranges::sort(result.samples, {}, &Sweep::Sample::value);
    values.clear();
    for (std::size_t index = 1; index < result.samples.size() && which.choices.empty(); ++index) {
      const Sweep::Sample& low = result.samples[index - 1];
      const Sweep::Sample& high = result.samples[index];
      if (low.passes() != high.passes()) values.push_back(std::round(1e4 * (low.value + high.value) / 2) / 1e4);
    }
  }
  return result;
}

}  // namespace kite::lab
