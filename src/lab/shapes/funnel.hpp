#pragma once

#include <vector>

#include "lab/geometry.hpp"

namespace kite::lab::navigation {

// A triangle's side, as seen on leaving the triangle by it.
struct Portal {
  Vec left{};
  Vec right{};
};

// The shortest line through the portals, with both its ends.
std::vector<Vec> pull_taut(Vec start, std::vector<Portal> portals, Vec end);

}  // namespace kite::lab::navigation
