// Decide seldom, move always.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

void step(World& world, double dt);

}  // namespace kite::follow
