// The ground that a run takes place on. Open ground is a level with nothing in it.
#pragma once

#include <string>
#include <vector>

#include "lab/geometry.hpp"

namespace kite::lab {

// Solid, with no holes, wound either way, and not closed by a repeated point. Polygons may touch and overlap.
using Polygon = std::vector<Vec>;

struct Bystander {
  Vec position{};
  double radius = 0.3;
  bool operator==(const Bystander&) const = default;
};

struct Level {
  std::string name;
  std::string notes;
  std::vector<Polygon> walls;    // block bodies and sight
  std::vector<Polygon> hazards;  // pits, water, fire: followers keep out, and can see across
  std::vector<Bystander> bystanders;
  Vec spawn{};
  double spawn_facing = 0;

  bool is_open_ground() const { return walls.empty() && hazards.empty() && bystanders.empty(); }
  bool operator==(const Level&) const = default;
};

}  // namespace kite::lab
