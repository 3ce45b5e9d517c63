// Getting past a standing player, with less room than personal space asks for.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// Whether a body fits beside the player, on its way `onward`.
bool has_room_to_slip(const Follower& follower, const Beat& beat, const Ground& ground, Vec onward);
// Slipping out, it still goes round the player wherever a body fits beside them.
Vec round_the_player(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted);
// There it does not brush them either, unless friends hold it up for long.
void mind_slipping_past(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
