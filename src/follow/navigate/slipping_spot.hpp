// When a follower may pass inside the player's personal space, and where it makes for on the other side.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The player has backed it into a corner, alone or with more friends than fit, and stays.
bool is_cornered(const Follower& follower, const Beat& beat);
// Chooses a spot far enough out to leave room for those who come after.
void slip_out(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground);
bool has_slipped_out(const RestSpot& spot, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
