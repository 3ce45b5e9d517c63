// Kite against itself: what it saves when there is less to do. Each prints its figures, in the open and among the
// level's walls, and gives the open ground's ratio for whole frames.
#pragma once

#include "lab/level/level.hpp"

namespace kite::bench {

// The cost of parties at rest, as a share of that of parties on the move.
double rest_against_moving(const lab::Level& level);
// The cost of a simulated second at 30 Hz, as a share of that at 60 Hz.
double half_rate_against_full(const lab::Level& level);

}  // namespace kite::bench
