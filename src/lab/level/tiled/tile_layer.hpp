// A grid of tiles, finite or in chunks.
#pragma once

#include "lab/level/tiled/tileset.hpp"

namespace kite::lab::tiled {

// Gives `layer` its items and their shapes. Gives back the block of cells that it covers, if it has any tiles.
std::optional<Box> read_tile_layer(const JsonObject& json, const Tilesets& tilesets, const Context& context,
                                   MapLayer& layer);

}  // namespace kite::lab::tiled
