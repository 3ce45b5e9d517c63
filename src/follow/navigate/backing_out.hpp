// Going on ahead of a player who comes back along a passage that is too narrow to pass in.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The velocity for it, if it is time to. Each takes its pace from the one before, so the whole file sets off together.
std::optional<Vec> backing_out(const Follower& follower, const Beat& beat, const Ground& ground);

// One who backs out makes room by getting on: straight `away` from someone would wedge it in the outside of a bend.
// Nothing if it is not backing out ahead of them.
std::optional<Vec> way_out_ahead(const Follower& follower, Vec away);

// m/s that keep it ahead of the friends who are backing out behind it.
double pace_ahead_of_friends(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
