// What a follower does when it is hemmed in, and cannot give all the room that is asked of it.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

inline constexpr double kUnfelt = 0.04;  // of its walking effort

// Where all are nearly still, it only leans. A shove would throw it against whoever is on its other side, and back.
Vec in_a_crush(const Mover& mover, const Beat& beat, Vec acceleration);
// It means to stand, and does so although others bend its course.
bool stands_its_ground(const Course& course, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
