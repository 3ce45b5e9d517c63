#include "lab/check/project_cases.hpp"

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

}  // namespace

std::vector<Case> project_cases(const Project& project, std::size_t context, const std::vector<std::string>& names,
                                const Warn& warn) {
  std::vector<Case> cases;
  for (const std::string& file : scenario_files(names)) {
    const bool is_shipped = !shipped_name(to_path(file), shipped_scenarios()).empty();
    RunOptions options;
    options.scenario = file;
    // A shipped one's times and bounds are for its own player and ground.
    const RunPlan scenario = is_shipped ? plan_run(options, warn) : plan_run(options, project, warn);
    const auto group = static_cast<std::size_t>(scenario.followers);
    for (std::size_t first = 0; first < project.party.size(); first += group) {
      std::vector<std::size_t> members(std::min(group, project.party.size() - first));
      std::iota(members.begin(), members.end(), first);
      cases.push_back(case_for(to_text(to_path(file).stem()), scenario, project, context, members));
    }
  }
  return cases;
}

std::vector<Case> project_cases(const Project& project, std::size_t context, const Warn& warn) {
  std::vector<std::string> names{to_text(shipped_scenarios())};
  for (const Path& own : project.scenarios) names.push_back(to_text(own));
  return project_cases(project, context, names, warn);
}

}  // namespace kite::lab
