// A leader's itinerary. It is routed from the player, so that it leads on from wherever they are.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// Moves the places of a new order onto free ground, if some is beside them.
void fit_order_to_ground(Order& order, Escort* escort, const Follower& follower, const Ground& ground);
// Lengthens the itinerary, or plans it afresh if the player has left it. `asked_at` is shared with its way.
void plan_itinerary(Escort& escort, double& asked_at, const Follower& follower, const Beat& beat, const Ground& ground);
// The nearest point, but one near `last` and running the way of `velocity` comes before one that is only a little
// nearer. Anywhere up to `shown`, where the leader has been, is nearly as likely as `last`. The search ends at
// `furthest`.
Fix locate(const Itinerary& itinerary, const Place& place, Vec velocity, double last, double shown,
           const Tuning& values, double furthest = kNever);

// m to either side of the route that room is measured to.
inline double widest_room(const Follower& follower) {
  return follower.values->lead_side_offset + 3.3 * follower.values->contact;
}

}  // namespace kite::follow
