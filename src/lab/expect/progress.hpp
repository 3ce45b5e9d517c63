// Whether a follower gets to the player. The level says how far that is, and whether there is a way at all.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

// The gap less its own Max, which counts for no more than the preset allows.
Series past_max(const Watched& run);
// The length of the way to the player; infinity where there is none.
Series walk_distance(const Watched& run);
// How long the player has kept to one spot and one facing. The sway of an idle animation is standing.
Series seconds_player_stands(const Watched& run);

// Each of these stays 0 while no way leads to the player.
// Past Max, with the gap growing and the way no shorter.
Series seconds_losing_ground(const Watched& run);
// The player stands, and it is not yet at rest near them.
Series seconds_unsettled(const Watched& run);
// Away from the player, and getting nowhere, whatever its state.
Series seconds_stranded(const Watched& run);

}  // namespace kite::lab
