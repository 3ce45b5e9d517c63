// A follower that is larger than its player, such as a horse, waits by the door that they went in at. The reachable
// point nearest to them would take it round and round the building.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// While it is shut out, this sets the way. `could_follow` is whether its body fits the goal's latest move.
void mind_threshold(Threshold& threshold, Way& way, const Follower& follower, const Beat& beat, const Ground& ground,
                    bool could_follow);

}  // namespace kite::follow
