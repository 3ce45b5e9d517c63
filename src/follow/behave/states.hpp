// The article's state machine. States change intent and effort; only a warp changes position or velocity.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void enter_state(Mind& mind, const Follower& follower, const Beat& beat, kite_state state, kite_reason reason);
// For one who follows. Gives whether it must warp.
bool choose_state(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
// The gap inside which CatchUp has done its work.
double back_in_range(const Follower& follower);
// The gap that a hurrying follower cannot pass without being lost.
double lost_at(const Follower& follower);

}  // namespace kite::follow
