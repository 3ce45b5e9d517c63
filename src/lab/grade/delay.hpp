// How late a follower answers, from positions alone.
#pragma once

#include <optional>

#include "lab/grade/motion.hpp"

namespace kite::lab {

struct Delay {
  double seconds;
  const char* source;  // "starts", "speed" or "direction"
};

// From clean starts if there are any, and else from the lag that best lines up the two motions. Nothing where the
// player hardly varies, the rows are too sparse, the two are unrelated, or the follower leads.
std::optional<Delay> reaction_delay(const Motion& motion);

}  // namespace kite::lab
