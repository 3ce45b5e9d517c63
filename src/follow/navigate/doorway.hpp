#pragma once

#include "follow/navigate/ground.hpp"
#include "follow/preset/tuning.hpp"

namespace kite::follow {

// In a doorway, on its step, or against its frame. The depths of a corridor are none of those.
bool is_doorway(const Ground& ground, Vec point, const Tuning& values);

}  // namespace kite::follow
