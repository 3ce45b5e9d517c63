// Games report a player who trembles, sways, or moves only when physics or the network updates. None of that is travel.
#pragma once

#include "follow/model/player.hpp"

namespace kite::follow {

// s since the last pose that was news: the step, unless poses are being held.
double news_interval(const PoseFilter& filter, double now, double dt);
// Where the player is and how fast they travel. Clean poses come through unchanged.
Tracker clean_pose(PoseFilter& filter, Vec reported, double now, double dt, double radius);
// After a jump, which says nothing of speed or noise.
void restart_filter(PoseFilter& filter, Tracker state, double now);

}  // namespace kite::follow
