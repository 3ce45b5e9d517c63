// Personal space: a reflex on true positions, which acts only when contact is near. Where there is room it bends the
// follower's course rather than braking it, which is what lets a hard stop become an overshoot past the player's side.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// Whether the two are on course for a touch.
bool is_threatened(const Follower& follower, const Player& player, const Snapshot& live);
// A touch of the stick toward a standing follower is no reason to jump, unless it is about to be walked into.
bool is_a_mere_touch(const Follower& follower, const Beat& beat);
void mind_player(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
