// Where the head points. It goes first, and the body follows. Nothing here changes how a follower moves.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// As it takes a new course.
void choose_gaze(Gaze& gaze, const Follower& follower, const Beat& beat);
// At the end of a step, within the neck's reach and speed.
void turn_head(Gaze& gaze, const Follower& follower, double dt);

inline bool has_settled(const Gaze& gaze) { return gaze.spin == 0; }

}  // namespace kite::follow
