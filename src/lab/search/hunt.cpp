#include "lab/search/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/check/formula.hpp"
#include "lab/player/script.hpp"
#include "lab/scenario/clip.hpp"
#include "lab/search/dice.hpp"

namespace kite::lab {
namespace {

constexpr double kGrain = 0.05;  // s

struct Episode {
  Script script;
  std::shared_ptr<const Level> level;
};

double rounded(double value, double step) { return std::round(value / step) / std::round(1 / step); }

ScriptStep any_move(Dice& dice, const PlayerTuning& tuning, double& heading) {
  ScriptStep step;
  step.speed = dice.among({0.0, rounded(dice.between(0.3, tuning.walk_speed), 0.1), tuning.walk_speed,
                           tuning.walk_speed, rounded(dice.between(tuning.walk_speed, tuning.run_speed), 0.1),
                           tuning.run_speed, tuning.run_speed, tuning.sprint_speed});
  step.seconds = rounded(dice.among({dice.between(0.3, 1), dice.between(1, 3), dice.between(3, 8)}), kGrain);
  heading =
      std::round(wrap_degrees(heading + dice.among({0.0, dice.between(-60, 60), dice.between(-180, 180), 180.0})));
  step.heading = heading;
  if (step.speed > 0 && dice.one_in(5)) {
    step.weave_angle = std::round(dice.between(15, 45));
    step.weave_hz = rounded(dice.between(0.4, 1.5), 0.1);
  } else if (dice.one_in(6)) {
    step.curve = std::round(dice.between(-120, 120));
    heading += step.curve * step.seconds;
  }
  if (dice.one_in(16)) step.dash = tuning.dash_distance;
  return step;
}

// The player goes to random places by the level's own routes, since random headings would only lean on its walls.
void add_errands(Episode& episode, Dice& dice) {
  Navigator level(episode.level);
  const PlayerTuning& tuning = episode.script.tuning;
  Vec at = episode.script.start.position;
  for (int errand = 0; errand < 3; ++errand) {
    const double way = dice.between(-180, 180);
    const Route route = level.route_now(at, at + direction(way) * dice.between(4, 20), kPlayerRadius + 0.1);
    const double speed = dice.among({tuning.walk_speed, (tuning.walk_speed + tuning.run_speed) / 2, tuning.run_speed});
    for (const Vec corner : route.corners) {
      ScriptStep step;
      step.speed = speed;
      step.heading = std::round(heading(corner - at));
      step.seconds = rounded(glm::length(corner - at) / speed, 0.01);
      if (step.seconds > 0) episode.script.steps.push_back(step);
      at = corner;
    }
    episode.script.steps.emplace_back().seconds = rounded(dice.among({kGrain, dice.between(0.3, 4)}), kGrain);
  }
}

Episode any_episode(const HuntRequest& request, const std::vector<std::shared_ptr<const Level>>& levels,
                    std::size_t index) {
  Dice dice(request.seed, index);
  Episode episode{{{}, request.tuning, {}}, levels[index % levels.size()]};
  episode.script.start.position = episode.level->spawn;
  episode.script.start.facing = episode.level->spawn_facing;
  double heading = episode.script.start.facing;
  if (episode.level->is_open_ground()) {
    for (int move = 0; move < 7; ++move) episode.script.steps.push_back(any_move(dice, request.tuning, heading));
  } else {
    add_errands(episode, dice);
  }
  // Long enough for this preset to count as stuck.
  constexpr double kLongestStand = 120;  // s
  const std::string& patience = std::ranges::find(basic_expectations(), "stuck", &Expectation::label)->at_most;
  episode.script.steps.emplace_back().seconds =
      std::min(kLongestStand, std::ceil(evaluate(patience, {request.preset, 0, 0})) + 1);
  return episode;
}

Take play(const Episode& episode, const HuntRequest& request) {
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(episode.script);
  plan.tuning = request.tuning;
  plan.level = episode.level;
  plan.source.preset = request.preset;
  plan.followers = request.followers;
  return simulate(plan);
}

// Any fault, or only one with that label.
std::optional<Failure> fault_in(const Episode& episode, const HuntRequest& request, const std::string& label = "") {
  for (const Failure& failure : judge(play(episode, request), basic_expectations())) {
    if (label.empty() || failure.label == label) return failure;
  }
  return std::nullopt;
}

void end_at(Script& script, double time) {
  std::size_t kept = 0;
  for (; kept < script.steps.size() && time > 0; ++kept) {
    double& seconds = script.steps[kept].seconds;
    const double whole = seconds;
    seconds = std::min(seconds, std::ceil(time / kGrain) / std::round(1 / kGrain));
    time -= whole;
  }
  script.steps.resize(std::max<std::size_t>(1, kept));
}

// The boldest cuts first.
std::vector<Episode> simpler_than(const Episode& episode, const Take& take) {
  std::vector<Episode> all;
  const std::vector<ScriptStep>& steps = episode.script.steps;
  double time = ScriptedPlayer(episode.script).duration();
  for (std::size_t first = steps.size(); first-- > 1;) {
    time -= steps[first].seconds;
    Script& late = all.emplace_back(episode).script;
    late.steps.erase(late.steps.begin(), late.steps.begin() + static_cast<std::ptrdiff_t>(first));
    const PlayerFrame& there = take.frame(take.tick_at(time)).player;
    late.start.facing = std::round(there.facing);
    if (!episode.level->is_open_ground())
      late.start.position = {rounded(there.position.x, 0.01), rounded(there.position.y, 0.01)};
  }
  for (std::size_t index = 0; index < steps.size() && steps.size() > 1; ++index) {
    std::vector<ScriptStep>& fewer = all.emplace_back(episode).script.steps;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
  }
  for (const double share : {0.5, 0.85}) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
      const double seconds = rounded(steps[index].seconds * share, kGrain);
      if (seconds > 0 && seconds < steps[index].seconds)
        all.emplace_back(episode).script.steps[index].seconds = seconds;
    }
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    for (const auto flourish : {&ScriptStep::dash, &ScriptStep::weave_angle, &ScriptStep::curve}) {
      if (steps[index].*flourish != 0) all.emplace_back(episode).script.steps[index].*flourish = 0;
    }
  }
  return all;
}

