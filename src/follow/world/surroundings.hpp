// What a follower has round it, beyond its own party.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

inline Ground ground_of(const World& world, const Party& party, const Follower& follower) {
  return {world.level, party.frame, follower};
}

// People's places are those at the end of the step, which is `ahead` seconds off.
void gather_bystanders(Bystanders& found, World& world, const Party& party, const Follower& follower, double ahead);
// A party that sleeps has to wake for someone who would walk into it.
bool is_disturbed(World& world, const Party& party);

}  // namespace kite::follow
