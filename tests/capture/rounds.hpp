#pragma once

#include "support/capturing_game.hpp"

namespace kite::test {

// Walks, runs, turns and long rests in the open, for `seconds`.
inline Track rounds(double seconds, unsigned seed = 0) {
  Track track;
  Vec at{};
  double time = 0;
  track.add_row(0, time, at, NAN);
  for (unsigned leg = seed; time < seconds; ++leg) {
    const bool rests = leg % 5 == 4;
    const double length = rests ? 11 : 2.5 + leg % 3;
    if (!rests) at += direction(101.0 * leg) * length * (leg % 2 == 0 ? kWalk : kRun);
    track.add_row(0, time += length, at, NAN);
  }
  track.finish();
  return track;
}

}  // namespace kite::test
