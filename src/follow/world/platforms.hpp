// Ships, carts and lifts. A party's frame moves with its player's ground.
#pragma once

#include "follow/model/party.hpp"
#include "follow/navigate/level.hpp"

namespace kite::follow {

// At the start of a step: moves the frame on, with any member who stands on other ground, and puts the pose in it.
// The place of each order goes with the ground that it is on.
void ride(Party& party, const Level& level, double dt);
// Moves its body, its order and its plans for getting about.
void shift_follower(Follower& follower, const Frame& shift);
bool is_on_the_move(const Party& party);

}  // namespace kite::follow
