// The velocity that a follower wants, before other bodies and its own inertia have their say.
#pragma once

#include "follow/navigate/pace.hpp"

namespace kite::follow {

Vec wanted_velocity(const Follower& follower, const Beat& beat, const Effort& effort);

}  // namespace kite::follow
