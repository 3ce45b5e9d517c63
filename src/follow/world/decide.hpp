// One beat: the layers in order, each for the whole party, so that all see each other at the same moment.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

// Where a beat is played: in the world itself, or in a rehearsal on a copy of one party.
struct Stage {
  World& world;
  const Level& level;
  EventLog& events;
  double people_at;                   // the time that the game gave their places for
  const Follower* soloist = nullptr;  // in a rehearsal, the only one who decides. It neither warps nor takes a link
};

// `step` is the length of the game's step that `now` falls in. It sets when the next beat is due.
void decide(const Stage& stage, Party& party, double now, double step);

}  // namespace kite::follow
