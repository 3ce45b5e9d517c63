#pragma once

#include "lab/level/level.hpp"

namespace kite::bench {

// Prints what a rolling history adds to a frame, and gives the ratio for one party in the open.
double history_on_against_off(const lab::Level& level);

}  // namespace kite::bench
