// Which way the body turns.
#pragma once

#include "follow/model/party.hpp"

namespace kite::follow {

// What a body that only moves along its facing can make of `wanted`: it slows to turn, and from a stand it pivots.
Vec along_its_facing(const Follower& follower, const Party& party, Vec wanted);
// Degrees.
double facing_for(const Follower& follower, Vec wanted, Vec acceleration);

}  // namespace kite::follow
