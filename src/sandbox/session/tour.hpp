// Scenarios that play one after another.
#pragma once

#include "lab/run/run_plan.hpp"

namespace kite::sandbox {

struct Tour {
  std::vector<lab::Path> stops;  // empty outside the tour
  std::size_t index = 0;

  bool is_on() const { return !stops.empty(); }
  lab::RunPlan plan() const {
    lab::RunOptions options;
    options.scenario = lab::to_text(stops.at(index));
    return lab::plan_run(options, lab::ignore_warning);
  }
};

}  // namespace kite::sandbox
