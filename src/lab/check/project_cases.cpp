#include "lab/check/project_cases.hpp"

#include <algorithm>
#include <numeric>

#include "lab/project/places.hpp"
#include "lab/scenario/scenario.hpp"

namespace kite::lab {
namespace {

// A scenario that sets other values is about another character, to whom the designer's checks do not apply.
bool is_itself(const RunPlan& plan, int follower) {
  return plan.preset(follower) == plan.member_sources.at(static_cast<std::size_t>(follower)).preset;
}

Case case_for(const std::string& name, const RunPlan& scenario, const Project& project, std::size_t context,
              const std::vector<std::size_t>& members) {
  RunPlan plan = scenario.copy();
  plan.cast(project, context, members);
  for (const Expectation& expected : project.expectations(members, context)) {
    if (within(name, [&] { return is_itself(plan, expected.follower.value_or(0)); }))
      plan.expectations.push_back(expected);
  }
  return {name, std::make_shared<RunPlan>(std::move(plan)), members};
}

// A shipped one's times and bounds are for its own player, ground and number of followers.
RunPlan plan_for(const std::string& file, const Project& project, const Warn& warn) {
  RunOptions options;
  options.scenario = file;
  const bool is_shipped = !shipped_name(to_path(file), shipped_scenarios()).empty();
  return is_shipped ? plan_run(options, warn) : plan_run(options, project, warn);
}

// The rest describe Kite's usual follower, such as that it changes side on a turn, which a character need not be.
RunPlan basics_of(RunPlan plan) {
  std::erase_if(plan.expectations, [](const Expectation& expected) {
    return std::ranges::count(basic_expectations(), expected.label, &Expectation::label) == 0;
  });
  return plan;
}

void add_cases(std::vector<Case>& cases, const std::string& file, const RunPlan& scenario, const Project& project,
               std::size_t context) {
  const auto group = static_cast<std::size_t>(scenario.followers);
  for (std::size_t first = 0; first < project.party.size(); first += group) {
    std::vector<std::size_t> members(std::min(group, project.party.size() - first));
    std::iota(members.begin(), members.end(), first);
    Case which = case_for(to_text(to_path(file).stem()), scenario, project, context, members);
    if (!which.plan->expectations.empty()) cases.push_back(std::move(which));
  }
}

}  // namespace

std::vector<Case> project_cases(const Project& project, std::size_t context, const std::vector<std::string>& names,
                                const Warn& warn) {
  std::vector<Case> cases;
  for (const std::string& file : scenario_files(names)) {
    add_cases(cases, file, plan_for(file, project, warn), project, context);
  }
  return cases;
}

std::vector<Case> project_cases(const Project& project, std::size_t context, const Warn& warn) {
  std::vector<Case> cases;
  for (const std::string& file : scenario_files({}))
    add_cases(cases, file, basics_of(plan_for(file, project, warn)), project, context);
  for (const Path& own : project.scenarios) {
    for (const std::string& file : scenario_files({to_text(own)}))
      add_cases(cases, file, plan_for(file, project, warn), project, context);
  }
  return cases;
}

}  // namespace kite::lab
