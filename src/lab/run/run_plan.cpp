#include "lab/run/run_plan.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/player/track.hpp"
#include "lab/project/project.hpp"
#include "lab/scenario/scenario.hpp"

namespace kite::lab {
namespace {

std::shared_ptr<const Level> read_level(const std::string& name, const ImportOptions& import, const Warn& warn,
                                        const Path& base) {
  OpenedLevel opened = open_level(name, import, warn, base);
  if (!opened.sources.empty() && import.walls.empty()) warn(opened.report);  // the walls were a guess
  return std::make_shared<Level>(std::move(opened.level));
}

void check_presets(const RunPlan& plan) {
  plan.preset();
  for (std::size_t member = 1; member < plan.member_sources.size(); ++member) plan.preset(static_cast<int>(member));
}

PresetFile open_scenario_preset(const Scenario& scenario, const ScenarioPreset& preset, const Warn& warn) {
  if (!preset.file.empty())
    return within("preset", [&] { return open_preset(preset.file, warn, scenario.path.parent_path()); });
  // It has no file of its own, so it counts as made from the default, and saving it cannot replace the scenario.
  return {shipped_presets() / "default.json", preset.held, {}, {}};
}

void plan_scenario(RunPlan& plan, const RunOptions& options, const Warn& warn) {
  Scenario scenario = open_scenario(options.scenario, plan.tuning);
  const bool has_party = !plan.member_names.empty();  // a project's
  for (const std::string& warning : scenario.warnings) warn(to_text(scenario.path) + ": " + warning);
  within(to_text(scenario.path), [&] {
    if (options.preset.empty() && !has_party && !scenario.presets.empty()) {
      std::vector<PresetFile> sources;
      sources.reserve(scenario.presets.size());
      for (const ScenarioPreset& preset : scenario.presets)
        sources.push_back(open_scenario_preset(scenario, preset, warn));
      plan.source = sources.front();
      if (sources.size() > 1) plan.member_sources = std::move(sources);
    }
    // A path heeds no walls, so it keeps the ground that it was recorded on.
    if (options.level.empty() && scenario.recorded) plan.level = std::make_shared<Level>();
    if (options.level.empty() && scenario.held_level) plan.level = scenario.held_level;
    if (options.level.empty() && !scenario.level.empty()) {
      plan.level = within(
          "level", [&] { return read_level(scenario.level, options.import, warn, scenario.path.parent_path()); });
    }
    plan.scenario_settings = scenario.settings;
    within("set", [&] { check_presets(plan); });
  });
  for (const Setting& held : scenario.settings) {
    if (options.preset.empty() || plan.source.preset.get(held.key) == held.value) continue;
    warn(tr("{} sets {} to {} over the preset's value; --set can change it", options.scenario, held.key,
            parameter(held.key).format(held.value)));
  }
  if (!scenario.has_start) {
    scenario.script.start.position = plan.level->spawn;
    if (!scenario.has_facing) scenario.script.start.facing = plan.level->spawn_facing;
  }
  if (!scenario.script.start.has_height) scenario.script.start.height = plan.level->spawn_height;
  plan.title = scenario.name;
  plan.expectations = scenario.expectations;
  if (options.hz == kDefaultHz) plan.hz = scenario.hz;
  plan.tuning = scenario.script.tuning;
  if (!has_party) plan.followers = scenario.followers;
  if (scenario.recorded) {
    plan.path = std::make_unique<RecordedPath>(std::move(*scenario.recorded));
  } else {
    plan.path = std::make_unique<ScriptedPlayer>(std::move(scenario.script));
  }
  plan.path->orders = std::move(scenario.orders);
  for (const TimedOrder& timed : plan.path->orders) {
    const int followers = options.followers.value_or(plan.followers);
    if (timed.order.follower >= followers) {
      throw UserError(tr("{}: the order at {:g} s is for follower {}, and the party's are 0 to {}; add more followers",
                         to_text(scenario.path), timed.at, timed.order.follower, followers - 1));
    }
    if (timed.at > plan.path->duration())
      warn(tr("{}: the order at {:g} s comes after the run's end, at {:g} s", to_text(scenario.path), timed.at,
              plan.path->duration()));
  }
}

void check_options(const RunOptions& options) {
  check_hz(options.hz);
  if (options.followers && (*options.followers < 1 || *options.followers > KITE_MAX_FOLLOWERS)) {
    throw UserError(
        fmt::format("--followers is {}; it should be from 1 to {}", *options.followers, int{KITE_MAX_FOLLOWERS}));
  }
  if (!options.track.empty() && !options.scenario.empty()) throw UserError(tr("give --track or --scenario, not both"));
}

// Lays the options, but for the preset, over what the plan has so far.
RunPlan with_options(RunPlan plan, const RunOptions& options, const Warn& warn) {
  plan.hz = options.hz;
  if (!options.level.empty()) plan.level = read_level(options.level, options.import, warn, {});
  if (!options.scenario.empty()) plan_scenario(plan, options, warn);
  plan.followers = options.followers.value_or(plan.followers);
  plan.typed_settings = parse_settings(options.settings);
  within("--set", [&] { check_presets(plan); });
  if (!options.track.empty()) {
    plan.title = to_text(to_path(options.track).filename());
    LogOptions log = options.log;
    log.has_storeys = log.has_storeys || plan.level->has_mesh();
    plan.path = open_track(to_path(options.track), log, warn);
  }
  return plan;
}

// Gives those that are due, and shows the player whoever was last told to lead.
void give_orders(Runner& runner, PlayerPath& path) {
  const Take& take = runner.take();
  int leader = -1;
  for (const TimedOrder& timed : path.orders) {
    if (timed.tick(take.hz) > take.size()) break;
    // A designer may have removed it while the scenario plays.
    if (!runner.setup().presets.contains(timed.order.follower)) continue;
    if (timed.tick(take.hz) == take.size()) runner.command(timed.order);
    if (timed.order.kind == KITE_ORDER_LEAD) leader = timed.order.follower;
  }
  const FollowerFrame* seen = leader < 0 ? nullptr : take.frame(take.last_tick()).find(leader);
  path.watch(
      seen == nullptr || seen->follows()
          ? std::nullopt
          : std::optional(Guide{seen->place(), seen->velocity(), to_place(seen->why.goal), seen->why.min_distance}));
}

}  // namespace

Preset RunPlan::preset(int follower) const {
  const auto member = static_cast<std::size_t>(follower);
  Preset preset = (member < member_sources.size() ? member_sources[member] : source).preset;
  preset.set(scenario_settings);
  preset.set(typed_settings);
  return preset;
}

std::string RunPlan::name_of(int follower) const {
  const auto index = static_cast<std::size_t>(follower);
  return index < member_names.size() ? member_names[index] : fmt::format("Follower {}", follower);
}

RunPlan RunPlan::copy() const {
  return {title,
          path ? path->copy() : nullptr,
          tuning,
          level,
          game,
          source,
          member_sources,
          member_names,
          scenario_settings,
          typed_settings,
          expectations,
          followers,
          hz};
}

void RunPlan::cast(const Project& project, std::size_t context, std::span<const std::size_t> members) {
  member_sources.clear();
  member_names.clear();
  for (const std::size_t member : members) {
    member_sources.emplace_back(project.party.at(member).source).preset = project.preset(member, context);
    member_names.push_back(project.party[member].name);
  }
  source = member_sources.at(0);
  followers = static_cast<int>(members.size());
}

std::vector<Setting> parse_settings(const std::vector<std::string>& typed) {
  std::vector<Setting> settings;
  settings.reserve(typed.size());
  for (const std::string& one : typed) settings.push_back(within("--set " + one, [&] { return parse_setting(one); }));
  return settings;
}

void check_hz(double hz) {
  if (!(hz >= kMinHz && hz <= kMaxHz))
    throw UserError(fmt::format("--hz is {}; it should be from {} to {}", hz, kMinHz, kMaxHz));
}

RunPlan plan_run(const RunOptions& options, const Warn& warn) {
  if (!options.project.empty()) return plan_run(options, open_project(to_path(options.project), warn), warn);
  if (!options.context.empty()) throw UserError("--context names one of a project's contexts; give --project FILE too");
  check_options(options);
  RunPlan plan;
  if (!options.preset.empty()) plan.source = open_preset(options.preset, warn);
  return with_options(std::move(plan), options, warn);
}

RunPlan plan_run(const RunOptions& options, const Project& project, const Warn& warn) {
  check_options(options);
  const std::size_t context =
      options.context.empty() ? 0 : within("--context", [&] { return project.context_named(options.context); });
  RunPlan plan;
  plan.cast(with_preset(project, options.preset, warn), context, members_in(options, project));
  plan.level = project.level;
  plan.tuning = project.player;
  return with_options(std::move(plan), options, warn);
}

std::vector<std::size_t> members_in(const RunOptions& options, const Project& project) {
  std::vector<std::size_t> members(options.followers ? static_cast<std::size_t>(*options.followers)
                                                     : project.party.size());
  for (std::size_t follower = 0; follower < members.size(); ++follower)
    members[follower] = follower % project.party.size();
  return members;
}

Runner start_run(const PlayerFrame& start, double start_time, double hz, const PlayerTuning& tuning,
                 const Preset& preset, int followers, const std::shared_ptr<const Level>& level,
                 const OtherGame& game) {
  Runner runner(start, hz, start_time, game);
  runner.command(SetPlayer{tuning});
  if (level && *level != Level()) runner.command(SetLevel{level});
  for (int follower = 0; follower < followers; ++follower) runner.command(AddFollower{follower, preset});
  return runner;
}

void step_along(Runner& runner, PlayerPath& path) {
  path.move_in(runner.navigator());
  give_orders(runner, path);
  const PlayerFrame player = path.frame(runner.take().size(), runner.take().hz);
  if (std::string caption = path.caption(); caption != runner.setup().caption)
    runner.command(ShowCaption{std::move(caption)});
  runner.step(player);
}

Take simulate(const RunPlan& plan, double unpacked_seconds) {
  PlayerPath& path = *plan.path;
  Runner runner =
      start_run(path.frame(0, plan.hz), path.start_time(), plan.hz, plan.tuning, {}, 0, plan.level, plan.game);
  for (int follower = 0; follower < plan.followers; ++follower)
    runner.command(AddFollower{follower, plan.preset(follower)});
  runner.take().title = plan.title;
  runner.take().unpacked_seconds = unpacked_seconds;
  const std::size_t last_tick = path.last_tick(plan.hz);
  while (runner.take().size() <= last_tick) step_along(runner, path);
  return std::move(runner.take());
}

Take simulate_to_judge(const RunPlan& plan) {
  return simulate(plan, kUnpackedSeconds * int{KITE_MAX_FOLLOWERS} / std::max(1, plan.followers));
}

}  // namespace kite::lab
