// Coming to rest: one walk into the rest slot or, if it cannot help running past the player, a stop and a walk back.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void begin_arrival(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
void go_on_arriving(Arrival& arrival, const Follower& follower, const Beat& beat);
// The walk to a rest spot, which ends in Phase::kStand.
void stroll(Arrival& arrival, const Follower& follower, const Beat& beat);
// Where it would stand if it braked now.
Vec stopping_point(const Follower& follower);
// m from its spot that is near enough.
double tolerance_of(const Follower& follower);
// m to where it means to rest.
double distance_left(const Follower& follower);
// A step or two into place is not worth turning round for.
bool turns_to_stroll(const Follower& follower);
bool is_in_place(const Follower& follower);

inline constexpr double kGiveUpAfter = 2;  // s without progress

}  // namespace kite::follow
