// Keeping a leader to its itinerary: a little to one side, clear of walls, and wide of a player whom it passes.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/model/caps.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// Sets where it is on the itinerary, and for one who is leading, the point that it walks at.
void keep_to_itinerary(Escort& escort, Way& way, const Follower& follower, const Beat& beat, const Ground& ground);
// As near to `aside` metres left of the route as the walls round about allow.
Place line_at(const Follower& follower, double along, double aside);
// m that a body can step across the route, at its narrowest within `span` of there.
double width_at(const Itinerary& itinerary, double along, double span);
// For the bends ahead, and a stop at a link or the end.
double safe_leading_speed(const Follower& follower, const Effort& effort);

}  // namespace kite::follow
