// The stages that only a world with walls runs. Among walls the fan is a preference over reachable spots, not a point.
#pragma once

#include "follow/step/stages.hpp"

namespace kite::follow {

inline constexpr double kStuckAfter = 0.8;  // s

// find_way.cpp: straight if it can, then the player's trail, and a route last.
// Where the free ground nearest the player went in this tick. Members of one size need only ask once between them.
struct GoalMove {
  double radius = 0;
  Vec from{};
  Vec to{};
  bool is_clear = true;
};
void find_way(Follower& follower, const Tick& tick, GoalMove& last);
void forget_way(Follower& follower, Vec player);

// fit_slot.cpp: the fan's slot, a squeezed one, or single file.
void fit_slot(Follower& follower, const Tick& tick);
Vec steer_in_file(const Follower& follower, const Tick& tick);
// How far it still is from its place in the file, m.
double file_left(const Follower& follower);

// rest_spot.cpp
void choose_rest_spot(Follower& follower, const Tick& tick);
// Takes the spot along with a slot that a blend is moving, as far as that is a good place to stand.
void move_rest_spot(Follower& follower, const Tick& tick);
// For a follower that appears: moves it from its rest slot to the best spot that is free.
void put_on_free_ground(Follower& follower, const Tick& tick);

// slide.cpp: the last word on where a body goes.
void slide(Follower& follower, const Ground& ground, double dt);
void step_out_of_walls(Follower& follower, const Tick& tick);

}  // namespace kite::follow
