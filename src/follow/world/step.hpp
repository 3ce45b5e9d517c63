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
// The seconds that a step asked for `dt` plays. Below a microsecond, a velocity cannot be told from rounding.
inline double length_of_step(double dt) { return dt < 1e-6 ? 0 : std::min(dt, 1.0); }
// `dt` is such a length.
void step(World& world, double dt);

}  // namespace kite::follow
