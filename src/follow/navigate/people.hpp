// Passing people who give no way: by a change of course or pace that is made early, and so can be slight.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

struct Woven {
  Vec velocity;
  Vec swerve;  // the part of it that is for passing them, not counting the haste that it gives up
};

inline constexpr double kForesight = 3;  // s

// Whether they may come near enough, soon enough, for the follower to keep an eye on them.
bool is_worth_watching(const Person& person, const Follower& follower);
// The velocity nearest to `wanted` that passes everyone with room to spare. It may be zero, which is to wait.
Woven weave(const Mover& mover, const Beat& beat, const Ground& ground, Vec wanted);
// For when weaving was not enough, as when someone turns into it. `planned` is its acceleration.
void mind_people(Demands& demands, const Mover& mover, const Beat& beat, Vec planned);

}  // namespace kite::follow
