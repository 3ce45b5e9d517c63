// A scripted player and a party, from a JSON file.
#pragma once

#include "lab/expect/expectation.hpp"
#include "lab/io/files.hpp"
#include "lab/player/recorded_path.hpp"
#include "lab/player/script.hpp"
#include "lab/preset/preset.hpp"

namespace kite::lab {

// A preset that a scenario names, or else holds.
struct ScenarioPreset {
  std::string file;  // a name, or a path from the scenario's folder
  Preset held;
};

struct Scenario {
  Path path;
  std::string name;
  std::string notes;
  int tour_place = 0;  // from 1; 0 when it is not in the tour
  int followers = 1;
  std::vector<ScenarioPreset> presets;      // none for whichever is in use, one for all, or one for each follower
  std::vector<Setting> settings;            // laid over the presets
  std::string level;                        // a name, or a path from the scenario's folder
  std::shared_ptr<const Level> held_level;  // with neither, open ground
  bool has_start = false;                   // without these, the player starts at the level's spawn
  bool has_facing = false;
  Script script;
  std::vector<TimedOrder> orders;
  std::optional<RecordedPath> recorded;  // in place of the script's steps
  std::vector<std::string> warnings;     // about what it holds
  double hz = kDefaultHz;
  std::vector<Expectation> expectations;
};

Path shipped_scenarios();
// A path, or a shipped scenario's name. Its player is `usual`, but for what the file gives.
Scenario open_scenario(const std::string& name_or_file, const PlayerTuning& usual = {});
// The tour's in its order, then the rest. One that cannot be read is left out, with a warning.
std::vector<Scenario> open_shipped_scenarios(const Warn& warn);

}  // namespace kite::lab
