// From the options that both programs take to a run.
#pragma once

#include <optional>

#include "lab/expect/expectation.hpp"
#include "lab/level/level_file.hpp"
#include "lab/log/log_options.hpp"
#include "lab/player/player_path.hpp"
#include "lab/preset/preset_file.hpp"
#include "lab/run/runner.hpp"

namespace kite::lab {

struct Project;

// As typed. Empty text means not given.
struct RunOptions {
  std::string track;
  std::string scenario;
  std::string preset;
  std::vector<std::string> settings;  // KEY=VALUE
  std::string level;
  ImportOptions import;
  LogOptions log;
  std::optional<int> followers;
  double hz = kDefaultHz;
  std::string project{};
  std::string context{};  // of the project; its first by default
};

struct RunPlan {
  std::string title;
  std::unique_ptr<PlayerPath> path;  // null when neither a track nor a scenario was given
  PlayerTuning tuning;
  std::shared_ptr<const Level> level = std::make_shared<Level>();
  OtherGame game;
  PresetFile source;
  std::vector<PresetFile> member_sources;  // by follower, where each has its own; the first is `source`
  std::vector<std::string> member_names;   // by follower, in a project
  std::vector<Setting> scenario_settings;  // laid over the source
  std::vector<Setting> typed_settings;     // laid over those
  std::vector<Expectation> expectations;
  int followers = 1;
  double hz = kDefaultHz;

  Preset preset(int follower = 0) const;
  // A project's name for it, or else such as "Follower 0".
  std::string name_of(int follower) const;
  RunPlan copy() const;
  // Makes these members the followers, as they are in that context.
  void cast(const Project& project, std::size_t context, std::span<const std::size_t> members);
};

std::vector<Setting> parse_settings(const std::vector<std::string>& typed);
void check_hz(double hz);
// Reads and checks every file, so that nothing fails later.
RunPlan plan_run(const RunOptions& options, const Warn& warn);
// The same with a project that is open already. It gives the party, level and player where the options do not.
RunPlan plan_run(const RunOptions& options, const Project& project, const Warn& warn);
// The project's members who follow, by follower. A party that is larger than the project's repeats them.
std::vector<std::size_t> members_in(const RunOptions& options, const Project& project);

// A runner with the party in place, before tick 0.
Runner start_run(const PlayerFrame& start, double start_time, double hz, const PlayerTuning& tuning,
                 const Preset& preset, int followers, const std::shared_ptr<const Level>& level = nullptr,
                 const OtherGame& game = {});
// Runs the path's next tick, captions and orders included.
void step_along(Runner& runner, PlayerPath& path);
Take simulate(const RunPlan& plan, double unpacked_seconds = kUnpackedSeconds);
// Every gauge reads the whole take, so this keeps as many frames unpacked as the largest party would.
Take simulate_to_judge(const RunPlan& plan);

}  // namespace kite::lab
