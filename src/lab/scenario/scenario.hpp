// A scripted player and a party, from a JSON file.
#pragma once

#include "lab/io/files.hpp"
#include "lab/player/script.hpp"
#include "lab/preset/preset.hpp"

namespace kite::lab {

struct Scenario {
  Path path;
  std::string name;
  std::string notes;
  int tour_place = 0;  // from 1; 0 when it is not in the tour
  int followers = 1;
  std::string preset;             // a name, or a path from the scenario's folder; empty for whichever is in use
  std::vector<Setting> settings;  // laid over the preset
  std::string level;              // like the preset; empty for open ground
  bool has_start = false;         // without these, the player starts at the level's spawn
  bool has_facing = false;
  Script script;
};

Path shipped_scenarios();
// A path, or a shipped scenario's name.
Scenario open_scenario(const std::string& name_or_file);
// The tour's in its order, then the rest. One that cannot be read is left out, with a warning.
std::vector<Scenario> open_shipped_scenarios(const Warn& warn);

}  // namespace kite::lab
