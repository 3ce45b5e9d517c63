// Following: what a follower asks of navigation in each of its states.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void intend_to_follow(Intent& intent, const Follower& follower, const Beat& beat);
// As if it had just come to rest by the player, facing `heading`.
void rest_by_player(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat, Vec heading);
// An edit has moved its rest slot.
void make_for_moved_slot(Mind& mind, const Follower& follower, double now);

}  // namespace kite::follow
