// Going on ahead of a player who comes back along a passage that is too narrow to pass in.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The velocity for it, if it is time to. Each takes its pace from the one before, so the whole file sets off together.
std::optional<Vec> backing_out(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
