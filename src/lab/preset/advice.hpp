// Values that are each allowed, but cannot work together.
#pragma once

#include "lab/player/player_model.hpp"
#include "lab/preset/preset.hpp"

namespace kite::lab {

struct Advice {
  std::string key;  // the value to change first
  std::string text;
};

std::vector<Advice> advise(const Preset& preset, const PlayerTuning& player);

}  // namespace kite::lab
