// Getting past the player, for a leader or one who is sent somewhere, and past a stranger who stands by a wall.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// It may keep to `point`. Nothing if there is no way past.
std::optional<Passing> leading_past_the_player(Vec point, const Follower& follower, const Beat& beat,
                                               const Ground& ground);
// Nothing unless its way leads close by a player who stands, among walls that leave a way round them.
std::optional<Passing> errand_round_the_player(const Follower& follower, const Beat& beat, const Ground& ground);
// Nothing unless weaving round them would wedge it between them and a wall.
std::optional<Passing> round_a_stranger(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
