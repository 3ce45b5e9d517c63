// What a designer asks of a character: its side, its distance and its place in the shot. Each counts only while that is
// fair to ask, which is judged from positions, the level and the orders given.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

// `side` is 1 for the player's left, and -1 for their right.
Series seconds_off_side(const Watched& run, double side);
Series seconds_blocking_view(const Watched& run);
Series seconds_out_of_frame(const Watched& run);
// 1 on each tick on which it walks across the line from the camera to the player.
Series shot_crossings(const Watched& run);
// The gap; no reading from a dash, a teleport or an order until it is back.
Series following_distance(const Watched& run);
// The gap, while it closes it itself in the open.
Series approach_distance(const Watched& run);
// On the tick on which it sets off after a player, both having stood: how long since they did.
Series start_delay(const Watched& run);

}  // namespace kite::lab
