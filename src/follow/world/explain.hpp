#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

// What it decided at its last beat, brought up to the present.
kite_explanation explain(const World& world, const Follower& follower);

}  // namespace kite::follow
