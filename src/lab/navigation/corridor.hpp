// Turns a taut line into a few straight legs.
#pragma once

#include "lab/navigation/obstacles.hpp"

namespace kite::lab::navigation {

// The corners of `line` that the disc cannot do without, less the start.
std::vector<Vec> cut_corners(const std::vector<Vec>& line, const Obstacles& obstacles, double radius);

}  // namespace kite::lab::navigation
