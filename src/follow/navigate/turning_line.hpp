// A body with a turning circle swings wide before a corner, so that it can take it without stopping to pivot.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// Sets the point to steer at, unless no corner is near or no arc fits round it.
bool take_turning_line(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground);
// It is heading along that line, and nobody has turned it off it, so the walls straight ahead are no threat.
bool is_on_its_turning_line(const Follower& follower, Vec wanted);

}  // namespace kite::follow
