// Retracing the player's path, for style.route = trail.
#pragma once

#include "follow/navigate/pace.hpp"

namespace kite::follow {

void advance_on_trail(Lane& lane, const Follower& follower, const Beat& beat);
Vec walk_trail(const Follower& follower, const Beat& beat, const Effort& effort);

}  // namespace kite::follow
