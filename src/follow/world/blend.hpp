// Changing preset in play, without a jolt.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

void begin_blend(World& world, Follower& follower, const Parameters& target, double seconds);
// At the start of each step, for a follower whose blend is on.
void advance_blend(World& world, Follower& follower, double dt);

}  // namespace kite::follow
