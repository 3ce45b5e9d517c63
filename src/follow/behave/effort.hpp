// Effort follows need: the player's pace, its own, and how far it has fallen behind.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// From 0, a stroll, to 1. `pace` is the m/s that it has to keep up with.
double effort_for(const Follower& follower, const Beat& beat, double pace);

}  // namespace kite::follow
