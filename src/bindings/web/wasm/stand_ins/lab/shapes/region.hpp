// In place of the lab's, which needs GEOS. Its mesh code uses that only to cut up a concave face.
#pragma once

#include <array>
#include <optional>

#include "lab/io/error.hpp"
#include "lab/shapes/shapes.hpp"

namespace kite::lab::navigation {

struct Region {
  explicit Region(const std::vector<Polygon>& /*polygons*/) {}
  static std::optional<std::vector<std::array<Vec, 3>>> triangles() { throw UserError("a face is not convex"); }
};

}  // namespace kite::lab::navigation
