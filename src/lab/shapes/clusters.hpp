// Shapes that are nowhere near each other can be worked on apart.
#pragma once

#include <cstdint>
#include <vector>

#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {

// The boxes' numbers, in groups. No box meets one of another group.
std::vector<std::vector<std::uint32_t>> clusters_of(const std::vector<Box>& boxes);

}  // namespace kite::lab::navigation
