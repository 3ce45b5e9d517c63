// How an escort went for the player, over the ticks on which the follower was told to lead.
#pragma once

#include <optional>

#include "lab/grade/motion.hpp"
#include "lab/navigation/level_at.hpp"

namespace kite::lab {

// By sample: the player has come inside its Min, or has passed it, since it first got ahead.
std::vector<bool> holds_up(const Motion& motion, const Take& take, int number);

struct EscortScore {
  double held_up = 0;       // s
  double out_of_sight = 0;  // s
  double stops = 0;
};

// Nothing if it never leads.
std::optional<EscortScore> score_escort(const Motion& motion, const Take& take, int number);

}  // namespace kite::lab
