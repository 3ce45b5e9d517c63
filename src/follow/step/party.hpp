// Joining, leaving and retuning: all that changes a party between steps.
#pragma once

#include "follow/model/world.hpp"

namespace kite::follow {

void set_ground(World& world, const kite_ground& queries);
kite_player_id add_player(World& world, const Pose& pose);
void remove_player(World& world, kite_player_id id);
// Gives 0 when every seat is taken.
kite_follower_id add_follower(World& world, kite_player_id player_id, const Parameters& values);
void remove_follower(World& world, kite_follower_id id);
void retune(World& world, Follower& follower, const Parameters& values);

// The parts of retuning, which a blend uses too.
void apply(Follower& follower, const Parameters& values);
void share_settings(World& world, Player& player);
void make_for_moved_slot(Follower& follower, double now);

}  // namespace kite::follow
