// Whether a follower does as it was told. The orders are the commands of the take, and the level says if there is a
// way.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

// To the place of its last order; no reading if that names none.
Series goal_distance(const Watched& run);
// It has yet to get there and gets nowhere, though there is a way and, if it leads, the player keeps with it.
Series seconds_short_of_goal(const Watched& run);

}  // namespace kite::lab
