// What keeps a follower from needing the personal-space reflex.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

inline constexpr double kSwerveAhead = 0.3;  // s for which its momentum decides which side of the player it is on

// A player who comes the other way, or across, may turn into a fast pass.
bool is_at_odds(Vec own_velocity, Vec theirs, const Tuning& values);
// m beyond personal space, since a player at that speed may swerve or stop.
double room_for_a_runner(const Tuning& values, double speed);
// It keeps a course on which it could still miss a player who stopped dead.
void mind_a_sudden_stop(Demands& demands, const Mover& mover, const Beat& beat);
// Beside a runner it keeps room for a swerve, most of all on the inside of a bend.
void mind_a_runner(Demands& demands, const Mover& mover, const Beat& beat);
// A dash may end anywhere, so one who is running to meet it gets off its line.
void mind_a_dash(Demands& demands, const Mover& mover, const Beat& beat);
// In front of a player on the move it makes for one side, or it would be driven along at their pace.
Vec out_of_their_path(const Follower& follower, const Beat& beat, Vec wanted);
// Whatever it saw τ ago, it does not run on at a player who has slowed, or turned toward it.
Vec held_back(const Follower& follower, const Beat& beat, Vec wanted);

}  // namespace kite::follow
