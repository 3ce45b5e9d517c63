// LDtk projects: the layers of every level, placed as in the editor's world view.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab::ldtk {

// Separate level files are looked for from `folder`.
LayeredMap read_project(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn);

}  // namespace kite::lab::ldtk
