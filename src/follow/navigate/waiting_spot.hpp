// Where a leader waits: ahead on the route, in sight of the player, and out of doorways.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

void choose_waiting_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
