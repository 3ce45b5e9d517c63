#pragma once

#include "follow/model/world.hpp"

namespace kite::follow {

void step(World& world, double dt);

}  // namespace kite::follow
