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
// The same, within any of `floors`.
std::optional<Vec> find_roomy_spot(const Level& level, const std::vector<Polygon>& floors, double cell);
// The middle of the largest face of the mesh's largest island. Throws a UserError if no face covers any ground.
Place find_roomy_place(const NavMesh& mesh);

// In square metres of the floors' bounds, roughly.
struct Coverage {
  double walls = 0;
  std::vector<double> added;  // by each group in turn, to the walls and hazards
};
Coverage measure_coverage(const Level& level, const std::vector<std::vector<Polygon>>& groups,
                          const std::vector<Polygon>& floors, double cell);

}  // namespace kite::lab
