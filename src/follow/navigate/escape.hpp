// The last word on a course that may end in a touch. It plays the next second forward, and if a moment's delay would
// leave no way out, it takes the best one now.
#pragma once

#include <optional>

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

struct WayOut {
  Vec acceleration;
  std::optional<double> pivots_to;  // degrees: a body that cannot sidestep stops, and turns to leave that way
};

// The acceleration that must take the place of `planned`, if any.
std::optional<WayOut> escape(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned);

}  // namespace kite::follow
