// Turns a corridor of triangles into a few straight legs.
#pragma once

#include "lab/navigation/mesh.hpp"
#include "lab/navigation/obstacles.hpp"

namespace kite::lab::navigation {

// The shortest line through the portals, with both its ends.
std::vector<Vec> pull_taut(Vec start, std::vector<Portal> portals, Vec end);
// The corners of `line` that the disc cannot do without, less the start.
std::vector<Vec> cut_corners(const std::vector<Vec>& line, const Obstacles& obstacles, double radius);

}  // namespace kite::lab::navigation
