// A navmesh that an engine wrote as OBJ, as a level.
#pragma once

#include "lab/level/level_file.hpp"

namespace kite::lab {

OpenedLevel import_navmesh(std::string_view bytes, const MeshOptions& options, const Warn& warn);

}  // namespace kite::lab
