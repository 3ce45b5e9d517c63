// The values of one parameter with which every scenario passes.
#pragma once

#include "lab/check/check.hpp"

namespace kite::lab {

struct Sweep {
  struct Sample {
    double value;
    std::string scenario;  // the first that breaks; these three are empty if none does
    std::string what;      // such as "Ran into the player at 3.7 s"
    std::string breaks{};  // the expectation's title

    bool passes() const { return what.empty(); }
  };

  std::vector<Sample> samples;  // by value

  // Runs of samples that pass. What lies between two samples is taken on trust.
  std::vector<std::pair<double, double>> safe_ranges() const;
  // The nearest sample that fails; null within a safe range.
  const Sample* failure_at(double value) const;
};

// Tries even steps over the slider's range and the preset's own value, and then narrows down each edge.
Sweep sweep(const Parameter& which, const Preset& preset, const std::vector<Case>& cases, Job& job, double share = 1);

}  // namespace kite::lab
