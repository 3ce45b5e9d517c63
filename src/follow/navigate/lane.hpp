// Among walls the fan is a preference, not a point: the slot itself, a squeezed one, or a place in single file.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// `rank` is its place in the party's queue.
void fit_lane(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank);
// Whether style.route = trail can have its way.
bool can_walk_trail(const Follower& follower, const Beat& beat, const Ground& ground);
// Off the floor, and between its ends.
bool is_player_on(const Link& link, const Follower& follower, const Beat& beat);
// By the link that the follower means to take.
bool may_player_come_across(const Follower& follower, const Beat& beat);

}  // namespace kite::follow
