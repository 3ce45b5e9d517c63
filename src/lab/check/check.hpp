// Running scenarios against their expectations.
#pragma once

#include "lab/run/job.hpp"
#include "lab/run/replay.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::lab {

// A scenario with its files read, ready to be run many times and on any thread.
struct Case {
  std::string name;  // of its file
  std::shared_ptr<const RunPlan> plan;
};

// Without names, the shipped scenarios. A folder stands for the .json files in it.
std::vector<Case> open_cases(const std::vector<std::string>& names, const Warn& warn);

struct Failure {
  std::string label;
  std::string says;
  std::string found;  // such as "distance is 0.48 m; it should be at least 0.6"
  int follower = 0;
  std::size_t tick = 0;
  double time = 0;

  // "F14: Steps aside", or only the second part.
  std::string title() const { return label.empty() ? says : label + ": " + says; }
};

// The earliest failure of each expectation, in order of time.
std::vector<Failure> judge(const Take& take, const std::vector<Expectation>& expectations);

// The pins go over the scenario's own presets, and its "set" over both, since that is part of the case.
Take play(const Case& which, const Pins& pins);
std::vector<Failure> check(const Case& which, const Pins& pins);
// By case.
std::vector<std::vector<Failure>> check_all(const std::vector<Case>& cases, const Pins& pins, Job& job,
                                            double share = 1);

}  // namespace kite::lab
