// Lets the same cases run with something other than the navigator answering the library's questions about walls.
#pragma once

#include "lab/level/level.hpp"

namespace kite::test {

// The player keeps between `low` and `high`. The answers are good until the next call.
using OtherGround = kite_ground (*)(const lab::Level& level, lab::Vec low, lab::Vec high, double body_radius);

// Play and run_track use it if it is set.
inline OtherGround other_ground = nullptr;

}  // namespace kite::test
