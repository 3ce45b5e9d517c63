// Personal space: a reflex on true positions, which acts only when contact is near. Where there is room it bends the
// follower's course rather than braking it, which is what lets a hard stop become an overshoot past the player's side.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// m beyond personal space, since a player at that speed may swerve or stop.
double room_for_a_runner(const Tuning& values, double speed);
// Whether the two are on course for a touch.
bool is_threatened(const Follower& follower, const Player& player, const Snapshot& live);
void mind_player(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground);
// It keeps a course on which it could still miss a player who stopped dead.
void mind_a_sudden_stop(Demands& demands, const Mover& mover, const Beat& beat);
// Whatever it saw τ ago, it does not run on at a player who has slowed, or turned toward it.
Vec held_back(const Follower& follower, const Beat& beat, Vec wanted);
// Backing straight away from the player would end in the corner of a bend or a room, so it turns along the wall ahead.
Vec out_of_the_corner(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted);

}  // namespace kite::follow
