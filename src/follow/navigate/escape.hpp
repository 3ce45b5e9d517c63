// The last word on a course that may end in a touch. It plays the next second forward, and if a moment's delay would
// leave no way out, it takes the best one now.
#pragma once

#include <optional>

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

// The acceleration that must take the place of `planned`, if any.
std::optional<Vec> escape(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned);

}  // namespace kite::follow
