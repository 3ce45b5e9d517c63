#pragma once

#include <functional>

#include "lab/navigation/navigator.hpp"

namespace kite::lab {

// The library's three questions about walls, answered by a navigator, which must outlive their use.
kite_ground ground_queries(Navigator* navigator);

// Other answers about a level, such as a navmesh's. They must stay good for as long as the run is in that level.
using GroundSource = std::function<kite_ground(const Level&)>;

}  // namespace kite::lab
