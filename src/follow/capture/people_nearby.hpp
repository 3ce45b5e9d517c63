// Keeps those whom a party might give way to, with its own values or with others.
#pragma once

#include "follow/capture/reel.hpp"

namespace kite::follow {

inline bool is_anyone_about(const Reel& reel, const World& world) {
  return world.crowd.has_people() || world.parties.size() > 1 || reel.people.size() > 0;
}

// After a step of `dt`. It looks on every beat, and between beats when a follower among people has decided.
void note_people_nearby(Reel& reel, World& world, const Party& party, double dt);

}  // namespace kite::follow
