// Letting a friend who leads, or was sent somewhere, out of a passage that is too narrow for two.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The player is between the two.
bool is_screened(const Follower& follower, const Follower& other, const Beat& beat);
// Whether `sent` goes first: it leads, it is on its way out, or `other` only stands, or makes for a player who does.
bool is_sent_past(const Follower& sent, const Follower& other, const Beat& beat, const Ground& ground);
// The wanted velocity of one who meets such a friend: it backs out ahead of them, and steps aside where it can.
Vec making_way(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted);

// It has been driven down a passage from where it waits, and friends who belong by the player now fill that.
bool is_way_back_plugged(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
