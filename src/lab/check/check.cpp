#include "lab/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "lab/expect/formula.hpp"
#include "lab/expect/gauges.hpp"
#include "lab/expect/wording.hpp"
#include "lab/grade/smoothness.hpp"
#include "lab/io/language.hpp"
#include "lab/scenario/scenario.hpp"

namespace kite::lab {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Bounds {
  double low;
  double high;

  // With room for rounding, since a cap is often reached exactly.
  static double slack(double bound) { return 1e-9 + 1e-4 * std::abs(bound); }
  bool is_under(double value) const { return value < low - slack(low); }
  bool is_over(double value) const { return value > high + slack(high); }
  bool wants_more_than(double value) const { return high == kInfinity || is_under(value); }
};

// Enough to tell a reading from the bound that it has only just passed.
int digits_for(double value, Bounds bounds) {
  constexpr int kMostDigits = 6;
  const double bound = bounds.wants_more_than(value) ? bounds.low : bounds.high;
  int digits = 3;
  while (digits < kMostDigits && fmt::format("{:.{}g}", value, digits) == fmt::format("{:.{}g}", bound, digits))
    ++digits;
  return digits;
}

std::string describe(const Gauge& gauge, double value, Bounds bounds, bool once) {
  const auto words = [&](double number) { return reading_text(gauge, number, digits_for(value, bounds)); };
  const bool is_low = bounds.wants_more_than(value);
  const std::string wanted = bounds.low == bounds.high ? words(bounds.low)
                             : is_low                  ? "at least " + words(bounds.low)
                                                       : "at most " + words(bounds.high);
  return once ? fmt::format("{} is {}; it should by now have been {}", gauge.key, words(value), wanted)
              : fmt::format("{} is {}; it should be {}", gauge.key, words(value), wanted);
}

FormulaScope scope_of(const Take& take, const Preset& preset) {
  return {preset, static_cast<double>(take.last_tick()) / take.hz, 1 / take.hz};
}

bool applies(const Expectation& expected, const Take& take, const Preset& preset) {
  return evaluate(expected.only_if, scope_of(take, preset)) != 0;
}

Outcome outcome_of(const Take& take, const std::vector<Expectation>& expectations) {
  Outcome outcome{judge(take, expectations), {}, !expectations.empty()};
  const Setup setup = take.setup_at(0);
  for (const Expectation& expected : expectations) {
    Skip skip{expected.label, expected.says, expected.only_if, {}};
    for (const auto& [number, preset] : setup.presets) {
      if (expected.follower.value_or(number) != number) continue;
      if (applies(expected, take, preset)) {
        outcome.is_skipped = false;
      } else {
        skip.followers.push_back(number);
      }
    }
    if (!skip.followers.empty()) outcome.skips.push_back(std::move(skip));
  }
  return outcome;
}

// Of a gauge that is judged once over its range.
std::optional<double> summary_of(Gauge::Kind kind, std::span<const double> readings, double hz) {
  const auto mean = [&] {
    return std::accumulate(readings.begin(), readings.end(), 0.0) / static_cast<double>(readings.size());
  };
  if (kind == Gauge::Kind::kMean) return mean();
  if (kind == Gauge::Kind::kPerMinute) return mean() * hz * 60;
  if (kind == Gauge::Kind::kPercentile95) return percentile_95(readings);
  return std::nullopt;
}

double threshold_of(const Expectation& expected, const Watched& run) {
  if (expected.over.empty()) return expected.gauge->over;
  const double over = evaluate(expected.over, scope_of(run.take, run.preset));
  if (over <= 0) throw UserError(tr("\"{}\" has \"over\" {:g}; it should be above 0", expected.says, over));
  return over;
}

std::optional<Failure> judge_one(const Expectation& expected, const Watched& run, const std::vector<double>& readings) {
  const Take& take = run.take;
  const FormulaScope scope = scope_of(take, run.preset);
  const double end = scope.end;
  const auto value_of = [&](const std::string& formula, double fallback) {
    return formula.empty() ? fallback : evaluate(formula, scope);
  };
  const double from = value_of(expected.from, 0);
  const double to = value_of(expected.to, end);
  if (from > std::min(to, end + 1 / take.hz) || to < 0) {
    throw UserError(
        tr("\"{}\" is from {:g} s to {:g} s, which is no part of the run's {:g} s", expected.says, from, to, end));
  }
  const std::size_t first = take.tick_at(take.start_time + from);
  const std::size_t last = take.tick_at(take.start_time + to);
  const Bounds bounds{value_of(expected.at_least, -kInfinity), value_of(expected.at_most, kInfinity)};
  const Gauge::Kind kind = expected.gauge->kind;
  const auto failure = [&](double value, std::size_t tick, bool once) {
    return Failure{expected.label,
                   expected.says,
                   describe(*expected.gauge, value, bounds, once),
                   run.number,
                   tick,
                   take.time_of(tick),
                   fault_wording(*expected.gauge, bounds.wants_more_than(value)),
                   reading_text(*expected.gauge, value, digits_for(value, bounds))};
  };
  if (const auto value = summary_of(kind, std::span(readings).subspan(first, last + 1 - first), take.hz))
    return bounds.is_under(*value) || bounds.is_over(*value) ? std::optional(failure(*value, last, false))
                                                             : std::nullopt;
  double total = 0;
  Bounds seen{kInfinity, -kInfinity};
  for (std::size_t tick = first; tick <= last; ++tick) {
    double value = readings[tick];
    seen = {std::fmin(seen.low, value), std::fmax(seen.high, value)};
    if (kind == Gauge::Kind::kSpread) value = seen.high - seen.low;
    if (kind == Gauge::Kind::kTotal) value = total += std::isnan(value) ? 0 : value;
    // What builds up has the whole range in which to get there.
    const bool is_under = bounds.is_under(value) && (kind == Gauge::Kind::kReading || tick == last || expected.once);
    const bool fits = !is_under && !bounds.is_over(value);
    if (expected.once && fits && !std::isnan(value)) return std::nullopt;
    if (expected.once ? tick == last : !fits) return failure(value, tick, expected.once);
  }
  return std::nullopt;
}

}  // namespace

