// Where a restless follower goes: to a point of interest if one is near, and never across the player's view.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

void choose_pottering_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
