// How fast to go, for each aim, with so many metres left.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/model/caps.hpp"

namespace kite::follow {

// Of the player's speed: a follower eases off for its slot, and never stops.
inline constexpr double kSlowestPace = 0.35;
inline constexpr double kSlowestInFile = 0.5;
inline constexpr double kEasyBraking = 0.5;   // of the walking effort
inline constexpr double kFirstStrides = 1.5;  // s

// s between wanting a velocity and having it.
double response_lag(const Tuning& values);
// `alignment` is the cosine of the turn that it has yet to make.
double arrival_speed(const Follower& follower, const Effort& effort, double distance, double alignment = 1);
// The most from which it can stop in `distance`.
double stopping_speed(const Tuning& values, const Effort& effort, double distance);
// Behind a player who is stopping, the most from which it can stop at Min, or `places` further down a file.
double pulling_up_speed(const Follower& follower, const Beat& beat, const Effort& effort, int places);
// In file, the most that is of any use behind the friend ahead, whom it cannot pass.
double speed_in_turn(const Follower& follower, const Party& party);
// Always faster than the player, and as much faster as it can still shed in the `excess` metres left.
double chase_speed(const Follower& follower, const Beat& beat, const Effort& effort, double excess);
// The most at which its turning circle still passes through `point`. Any faster, it would skid wide.
double turning_speed(const Follower& follower, Vec point);
// What the slot's pull adds to the player's pace, from `distance` metres off.
double pull_speed(const Tuning& values, const Effort& effort, double distance);
// Behind a chain of dashes: the player's mean pace, for as long as it could still stop at Min.
double pace_between_dashes(const Follower& follower, const Beat& beat, const Effort& effort);
// To stay `head_start` s in front of someone who comes on at `pace`, from `ahead` m in front of them.
double pace_to_keep_ahead(const Tuning& values, double pace, double ahead, double head_start);

// How much of `gaining` it uses on a player at `pace`. To make up a few steps on a walker, people lengthen their stride
// and do not break into a jog.
double at_a_walk(const Follower& follower, double gaining, double pace, double distance);

}  // namespace kite::follow
