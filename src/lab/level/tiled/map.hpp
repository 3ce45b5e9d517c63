// Tiled's maps, saved as TMX or JSON.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

// Tilesets, templates and the project are looked for from `folder`.
LayeredMap read_map(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn);

}  // namespace kite::lab::tiled
