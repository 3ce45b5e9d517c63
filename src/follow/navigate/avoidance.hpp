// Keeping clear of walls, friends and the player. Each asks twice: early, for what the present effort can give, and
// urgently, for all that the caps can. An urgent demand has a grace, so that it jolts the body only at the last moment.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/model/caps.hpp"
#include "follow/navigate/ground.hpp"
#include "follow/navigate/limits.hpp"

namespace kite::follow {

struct Demands {
  Limits early;
  Limits urgent;
  Vec pinned{};          // toward a friend who cannot give way
  bool pressed = false;  // by the player, or by a friend who is

  void add_all(const Demands& others) {
    early.add_all(others.early);
    urgent.add_all(others.urgent);
  }
};

// A follower at the moment of deciding.
struct Mover {
  const Follower& follower;
  Effort effort;
  double interval;  // s until the acceleration that it chooses is reached
  Vec position;     // these two are what it is committed to by then, whatever it chooses
  Vec velocity;
};

// Manners toward what may move, and what will not.
Manner early_manner(const Effort& effort);
Manner urgent_manner(const Tuning& values);

// It has been pushed into a friend.
bool is_crushed(const Follower& follower, const Party& party);
bool is_anyone_crushed(const Party& party);

// Whatever it would meet at `velocity`. Gives whether there is any.
bool mind_wall(Demands& demands, const Mover& mover, const Ground& ground, Vec velocity, Vec wanted);
// Those before `rank` in the queue have their course already.
void mind_friends(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground, std::size_t rank);

}  // namespace kite::follow
