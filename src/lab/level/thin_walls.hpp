// A line stops nobody, so where one is meant as a wall it is given a thickness.
#pragma once

#include <optional>

#include "lab/level/level.hpp"

namespace kite::lab {

// A rectangle for each stretch. They run past their ends, which closes the corners.
std::vector<Polygon> thickened(const Polygon& line, double thickness);

// What stands in for an outline that has no width, all over or in part. None if it needs no mending.
std::optional<std::vector<Polygon>> with_width(const Polygon& outline, double thickness);

}  // namespace kite::lab
