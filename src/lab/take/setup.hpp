// What the commands so far add up to.
#pragma once

#include <map>

#include "lab/take/command.hpp"

namespace kite::lab {

struct Setup {
  std::map<int, Preset> presets;  // by follower
  PlayerTuning tuning;
  std::shared_ptr<const Level> level = std::make_shared<Level>();
  std::string caption;

  // Throws a UserError, and changes nothing, if the action does not fit.
  void apply(const Action& action);
};

}  // namespace kite::lab
