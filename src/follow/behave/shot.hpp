// camera.avoid: the shot is a lane from the camera through the player, and on ahead of them.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// The nearest place to `slot` that is out of it.
Vec out_of_the_shot(Vec slot, const Follower& follower, const Beat& beat);
// m/s aside, with which a body that is in it makes for the side that `slot` is on.
Vec way_out_of_the_shot(Vec slot, const Follower& follower, const Beat& beat);
bool is_in_the_shot(const Follower& follower, const Beat& beat);

}  // namespace kite::follow
