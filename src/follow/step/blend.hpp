// Changing preset in play, without a jolt.
#pragma once

#include "follow/model/world.hpp"

namespace kite::follow {

void begin_blend(World& world, Follower& follower, const Parameters& target, double seconds);
// Before each slice of a step, for a follower whose blend is on.
void advance_blend(World& world, Follower& follower, double now, double dt);

}  // namespace kite::follow
