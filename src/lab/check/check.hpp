// Running scenarios against their expectations.
#pragma once

#include "lab/job.hpp"
#include "lab/run/replay.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::lab {

// A scenario with its files read, ready to be run many times and on any thread.
struct Case {
  std::string name;  // of its file
  std::shared_ptr<const RunPlan> plan;
  std::vector<std::size_t> members{};  // of a project, by follower; the plan has their names
};

// Without names, the shipped scenarios. A folder stands for the .json files in it.
std::vector<std::string> scenario_files(const std::vector<std::string>& names);
std::vector<Case> open_cases(const std::vector<std::string>& names, const Warn& warn);

// "F14: Steps aside", or only the second part.
inline std::string title_of(const std::string& label, const std::string& says) {
  return label.empty() ? says : label + ": " + says;
}

struct Failure {
  std::string label;
  std::string says;
  std::string found;  // such as "distance is 0.48 m; it should be at least 0.6"
  int follower = 0;
  std::size_t tick = 0;
  double time = 0;
  const char* wording = "";  // of what(), with {value} and {time:.1f} to be filled in
  std::string value{};       // such as "0.48 m"

  // Such as "Ran into the player at 3.7 s".
  std::string what() const;
  // The same, for a file.
  std::string in_english() const;
  std::string title() const { return title_of(label, says); }
};

// An expectation that is not judged, because its "if" is false.
struct Skip {
  std::string label;
  std::string says;
  std::string condition;
  std::vector<int> followers;  // for whom it is false

  std::string title() const { return title_of(label, says); }
};

struct Outcome {
  std::vector<Failure> failures;
  std::vector<Skip> skips;
  bool is_skipped = false;  // nothing at all was judged

  bool passes() const { return failures.empty() && !is_skipped; }
};

// The earliest failure of each expectation, in order of time.
std::vector<Failure> judge(const Take& take, const std::vector<Expectation>& expectations);

// The pins go over the scenario's own presets, and its "set" over both, since that is part of the case.
Take play(const Case& which, const Pins& pins);
std::vector<Failure> check(const Case& which, const Pins& pins);
// With what was skipped, by case.
std::vector<Outcome> outcomes_of(const std::vector<Case>& cases, const Pins& pins, Job& job, double share = 1);
// The failures alone, by case.
std::vector<std::vector<Failure>> check_all(const std::vector<Case>& cases, const Pins& pins, Job& job,
                                            double share = 1);

}  // namespace kite::lab
