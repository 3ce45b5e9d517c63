// What the player is about to do, for the reflexes: keep up an acceleration for so long, and then hold their velocity.
#pragma once

#include "follow/model/player.hpp"

namespace kite::follow {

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
