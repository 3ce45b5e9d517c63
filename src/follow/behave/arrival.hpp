// Coming to rest: one walk into the rest slot or, if it cannot help running past the player, a stop and a walk back.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void begin_arrival(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
void go_on_arriving(Arrival& arrival, const Follower& follower, const Beat& beat);
// m to where it means to rest.
double distance_left(const Follower& follower);
bool is_in_place(const Follower& follower);

inline constexpr double kGiveUpAfter = 2;  // s without progress

}  // namespace kite::follow
