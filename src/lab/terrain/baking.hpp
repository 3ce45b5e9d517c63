// Navmeshes for what a level gives as outlines: flat ground, and platforms' decks.
#pragma once

#include "lab/level/level.hpp"

namespace kite::lab::terrain {

// The level's own, or else its flat ground less its walls, hazards and bystanders.
NavMesh fixed_mesh(const Level& level);
// Inside the deck's rail, at the height of 0.
NavMesh deck_mesh(const Polygon& deck, double radius);
// Adds a deck that lies at rest, with a way aboard wherever it touches the mesh's floor.
void dock(NavMesh& mesh, const Polygon& deck, double height);

}  // namespace kite::lab::terrain
