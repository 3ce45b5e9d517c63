// Where a map's author put the player.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab {

// In pixels, the likeliest first.
std::vector<Vec> marked_spawns(const LayeredMap& map);

}  // namespace kite::lab
