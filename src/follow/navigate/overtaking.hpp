// Getting a leader past the player: round whichever side the walls leave free.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// What to walk at in place of `point`, which it may be. Nothing if there is no way past.
std::optional<Vec> way_past_the_player(Vec point, const Follower& follower, const Beat& beat, const Ground& ground);
// Whether it could get by them with no personal space to spare.
bool can_brush_past_the_player(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
