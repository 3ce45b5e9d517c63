// Tiled's orthogonal maps, saved as TMX or JSON.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

// Tilesets and templates are looked for from `folder`.
LayeredMap read_map(std::string_view bytes, const Path& folder, const Warn& warn);

}  // namespace kite::lab::tiled
