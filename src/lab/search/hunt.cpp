#include "lab/search/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/check/clip.hpp"
#include "lab/expect/formula.hpp"
#include "lab/search/episode.hpp"

namespace kite::lab {
namespace {

// Long enough for this preset to count as stuck.
double last_stand(const Preset& preset) {
  constexpr double kLongestStand = 120;  // s
  const std::string& patience = std::ranges::find(basic_expectations(), "stuck", &Expectation::label)->at_most;
  return std::min(kLongestStand, std::ceil(evaluate(patience, {preset, 0, 0})) + 1);
}

Take play(const Episode& episode, const HuntRequest& request) {
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(episode.script);
  plan.path->orders = episode.orders;
  plan.tuning = request.tuning;
  plan.level = episode.level;
  plan.source.preset = request.preset;
  for (const Preset& member : request.party) plan.member_sources.emplace_back().preset = member;
  plan.followers = request.followers;
  return simulate_to_judge(plan);
}

// Any fault, or only one with that label.
std::optional<Failure> fault_in(const Episode& episode, const HuntRequest& request, const std::string& label = "") {
  std::vector<Expectation> expectations = basic_expectations();
  expectations.insert(expectations.end(), request.checks.begin(), request.checks.end());
  for (const Failure& failure : judge(play(episode, request), expectations)) {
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
      late.start.put_at(
          {{rounded(there.position.x, 0.01), rounded(there.position.y, 0.01)}, rounded(there.height, 0.01)});
  }
  for (std::size_t index = 0; index < steps.size() && steps.size() > 1; ++index) {
    std::vector<ScriptStep>& fewer = all.emplace_back(episode).script.steps;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
  }
  // One that leads is what the player follows.
  for (std::size_t index = 0; index < episode.orders.size() && episode.orders[index].order.kind != KITE_ORDER_LEAD;
       ++index) {
    std::vector<TimedOrder>& fewer = all.emplace_back(episode).orders;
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
    for (const auto flourish : {&ScriptStep::dash, &ScriptStep::weave_angle, &ScriptStep::curve, &ScriptStep::sway}) {
      if (steps[index].*flourish != 0) all.emplace_back(episode).script.steps[index].*flourish = 0;
    }
    if (steps[index].facing) all.emplace_back(episode).script.steps[index].facing.reset();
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
  const double latest = failure.time;
  for (;;) {
    end_at(episode.script, failure.time + kAfterwards);
    const std::vector<Episode> simpler = simpler_than(episode, play(episode, request));
    const auto found = first_fault(simpler.size(), 0, job, [&](std::size_t index) {
      const std::optional<Failure> fault = fault_in(simpler[index], request, failure.label);
      return fault && fault->time <= latest ? fault : std::nullopt;
    });
    if (!found) return;
    episode = simpler[found->first];
    failure = found->second;
  }
}

struct Shrunk {
  Episode episode;
  Failure failure;
  std::size_t index;     // of its try
  double found_seconds;  // into that
};

std::optional<Shrunk> next_find(const Episodes& episodes, std::size_t first, const std::string& label,
                                const HuntRequest& request, Job& job) {
  const auto found = first_fault(
      static_cast<std::size_t>(request.tries) - first, first == 0 ? 0.95 : 0, job,
      [&](std::size_t index) { return fault_in(episodes.make(request.seed, first + index), request, label); });
  if (!found) return std::nullopt;
  Shrunk find{episodes.make(request.seed, first + found->first), found->second, first + found->first,
              found->second.time};
  shrink(find.episode, find.failure, request, job);
  return find;
}

// A clip that stays long is hard to learn from, so a few more finds of its kind get their chance.
std::optional<Shrunk> shortest_find(const Episodes& episodes, const HuntRequest& request, Job& job) {
  constexpr double kShortEnough = 10;  // s
  constexpr int kMoreFinds = 3;
  const std::optional<Shrunk> first = next_find(episodes, 0, "", request, job);
  if (!first) return std::nullopt;
  Shrunk shortest = *first;
  std::size_t last = shortest.index;
  for (int more = 0; more < kMoreFinds && shortest.failure.time >= kShortEnough; ++more) {
    const std::optional<Shrunk> next = next_find(episodes, last + 1, shortest.failure.label, request, job);
    if (!next) break;
    last = next->index;
    if (next->failure.time < shortest.failure.time) shortest = *next;
  }
  return shortest;
}

}  // namespace

std::optional<Find> hunt(const HuntRequest& request, Job& job) {
  double radius = 0;
  double stand = 0;
  for (const Preset& member : request.party.empty() ? std::vector{request.preset} : request.party) {
    radius = std::max(radius, member.get("distance.body_radius"));
    stand = std::max(stand, last_stand(member));
  }
  const Episodes episodes(request.levels, request.tuning, radius, stand);
  const std::optional<Shrunk> found = shortest_find(episodes, request, job);
  if (!found) return std::nullopt;
  const auto& [episode, failure, index, found_seconds] = *found;

  Json document{
      {"format", "kite-scenario"},
      {"version", 1},
      {"name", "Hunted: " + failure.label},
      {"notes", fmt::format("Found with seed {}. At {:.2f} s, {}.", request.seed, failure.time, failure.found)},
      {"followers", request.followers},
      {"player", script_to_json(episode.script)},
      {"expect", Json::array({"basics"})}};
  if (!episode.level->is_open_ground()) document["level"] = level_entry(*episode.level);
  std::vector<TimedOrder> orders = episode.orders;
  const double end = ScriptedPlayer(episode.script).duration();
  const bool is_followed =
      std::ranges::any_of(episode.script.steps, [](const ScriptStep& step) { return step.follows.has_value(); });
  std::erase_if(orders, [&](const TimedOrder& timed) { return timed.at > end && !is_followed; });
  if (!orders.empty()) document["orders"] = orders_to_json(orders);
  for (const Expectation& check : request.checks) document["expect"].push_back(expectation_to_json(check));
  if (request.party.empty()) document["preset"] = preset_to_json(request.preset);
  for (const Preset& member : request.party) document["presets"].push_back(preset_to_json(member));
  Take take = play(episode, request);
  take.title = document["name"].get<std::string>();
  return Find{failure, pretty(document), std::move(take), static_cast<int>(index) + 1, found_seconds};
}

}  // namespace kite::lab
