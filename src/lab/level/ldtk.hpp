// LDtk projects: the IntGrid layers of every level, placed as in the editor's world view.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab {

// Separate level files are looked for from `folder`.
LayeredMap read_ldtk(std::string_view bytes, const Path& folder, const Warn& warn);

}  // namespace kite::lab
