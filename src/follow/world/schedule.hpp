// Decide seldom, move always: each follower decides as often as what is going on round it calls for.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// s for which the course that it is about to plan will have to do.
double interval_for(const Follower& follower, const Beat& beat, bool is_threatened);
void plan_next_beat(Schedule& schedule, const Follower& follower, double now);
// After a glance at the player: brings forward the beats of those who cannot wait.
void raise_alarms(Party& party, bool was_moving, double now);
// Those near a follower who is dodging may have to answer it.
void warn_neighbours(Party& party, const Follower& follower, double now);
// Everyone decides at `time`, if not before.
void call_party(Party& party, double time);
// Nothing is left to happen, even τ from now.
bool may_sleep(const Party& party);

inline double next_glance(double now) { return on_the_clock(now, kGlance) + kGlance; }

}  // namespace kite::follow
