// Guesses what the player is about to do, for the reflexes.
#pragma once

#include "follow/model/player.hpp"

namespace kite::follow {

Manoeuvre manoeuvre_of(const Player& player);

}  // namespace kite::follow
