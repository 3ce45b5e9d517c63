// Ladders and jumps, which the game plays out with a body that Kite lends it.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/move/own_body.hpp"
#include "follow/world/world.hpp"

namespace kite::follow {

// Lends the body, if the follower stands at its link and its turn has come. Gives whether it did.
bool offer_link(World& world, Follower& follower, const Beat& beat, const Ground& ground);
void take_back(World& world, Follower& follower, const Stance& landed);

}  // namespace kite::follow
