// The order to lead: the same kite with the string reversed. The player sets the pace, τ late.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// Between Lead and Await, and following again to fetch a player who has wandered off.
void lead_on(Order& order, Pacing& pacing, Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
void intend_to_lead(Intent& intent, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
