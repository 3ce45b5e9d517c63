// The grid maps of the Moving AI pathfinding benchmarks.
#pragma once

#include <string_view>

#include "lab/level/level.hpp"

namespace kite::lab {

// `cell_size` is in metres.
Level read_moving_ai(std::string_view bytes, double cell_size);

}  // namespace kite::lab
