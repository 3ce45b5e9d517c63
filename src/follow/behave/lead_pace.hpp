// How fast a leader goes: the player's progress τ late, with a real-time channel that guards Min and Max.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

struct LeadPace {
  double speed;  // m/s along the itinerary
  double need;   // m/s of the player's that it has to match
};

void time_the_player(Pacing& pacing, const Follower& follower, const Beat& beat);
LeadPace lead_pace(const Follower& follower, const Beat& beat);
// m ahead that it does not pass, however late it sees the player stop.
inline double furthest_lead(const Tuning& values) { return values.distance_max + 0.7 * values.contact; }

}  // namespace kite::follow
