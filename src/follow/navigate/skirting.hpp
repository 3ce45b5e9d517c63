// Bends a follower's way round the player and its friends, before avoidance has to.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// m from the player's centre.
double passing_radius(const Tuning& values);

// `direct`, bent along the tangent to a circle that it would cut, or edging out to the circle from inside. It takes
// the nearer side, unless `side` gives one: 1 is the left.
Vec bent_round(Vec direct, Vec to_centre, double radius, std::optional<double> side = {});

// `direct` leads to where it means to stop.
Vec round_those_who_stand(Vec direct, const Follower& follower, const Beat& beat);
// Where a wall shuts that way to its place, it walks up to the player instead of shuffling at the wall.
Vec unless_walled_off(Vec wanted, const Follower& follower, const Ground& ground);

// Friends who have their places keep their pace, so one who is held up behind them, or pushed along by them, has to go
// round.
Vec past_friends(const Follower& follower, const Party& party, Vec wanted);

}  // namespace kite::follow
