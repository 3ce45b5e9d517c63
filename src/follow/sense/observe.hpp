// The real-time channel: what the player is truly doing, and the history that followers read τ late.
#pragma once

#include "follow/model/player.hpp"

namespace kite::follow {

void start_observing(Player& player, const Pose& pose, double now);
// Once for each step, which runs from `start` to `end`. Gives whether a glance fell in it.
bool observe(Player& player, const Pose& pose, double start, double end);
// The player at a moment within that step. A jump is not spread out.
Snapshot live_at(const Player& player, double time);

}  // namespace kite::follow
