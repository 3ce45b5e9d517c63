// Which of a map's items are walls and hazards, going by their marks.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab {

enum class Role : std::uint8_t { kNone, kWall, kHazard };
using Roles = std::vector<std::vector<Role>>;  // by layer and item

// There may be no walls among them.
Roles guess_roles(const LayeredMap& map);
// Whether there was anything to go by, if only an empty layer that is named for walls.
bool names_any_walls(const LayeredMap& map, const Roles& roles);
// Whether a designer might well expect it to be a wall, though nothing says that it is.
bool looks_solid(const MapLayer& layer, const MapItem& item);

}  // namespace kite::lab
