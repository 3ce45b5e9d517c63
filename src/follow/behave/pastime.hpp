// idle.restlessness: by a player who stands for long, it potters off to a spot nearby, and comes back.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// For one who is Idle, and has no cue.
void pass_the_time(Mind& mind, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
