// Putting a follower somewhere without its walking there, which starts every layer afresh.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// In its rest slot, or in step with a party on the move.
void place_newcomer(Follower& follower, const Beat& beat, const Ground& ground);
void warp(Follower& follower, const Beat& beat, const Ground& ground);
// After a wall is built on top of it, or its body grows.
void step_out_of_walls(Follower& follower, const Beat& beat, const Ground& ground);
// After the level changes, or from a save that holds no plans.
void forget_plans(Follower& follower, const Party& party);

}  // namespace kite::follow
