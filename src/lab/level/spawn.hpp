// Finding the player somewhere to stand.
#pragma once

#include <optional>

#include "lab/level/cell_grid.hpp"

namespace kite::lab {

bool encloses(const Polygon& polygon, Vec spot);
// Whether a body fits at `spot`, clear of walls and hazards.
bool is_free_ground(const Level& level, Vec spot);

// The roomiest spot in the largest open region of `area`, if any of it is open. `cell` is the size of a tile, in
// metres.
std::optional<Vec> find_roomy_spot(const Level& level, const Box& area, double cell);
// The middle of the largest face of the mesh's largest island. Throws a UserError if no face covers any ground.
Place find_roomy_place(const NavMesh& mesh);

}  // namespace kite::lab
