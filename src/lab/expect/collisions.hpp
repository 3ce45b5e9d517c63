// Touches between bodies, and which of them are the follower's fault.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

// 1 on each tick on which it comes to overlap the player, unless no body with its caps could have kept clear.
Series collisions(const Watched& run);
// How long it has overlapped the player or a friend while the player stood. Nothing excuses that for long.
Series seconds_overlapping(const Watched& run);

}  // namespace kite::lab
