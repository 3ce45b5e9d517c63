// The orders in a hunt's runs.
#pragma once

#include "lab/dice.hpp"
#include "lab/search/episode.hpp"

namespace kite::lab {

// To the first follower, at any moment of the episode. Two in three end in an escort, with time enough to get there.
void add_orders(Episode& episode, Dice& dice, double body_radius, double last_stand);

}  // namespace kite::lab
