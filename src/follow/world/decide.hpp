// One beat: the layers in order, each for the whole party, so that all see each other at the same moment.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

// `step` is the length of the game's step that `now` falls in. It sets when the next beat is due.
void decide(World& world, Party& party, double now, double step);

}  // namespace kite::follow
