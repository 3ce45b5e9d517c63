// The line from the player to what they attend to, which a follower leaves clear.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// m that its centre keeps from the line.
double room_for_attention(const Follower& follower);
// m from the line; kNever if there is none.
double distance_from_attention(Vec place, const Beat& beat);
// The nearest place to `slot` that is clear of it, on the side where the follower is.
Vec clear_of_attention(Vec slot, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
