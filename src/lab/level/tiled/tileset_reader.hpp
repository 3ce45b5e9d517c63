// Reading a tileset's document.
#pragma once

#include "lab/level/tiled/tileset.hpp"

namespace kite::lab::tiled {

// Templates among its collision shapes are looked for from `folder`.
Tileset read_tileset(const JsonObject& json, const Path& folder, const Context& context);

}  // namespace kite::lab::tiled