// The first by index, whichever thread gets there first.
std::optional<std::pair<std::size_t, Failure>> first_fault(
    std::size_t count, double share, Job& job, const std::function<std::optional<Failure>(std::size_t)>& look) {
  std::vector<std::optional<Failure>> faults(count);
  std::atomic<std::size_t> known = count;
  job.for_each(count, share, [&](std::size_t index) {
    if (index > known) return;
    faults[index] = look(index);
    if (faults[index] && index < known) known = index;
  });
  for (std::size_t index = 0; index < count; ++index) {
    if (const std::optional<Failure>& fault = faults[index]) return std::pair(index, *fault);
  }
  return std::nullopt;
}

void shrink(Episode& episode, Failure& failure, const HuntRequest& request, Job& job) {
  constexpr double kAfterwards = 0.5;  // s, to see what became of it
  for (;;) {
    end_at(episode.script, failure.time + kAfterwards);
    const std::vector<Episode> simpler = simpler_than(episode, play(episode, request));
    const auto found = first_fault(simpler.size(), 0, job,
                                   [&](std::size_t index) { return fault_in(simpler[index], request, failure.label); });
    if (!found) return;
    episode = simpler[found->first];
    failure = found->second;
  }
}

std::vector<std::shared_ptr<const Level>> usual_levels() {
  const auto open = std::make_shared<Level>();
  std::vector<std::shared_ptr<const Level>> levels;
  for (const char* name : {"tavern", "dungeon", "town"}) {
    levels.insert(levels.end(), 3, open);
    levels.push_back(std::make_shared<Level>(open_level(name, {}, ignore_warning, shipped_levels()).level));
  }
  return levels;
}

}  // namespace

std::optional<Find> hunt(const HuntRequest& request, Job& job) {
  const std::vector<std::shared_ptr<const Level>> levels = request.levels.empty() ? usual_levels() : request.levels;
  auto found = first_fault(static_cast<std::size_t>(request.tries), 0.95, job,
                           [&](std::size_t index) { return fault_in(any_episode(request, levels, index), request); });
  if (!found) return std::nullopt;
  Episode episode = any_episode(request, levels, found->first);
  Failure& failure = found->second;
  const double found_seconds = failure.time;
  shrink(episode, failure, request, job);

  Json document{
      {"format", "kite-scenario"},
      {"version", 1},
      {"name", "Hunted: " + failure.label},
      {"notes", fmt::format("Found with seed {}. At {:.2f} s, {}.", request.seed, failure.time, failure.found)},
      {"followers", request.followers},
      {"player", script_to_json(episode.script)},
      {"expect", Json::array({"basics"})}};
  if (!episode.level->is_open_ground()) document["level"] = level_entry(*episode.level);
  document["preset"] = preset_to_json(request.preset);
  Take take = play(episode, request);
  take.title = document["name"].get<std::string>();
  return Find{failure, pretty(document), std::move(take), static_cast<int>(found->first) + 1, found_seconds};
}

}  // namespace kite::lab
