// The delayed channel: speed, direction and facing all reach the follower τ late.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// The player at `time`, or at the floor if that is later.
Snapshot recall(const Player& player, const Snapshot& floor, double time);
void perceive(Perception& view, const Follower& follower, const Beat& beat);
// Drops the delay, which then builds up again from this look.
void look_now(Perception& view, const Snapshot& live);

}  // namespace kite::follow
