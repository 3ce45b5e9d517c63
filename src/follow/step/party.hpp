// Joining, leaving and retuning: all that changes a party between steps.
#pragma once

#include "follow/model/world.hpp"

namespace kite::follow {

void set_ground(World& world, const kite_ground& queries);
kite_player_id add_player(World& world, const Pose& pose);
void remove_player(World& world, Player& player);
// The one that the follower names, which must be free.
void take_seat(Player& player, Follower& follower);
// Gives 0 when every seat is taken.
kite_follower_id add_follower(World& world, Player& player, const Parameters& values);
void remove_follower(World& world, Follower& follower);
void retune(World& world, Follower& follower, const Parameters& values);

// The parts of retuning, which a blend uses too.
void allow_for_seat(Follower& follower);
void share_settings(Player& player);
void make_for_moved_slot(Follower& follower, double now);

}  // namespace kite::follow
