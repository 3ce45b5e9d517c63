// How a follower in single file gets onto its way, and keeps to it.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

Vec point_to_walk_at(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
