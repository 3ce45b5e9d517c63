// kite check
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "cli/progress.hpp"
#include "lab/check/project_cases.hpp"

namespace kite::cli {
namespace {

using namespace lab;

struct Checklist {
  std::vector<Case> cases;
  std::vector<std::string> contexts;  // by case; empty without a project
  Pins pins;
};

Checklist list_for_preset(const Arguments& arguments) {
  Checklist list{{}, {}, {std::nullopt, parse_settings(arguments.run.settings)}};
  const Preset preset = chosen_preset(arguments);
  if (!arguments.run.preset.empty()) list.pins = {preset, {}};
  list.cases = open_cases(arguments.scenarios, warn);
  list.contexts.resize(list.cases.size());
  return list;
}

Checklist list_for_project(const Arguments& arguments, const Project& project) {
  Checklist list{{}, {}, {std::nullopt, parse_settings(arguments.run.settings)}};
  for (const std::size_t context : chosen_contexts(arguments, project)) {
    for (std::size_t member = 0; member < project.party.size(); ++member)
      within("--set, for " + project.party[member].name, [&] { list.pins.over(project.preset(member, context)); });
    const Warn warn_once = list.cases.empty() ? Warn(warn) : Warn(ignore_warning);
    const std::vector<Case> cases = arguments.scenarios.empty()
                                        ? project_cases(project, context, warn_once)
                                        : project_cases(project, context, arguments.scenarios, warn_once);
    list.cases.insert(list.cases.end(), cases.begin(), cases.end());
    list.contexts.resize(list.cases.size(), project.contexts[context].name);
  }
  return list;
}

Json result_to_json(const Case& which, const std::string& context, const Outcome& outcome) {
  const char* status = outcome.is_skipped ? "skipped" : (outcome.passes() ? "passed" : "failed");
  Json json{{"scenario", which.name}, {"name", which.plan->title}, {"passed", outcome.failures.empty()},
            {"status", status},       {"failures", Json::array()}, {"skipped", Json::array()}};
  if (!context.empty()) json.update({{"context", context}, {"members", which.plan->member_names}});
  for (const Skip& skip : outcome.skips) {
    json["skipped"].push_back(
        {{"case", skip.label}, {"says", skip.says}, {"if", skip.condition}, {"followers", skip.followers}});
  }
  for (const Failure& failure : outcome.failures) {
    json["failures"].push_back({{"case", failure.label},
                                {"says", failure.says},
                                {"found", failure.found},
                                {"follower", failure.follower},
                                {"t", tidy(failure.time)},
                                {"what", failure.what()}});
    if (!context.empty()) json["failures"].back()["member"] = which.plan->name_of(failure.follower);
  }
  return json;
}

std::string result_text(const Case& which, const std::string& context, const Outcome& outcome) {
  // A project has hundreds of cases, so only those that fail are listed.
  if (!context.empty() && outcome.failures.empty()) return "";
  std::string text = fmt::format("{}  {}{}\n", outcome.is_skipped ? "skip" : (outcome.passes() ? "pass" : "FAIL"),
                                 which.name, context.empty() ? "" : ", in " + context);
  for (const Failure& failure : outcome.failures) text += failure_text(failure, *which.plan, "      ");
  if (!context.empty()) return text;
  for (const Skip& skip : outcome.skips) {
    const bool is_for_all = std::ssize(skip.followers) == which.plan->followers;
    text += fmt::format("      skipped{}: {}. It needs {}\n",
                        is_for_all ? "" : fmt::format(" for follower {}", fmt::join(skip.followers, ", ")),
                        skip.title(), skip.condition);
  }
  return text;
}

}  // namespace

std::string failure_text(const Failure& failure, const RunPlan& plan, const std::string& indent) {
  const bool is_alone = plan.followers == 1 && plan.member_names.empty();
  return fmt::format("{0}{1}{2}\n{0}  expected: {3} ({4})\n", indent,
                     is_alone ? "" : plan.name_of(failure.follower) + ": ", failure.what(), failure.says,
                     failure.found);
}

int check(const Arguments& arguments) {
  const std::optional<Project> project = chosen_project(arguments);
  const Checklist list = project ? list_for_project(arguments, *project) : list_for_preset(arguments);
  const std::vector<Case>& cases = list.cases;
  std::vector<Outcome> outcomes;
  with_progress("check", [&](Job& job) { outcomes = outcomes_of(cases, list.pins, job); });

  const bool none_fails = std::ranges::all_of(outcomes, [](const Outcome& one) { return one.failures.empty(); });
  Json report{{"passed", none_fails}};
  std::string text;
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    report["scenarios"].push_back(result_to_json(cases[index], list.contexts[index], outcomes[index]));
    text += result_text(cases[index], list.contexts[index], outcomes[index]);
    skipped += outcomes[index].skips.size();
  }
  report["skipped"] = skipped;
  if (skipped > 0) text += fmt::format("{} expectation{} skipped\n", skipped, skipped == 1 ? "" : "s");
  text += fmt::format("{} of {} {} pass\n", std::ranges::count_if(outcomes, &Outcome::passes), cases.size(),
                      project ? "runs" : "scenarios");
  print(arguments.json ? pretty(report) : text);
  return none_fails ? kExitDone : kExitCheckFailed;
}

}  // namespace kite::cli
