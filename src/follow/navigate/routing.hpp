// Asking the game for a route, and keeping to it.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// In body radii.
inline constexpr double kGoalReach = 5;  // from a player who stands where no follower fits
inline constexpr double kThin = 0.4;     // a way stays good while sliding round a corner will do
inline constexpr double kArrived = 0.7;
inline constexpr double kPassable = 1.07;  // in a gap that is any narrower, it would crawl or be wedged

// How near a point counts as reached, for a body that will not stop on it.
inline double arrival_radius(const Follower& follower) {
  return kArrived * follower.radius() + 2 * kBeat * length(follower.body.velocity);
}

// Where its way has got to that many corners after the next. A trail has none, so a doorway's depth stands for each.
inline Vec beyond_the_guide(const Follower& follower, const Beat& beat, int corners) {
  constexpr double kDoorDepth = 3;  // radii
  const Way& way = follower.way;
  return way.has_route ? way.route.corner(std::min(way.next_corner + corners, way.route.count - 1))
                       : beat.player().trail.at(way.crumb + corners * (kDoorDepth * follower.radius()));
}

// Someone in mid-air, or on a ladder, is on no floor, and counts as on the nearest.
std::optional<Place> free_ground_near(const Ground& ground, const Place& point, double radius);
// The player's trail, moved out from the walls for a body of that radius.
Place place_on_trail(double along, double radius, const Beat& beat, const Ground& ground);

// A route that ends short, as at the edge of the pit that the player stands in, is as good as none.
bool ends_short(const Place& end, const Place& target, const Follower& follower, const Ground& ground);
bool may_ask_for_route(const Way& way, const Beat& beat);
// While `way.asking`, the answer has yet to come, and the question stays the same.
void ask_for_route(Way& way, const Place& target, const Follower& follower, const Beat& beat, const Ground& ground);
// It asks for a new one when it has to.
void follow_route(Way& way, const Place& target, const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
