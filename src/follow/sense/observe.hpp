// The real-time channel: what the player is truly doing, and the history that followers read τ late.
#pragma once

#include "follow/model/player.hpp"

namespace kite::follow {

void start_observing(Player& player, const Pose& pose, double now);
// Once for each step, which runs from `start` to `end`. Gives whether a glance fell in it.
bool observe(Player& player, const Pose& pose, double start, double end);
// The player at a moment within that step. A jump is not spread out.
Snapshot live_at(const Player& player, double time);

// What the player is expected to do: keep up this acceleration for so long, and then hold their velocity.
struct Manoeuvre {
  Vec acceleration{};
  double seconds = 0;

  Vec change() const { return acceleration * seconds; }
  // How far it has moved them off their present course by then.
  Vec drift(double time) const {
    const double spent = std::min(time, seconds);
    return acceleration * (spent * (time - 0.5 * spent));
  }
};
Manoeuvre manoeuvre_of(const Player& player);

}  // namespace kite::follow
