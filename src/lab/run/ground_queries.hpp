#pragma once

#include <functional>

#include "lab/navigation/navigator.hpp"

namespace kite::lab {

// The library's three questions about walls, answered by a navigator, which must outlive their use.
kite_ground ground_queries(Navigator* navigator);
kite_terrain terrain_queries(Terrain* terrain);

// What a test puts in the lab's place, to stand for a game. Any may be empty, and a take records none of it.
struct OtherGame {
  // Other answers about a level, such as a navmesh's. They must stay good for as long as the run is in that level.
  std::function<kite_ground(const Level&)> ground;
  std::function<kite_terrain()> terrain;
  // Gives where its own controller takes a body in `dt`.
  std::function<kite_body(const kite_body& before, const kite_body& wanted, double dt)> move_body;
};

}  // namespace kite::lab
