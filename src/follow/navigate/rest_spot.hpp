// Where to stand: as near the fan's slot as is free, in sight of the player, and out of doorways.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// On every beat. With no spot, a follower that is coming to rest walks on in file.
void keep_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground);
// For one who waits or leads, likewise.
void keep_ordered_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground);
// For a follower that appears, and so does not have to walk there.
void find_free_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground, Vec ideal);

}  // namespace kite::follow
