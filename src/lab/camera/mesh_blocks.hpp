// Floors, stairs, walls and railings for a navmesh, which itself says only where a body's centre may go.
#pragma once

#include "lab/camera/block.hpp"

namespace kite::lab {

std::vector<Block> mesh_blocks(const Level& level);

}  // namespace kite::lab
