// Joining, leaving and retuning: all that changes a party between steps.
#pragma once

#include "follow/world/world.hpp"

namespace kite::follow {

void set_level(World& world, const Level& level);
kite_player_id add_player(World& world, const Pose& pose);
// To the radius that its pose states.
void resize_player(World& world, Party& party);
void remove_player(World& world, Party& party);
// The one that the follower names, which must be free.
void take_seat(Party& party, Follower& follower);
// Gives 0 when every seat is taken.
kite_follower_id add_follower(World& world, Party& party, const Parameters& values);
void remove_follower(World& world, Follower& follower);
// To another party, which must have a free seat.
void hand_over(World& world, Follower& follower, Party& party);
// Before the first follower takes these values. If they state a side anew, its party changes sides to suit.
void take_stated_side(World& world, const Follower& follower, const Parameters& values);
void retune(World& world, Follower& follower, const Parameters& values);
// A preset's values, with the player's radius if poses state one.
Parameters fitted_to_player(const Parameters& values, const Party& party);

// A party shares one pair of eyes, as sharp as anyone asks.
void share_acuity(Party& party);
// It decides at the start of the next step.
void rouse(Party& party, double now);
// Whether other values put a follower's rest slot elsewhere.
bool moves_rest_slot(const Follower& follower, const Tuning& other);

// `write` fills in the pose for the coming step. A teleport stands until that step, whatever is given after it.
void change_pose(World& world, Party& party, const auto& write) {
  const double radius = party.given.radius;
  const bool teleported = party.given.teleported;
  write(party.given);
  party.given.teleported = party.given.teleported || teleported;
  party.is_asleep = false;
  if (party.given.radius != radius) resize_player(world, party);
}

}  // namespace kite::follow
