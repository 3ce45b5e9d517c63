// The layers of one LDtk level.
#pragma once

#include "lab/level/layered_map.hpp"
#include "lab/level/ldtk/definitions.hpp"

namespace kite::lab::ldtk {

// From the level's top left corner. Its path is its own name alone.
MapLayer read_layer(const JsonObject& json, const Definitions& definitions, MapBudget& budget);

}  // namespace kite::lab::ldtk
