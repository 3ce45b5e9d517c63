#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// Whether it is getting anywhere, whatever its state. Waiting for a friend counts too, though for less.
void watch_progress(Progress& progress, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
