// kite grade and kite sweep
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "cli/progress.hpp"
#include "lab/check/sweep.hpp"
#include "lab/grade/grade.hpp"
#include "lab/run/open_take.hpp"

namespace kite::cli {
namespace {

using namespace lab;

Json grade_to_json(const Grade& grade, const Take& take) {
  Json json{{"follower", grade.follower}};
  for (const Measure& measure : measures()) {
    const std::optional<double> value = grade[measure.key];
    json[measure.key] = value ? Json(tidy(*value)) : Json();
  }
  json["reaction_delay_from"] = grade.delay_source.empty() ? Json() : Json(grade.delay_source);
  json["smoothing"] = tidy(grade.smoothing);
  json["worst_moments"] = Json::array();
  for (const BadMoment& moment : grade.worst)
    json["worst_moments"].push_back(
        {{"t", tidy(take.time_of(moment.tick))}, {"kind", moment.kind}, {"text", moment.text}});
  return json;
}

std::string grade_text(const Grade& grade, const Take& take) {
  std::string text = fmt::format("Follower {}\n", grade.follower);
  for (const Measure& measure : measures()) {
    const std::string value = measure.format(grade[measure.key]);
    text += fmt::format("  {:<20}{}\n", measure.label,
                        measure.people ? fmt::format("{:<12}people: {}", value, measure.people_text()) : value);
  }
  if (!grade.worst.empty()) text += "  Worst moments\n";
  for (const BadMoment& moment : grade.worst)
    text += fmt::format("  {:8.2f} s  {}\n", take.time_of(moment.tick), moment.text);
  return text;
}

Json sweep_to_json(const Parameter& which, const Preset& preset, const Sweep& result) {
  Json json{{"key", which.key}, {"value", preset[which]}, {"safe_ranges", Json::array()}, {"samples", Json::array()}};
  for (const auto& [low, high] : result.safe_ranges()) json["safe_ranges"].push_back({{"low", low}, {"high", high}});
  for (const Sweep::Sample& sample : result.samples) {
    json["samples"].push_back({{"value", sample.value}, {"passed", sample.passes()}});
    if (!sample.passes())
      json["samples"].back().update(
          {{"scenario", sample.scenario}, {"breaks", sample.breaks.empty() ? sample.what : sample.breaks}});
  }
  return json;
}

}  // namespace

Preset chosen_preset(const Arguments& arguments) {
  RunOptions options;
  options.context = arguments.run.context;  // refused, with no project
  options.preset = arguments.run.preset;
  options.settings = arguments.run.settings;
  return plan_run(options, warn).preset();
}

Take chosen_take(const Arguments& arguments) {
  const RunOptions& run = arguments.run;
  return open_take(to_path(arguments.file), {chosen_preset(arguments), run.log, run.level, run.import}, warn);
}

int grade(const Arguments& arguments) {
  const Take take = chosen_take(arguments);
  std::vector<Grade> grades;
  with_progress("grade", [&](Job& job) { grades = grade_all(take, {}, job); });
  if (grades.empty()) throw UserError(arguments.file + ": it is too short to grade, or has no follower");
  Json report{{"seconds", tidy(take.time_of(take.last_tick()) - take.start_time)}};
  for (const Measure& measure : measures()) {
    if (measure.people) report["people"][measure.key] = *measure.people;
  }
  for (const Grade& one : grades) {
    report["followers"].push_back(grade_to_json(one, take));
    if (!arguments.json) print(grade_text(one, take));
  }
  if (arguments.json) print(pretty(report));
  return kExitDone;
}

int sweep(const Arguments& arguments) {
  const Parameter& which = parameter(arguments.key);
  const Preset preset = chosen_preset(arguments);
  const std::vector<Case> cases = open_cases(arguments.scenarios, warn);
  Sweep result;
  with_progress("sweep", [&](Job& job) { result = lab::sweep(which, preset, cases, job); });
  if (arguments.json) {
    print(pretty(sweep_to_json(which, preset, result)));
    return kExitDone;
  }
  for (const Sweep::Sample& sample : result.samples) {
    print(fmt::format("{:>10}  {}{}{}\n", which.format(sample.value), sample.passes() ? "pass" : "FAIL  ",
                      sample.scenario.empty() ? "" : sample.scenario + " - ", sample.what));
  }
  for (const auto& [low, high] : result.safe_ranges())
    print(fmt::format("{} is safe from {} to {} {}\n", which.key, which.format(low), which.format(high),
                      which.info.unit));
  if (result.safe_ranges().empty())
    print(fmt::format("no value of {} that was tried passes every scenario\n", which.key));
  return kExitDone;
}

}  // namespace kite::cli
