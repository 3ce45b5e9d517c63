// Which way the body turns.
#pragma once

#include "follow/model/follower.hpp"

namespace kite::follow {

// Degrees.
double facing_for(const Follower& follower, Vec wanted, Vec acceleration);

}  // namespace kite::follow
