// What a game tells a follower between steps.
#pragma once

#include <span>

#include "follow/world/world.hpp"

namespace kite::follow {

// Its places are in the world.
void give_order(World& world, Follower& follower, Order order, std::span<const kite_place> via);
// For a cutscene.
void take_body(World& world, Follower& follower);
// It takes up its order again at its next beat. `cause` is a KITE_REASON_*.
void resume_order(Follower& follower, int cause);

}  // namespace kite::follow