std::string Failure::what() const {
  const std::string reading = tr(value.c_str());  // it may be a state's name
  auto named_value = fmt::arg("value", reading);  // fmt overlooks the name of a const one
  auto named_time = fmt::arg("time", time);
  return tr_with(wording, fmt::make_format_args(named_value, named_time));
}

std::string Failure::in_english() const {
  return fmt::format(fmt::runtime(wording), fmt::arg("value", value), fmt::arg("time", time));
}

std::vector<std::string> scenario_files(const std::vector<std::string>& names) {
  std::vector<std::string> all;
  for (const std::string& name : names.empty() ? std::vector{to_text(shipped_scenarios())} : names) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(to_path(name), ignored)) {
      all.push_back(to_text(find_named_file(name, {}, shipped_scenarios(), "scenario")));
      continue;
    }
    const std::vector<std::string> files = json_names_in(to_path(name));
    if (files.empty()) throw UserError(name + ": this folder has no .json files");
    for (const std::string& file : files) all.push_back(to_text(to_path(name) / to_path(file + ".json")));
  }
  return all;
}

std::vector<Case> open_cases(const std::vector<std::string>& names, const Warn& warn) {
  std::vector<Case> cases;
  for (const std::string& file : scenario_files(names)) {
    RunOptions options;
    options.scenario = file;
    cases.push_back({to_text(to_path(file).stem()), std::make_shared<RunPlan>(plan_run(options, warn))});
  }
  return cases;
}

std::vector<Failure> judge(const Take& take, const std::vector<Expectation>& expectations) {
  const Setup setup = take.setup_at(0);
  const std::unique_ptr<Navigator> level =
      setup.level->is_open_ground() ? nullptr : std::make_unique<Navigator>(setup.level);
  std::vector<std::optional<Failure>> earliest(expectations.size());
  for (const auto& [number, preset] : setup.presets) {
    Watched run{take, number, preset, level.get(), Motion(take, {0, take.last_tick()}, number)};
    std::map<std::pair<const Gauge*, double>, Series> readings;  // by gauge and threshold
    for (std::size_t index = 0; index < expectations.size(); ++index) {
      const Expectation& expected = expectations[index];
      if (expected.follower.value_or(number) != number || !applies(expected, take, preset)) continue;
      if (std::exchange(run.camera, expected.camera) != expected.camera) readings.clear();
      const Gauge& gauge = *expected.gauge;
      const double over = threshold_of(expected, run);
      Series& series = readings[{&gauge, over}];
      if (series.empty()) series = gauge.read_over != nullptr ? gauge.read_over(run, over) : gauge.read(run);
      const std::optional<Failure> failure = judge_one(expected, run, series);
      std::optional<Failure>& kept = earliest[index];
      if (failure && (!kept || failure->tick < kept->tick)) kept = failure;
    }
  }
  std::vector<Failure> failures;
  for (const std::optional<Failure>& failure : earliest) {
    if (failure) failures.push_back(*failure);
  }
  std::ranges::stable_sort(failures, {}, &Failure::tick);
  return failures;
}

Take play(const Case& which, const Pins& pins) {
  RunPlan plan = which.plan->copy();
  plan.source.preset = pins.over(plan.source.preset);
  for (PresetFile& member : plan.member_sources) member.preset = pins.over(member.preset);
  return simulate_to_judge(plan);
}

std::vector<Failure> check(const Case& which, const Pins& pins) {
  return within(which.name, [&] { return judge(play(which, pins), which.plan->expectations); });
}

std::vector<Outcome> outcomes_of(const std::vector<Case>& cases, const Pins& pins, Job& job, double share) {
  std::vector<Outcome> outcomes(cases.size());
  job.for_each(cases.size(), share, [&](std::size_t index) {
    const Case& which = cases[index];
    outcomes[index] = within(which.name, [&] { return outcome_of(play(which, pins), which.plan->expectations); });
  });
  return outcomes;
}

std::vector<std::vector<Failure>> check_all(const std::vector<Case>& cases, const Pins& pins, Job& job, double share) {
  std::vector<std::vector<Failure>> results;
  for (Outcome& outcome : outcomes_of(cases, pins, job, share)) results.push_back(std::move(outcome.failures));
  return results;
}

}  // namespace kite::lab
