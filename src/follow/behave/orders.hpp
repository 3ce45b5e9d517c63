// Taking up an order, and what the ordered behaviours share.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void take_up_order(Order& order, Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
// Back to following, at a pace that suits the gap.
void rejoin(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat, kite_reason reason);
// Says so once for each order.
void tell_no_route(Order& order, const Follower& follower, const Beat& beat);
// m, in a straight line.
double distance_to_place(const Follower& follower);
// The player walks toward it, to within the angle that has this cosine.
bool is_made_for(const Follower& follower, const Snapshot& player, double cosine);
// The player is coming along behind a leader, and so will slow down when it does.
bool is_followed(const Follower& follower, const Beat& beat);
// The way to face, for one who stands and watches the player. The head does the small turns.
Vec watching_the_player(const Follower& follower);

}  // namespace kite::follow
