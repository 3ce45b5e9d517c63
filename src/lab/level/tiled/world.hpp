// Tiled's .world files, which lay several maps out side by side.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

// As one map. The maps are looked for from `folder`.
LayeredMap read_world(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn);

}  // namespace kite::lab::tiled
