// What a level's ground is made of.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/geometry.hpp"

namespace kite::lab {

// Solid, with no holes, wound either way, and not closed by a repeated point. Polygons may touch and overlap.
using Polygon = std::vector<Vec>;

// A ladder, a ledge to jump from, or any other way that is not walked.
struct Link {
  Place from;
  Place to;
  bool two_way = false;
  std::string unknown_keys{};
  bool operator==(const Link&) const = default;
};

// Where a body's centre may go.
struct NavMesh {
  std::vector<Place> vertices;
  std::vector<std::vector<std::uint32_t>> faces;  // wound either way
  double radius = 0.3;                            // of the body that it was baked for
  std::string unknown_keys{};
  bool operator==(const NavMesh&) const = default;
};

}  // namespace kite::lab
