// Decide seldom, move always.
#pragma once

#include "follow/world/decide.hpp"

namespace kite::follow {

// A step of one party, once its player has been observed.
struct Span {
  double start;
  double dt;
  bool has_looked;  // a glance fell in it
  bool was_moving;  // the player, before it
};

// Its beats, and the moves between them.
void play(const Stage& stage, Party& party, const Span& span);
void step(World& world, double dt);

}  // namespace kite::follow
