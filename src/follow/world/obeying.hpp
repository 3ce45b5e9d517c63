// The first half of a beat, for a follower with an order: taking it up, finding the way, and choosing a state.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

void obey(Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
