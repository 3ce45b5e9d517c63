// Getting past a standing player, with less room than personal space asks for.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// Slipping out, it still goes round the player wherever a body fits beside them.
Vec round_the_player(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted);
// There it does not brush them either, unless friends hold it up for long.
void mind_slipping_past(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground);
// Only the bodies are kept apart, as far as `room` m between their centres allows.
void mind_brushing_past(Demands& demands, const Mover& mover, const Beat& beat, double room);

}  // namespace kite::follow
