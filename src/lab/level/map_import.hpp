// From a Tiled or LDtk map to a level.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab {

// Chooses the walls, and turns pixels into metres. Throws, listing the choices, if a term of the rule matches nothing,
// or if there is no rule and nothing to guess from.
OpenedLevel to_level(const LayeredMap& map, const ImportOptions& options, const Warn& warn);

}  // namespace kite::lab
