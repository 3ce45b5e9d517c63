// Turning in at a door in the wall that it is running along. No wall ahead makes it brake for that.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// Treats the far side of the door as a wall. Gives whether there is such a door.
bool mind_a_side_door(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground, Vec wanted);

}  // namespace kite::follow
