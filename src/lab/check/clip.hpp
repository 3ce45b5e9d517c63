// Part of a take, as a scenario that stands alone.
#pragma once

#include "lab/take/take.hpp"

namespace kite::lab {

// Followers this near to where they were play the same clip, to the eye.
inline constexpr double kClipTolerance = 0.05;  // m

struct Clip {
  std::string text;    // of the file
  double lead_in = 0;  // s played before the range
  double drift = 0;    // m: the furthest that a follower is, during the range, from where it was in the take
};

// A scenario's "level": a shipped level's name, or else the level itself. Throws a UserError if that is too large.
Json level_entry(const Level& level);

// The party, its presets and the level are those at the range's end. Throws a UserError if it cannot be a scenario.
Clip make_clip(const Take& take, TickRange range, const std::string& name);

}  // namespace kite::lab
