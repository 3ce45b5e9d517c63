// What Tiled and LDtk maps have in common: named layers, any of which might be the walls. Positions are in the
// map's pixels, with y down.
#pragma once

#include <functional>

#include "lab/level/cell_grid.hpp"
#include "lab/level/level_file.hpp"

namespace kite::lab {

using Shapes = std::vector<Polygon>;

// A layer, or one aspect of a layer.
struct MapPart {
  enum class Kind {
    kLayer,
    kValue,         // the cells of an IntGrid that hold one value
    kTileShapes,    // the collision shapes of a tile layer's tiles
    kObjectShapes,  // the collision shapes of an object layer's tiles
  };

  Kind kind = Kind::kLayer;
  std::vector<std::string> path;  // the groups that hold the layer, then its own name
  std::string value;              // of a kValue, in digits
  std::string value_name;
  std::string summary;
  std::function<Shapes()> shapes;  // worked out only if the part is taken
};

struct LayeredMap {
  std::vector<MapPart> parts;
  Box area;
  double cell_width = 1;
  double bottom = 0;  // the y that becomes 0
  std::vector<Vec> spawns;
};

// A file that the map names, which must be an ordinary one.
std::string read_linked_file(const Path& path);

// Chooses the walls, and turns pixels into metres.
OpenedLevel to_level(const LayeredMap& map, const ImportOptions& options, const Warn& warn);

}  // namespace kite::lab
