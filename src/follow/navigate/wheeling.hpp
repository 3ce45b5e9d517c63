// How a body that only moves along its facing gets about: it steers round things, slows to turn, and pivots at a stand.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// Whether it backs out of a passage tail first. Caught half way through a turn, it would be wedged there.
bool reverses_out(const Follower& follower, Vec wanted);
// `wanted`, turned just enough to miss walls and those who stand. Anyone else would slide along them.
Vec steered_clear(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted, bool reverses);
// What it can make of `wanted` from its present facing. Zero while it stops to pivot.
Vec along_its_facing(const Follower& follower, const Party& party, const Ground& ground, Vec wanted, bool reverses);
// At a shuffle it can hardly turn, so it would creep along its length and never get out of the way.
bool is_pushed_sideways(const Follower& follower, Vec push);
// Degrees: where it wants to go, or else in line with the push.
double facing_to_give_way(const Follower& follower, Vec wanted, Vec push);

}  // namespace kite::follow
