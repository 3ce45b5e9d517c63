// Whether a body could have kept clear of the player. It is worked out from positions, walls and the preset's sizes and
// caps, and never from what the follower says of itself.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

// Whether, from its place and velocity on tick `first`, a hard push in any one direction keeps it clear until `last`.
bool could_dodge(const Watched& run, std::size_t first, std::size_t last);
// Whether the player shuts it into a pocket too small for the party to stand in, so that the only way out is past them.
bool is_cornered(const Watched& run, std::size_t tick);

}  // namespace kite::lab
