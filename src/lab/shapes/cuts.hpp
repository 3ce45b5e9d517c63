// Triangulating an area takes time that grows with the square of its corners, so a large one is cut up first.
#pragma once

#include "lab/shapes/shapes.hpp"

namespace kite::lab::navigation {

struct Cut {
  Vec from{};
  Vec to{};
};

// Lines that part the rings' corners into small groups. Each ends on another, or outside the rings.
std::vector<Cut> cuts_between(const std::vector<Polygon>& rings);

}  // namespace kite::lab::navigation
