// Where a follower gets off a link.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// The link's far end, moved to where its body fits.
Place landing_of(const Link& link, const Follower& follower, const Ground& ground);
bool is_player_on_landing(const Place& landing, const Follower& follower, const Beat& beat);
bool is_landing_free(const Place& landing, const Follower& follower, const Beat& beat);
// Free ground a few steps from the link's far end.
std::optional<Place> landing_beside(const Link& link, const Follower& follower, const Beat& beat, const Ground& ground);
// The player, or friends at rest, leave it no room beyond its link, so waiting its turn would never end.
bool is_landing_full(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
