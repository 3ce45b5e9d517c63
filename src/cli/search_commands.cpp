// kite fit and kite hunt
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "cli/progress.hpp"
#include "lab/io/atomic_file.hpp"
#include "lab/search/fit.hpp"
#include "lab/search/hunt.hpp"

namespace kite::cli {
namespace {

using namespace lab;

struct Quarry {
  std::string context;  // empty without a project
  RunPlan plan;
  HuntRequest request;
};

Quarry quarry_in(RunPlan plan, const Arguments& arguments) {
  HuntRequest request{plan.preset(), plan.tuning, {}, plan.followers, arguments.seed, arguments.tries};
  if (!arguments.run.level.empty() || !plan.level->is_open_ground()) request.levels = {plan.level};
  for (int follower = 0; follower < std::ssize(plan.member_names); ++follower)
    request.party.emplace_back(plan.preset(follower)).name = plan.name_of(follower);
  return {"", std::move(plan), std::move(request)};
}

std::vector<Quarry> quarries_of(const Arguments& arguments) {
  std::vector<Quarry> quarries;
  const std::optional<Project> project = chosen_project(arguments);
  if (!project) {
    quarries.push_back(quarry_in(plan_run(arguments.run, warn), arguments));
    return quarries;
  }
  RunOptions options = arguments.run;
  options.preset.clear();  // the project has it now
  for (const std::size_t context : chosen_contexts(arguments, *project)) {
    options.context = project->contexts[context].name;
    const Warn warn_once = quarries.empty() ? Warn(warn) : Warn(ignore_warning);
    Quarry& quarry = quarries.emplace_back(quarry_in(plan_run(options, *project, warn_once), arguments));
    quarry.context = options.context;
    quarry.request.checks = project->expectations(members_in(options, *project), context);
  }
  return quarries;
}

}  // namespace

int fit(const Arguments& arguments) {
  FitRequest request{chosen_preset(arguments), arguments.keys, arguments.follower, arguments.seed};
  for (const std::string& key : request.keys) within("--params", [&] { return parameter(key).index; });
  refuse_same_file(arguments.out, {arguments.file, arguments.run.level});
  const Take example = chosen_take(arguments);
  // A capture's follower is fitted from the values that it ended with, unless others are named.
  const Setup last = example.setup_at(example.last_tick());
  if (example.capture && arguments.run.preset.empty() && last.presets.contains(request.follower)) {
    request.start = last.presets.at(request.follower);
    request.start.set(parse_settings(arguments.run.settings));
  }
  AtomicFile file(to_path(arguments.out));
  Fit result;
  with_progress("fit",
                [&](Job& job) { result = within(arguments.file, [&] { return lab::fit(example, request, job); }); });
  if (example.size() > example.ticks_in(kLongestFit) + 1 &&
      result.fitted_seconds + result.held_out_seconds > kLongestFit - 1)  // a pause is not counted
    warn(fmt::format("only the first {} s are used", kLongestFit));
  result.preset.name = to_text(to_path(arguments.out).stem());
  result.preset.notes = fmt::format("Fitted to {}.", example.title);
  file.write(export_preset(result.preset));
  file.commit();

  for (const std::string& key : result.undetermined)
    warn(key + " makes no difference to this example, and was left as it was");
  Json report{{"values", Json::object()},
              {"undetermined", result.undetermined},
              {"error", {{"fitted", result.after.fitted}, {"held_out", result.after.held_out}}},
              {"error_before", {{"fitted", result.before.fitted}, {"held_out", result.before.held_out}}},
              {"seconds", {{"fitted", result.fitted_seconds}, {"held_out", result.held_out_seconds}}}};
  std::string text;
  for (const std::string& key : request.keys) {
    report["values"][key] = result.preset.get(key);
    text += fmt::format("{}: {} -> {}\n", key, request.start.get(key), result.preset.get(key));
  }
  text += fmt::format("error (RMS) on the {:.1f} s fitted: {:.3f} m, from {:.3f}\n", result.fitted_seconds,
                      result.after.fitted, result.before.fitted);
  text += fmt::format("error (RMS) on the {:.1f} s held out: {:.3f} m, from {:.3f}\n", result.held_out_seconds,
                      result.after.held_out, result.before.held_out);
  print(arguments.json ? pretty(report) : text);
  return kExitDone;
}

int hunt(const Arguments& arguments) {
  const std::vector<Quarry> quarries = quarries_of(arguments);
  refuse_same_file(arguments.out, {arguments.run.preset, arguments.run.level, arguments.run.project});
  AtomicFile file(to_path(arguments.out));
  for (const Quarry& quarry : quarries) {
    std::optional<Find> found;
    with_progress("hunt", [&](Job& job) { found = lab::hunt(quarry.request, job); });
    const std::string where = quarry.context.empty() ? "" : ", in " + quarry.context;
    if (!found) {
      print(fmt::format("no fault in {} tries with seed {}{}\n", arguments.tries, arguments.seed, where));
      continue;
    }
    file.write(found->scenario);
    file.commit();
    print(fmt::format("{}found on try {}, {:.1f} s in{}; saved as {}\n", failure_text(found->failure, quarry.plan, ""),
                      found->tries, found->found_seconds, where, arguments.out));
    return kExitCheckFailed;
  }
  return kExitDone;
}

}  // namespace kite::cli
