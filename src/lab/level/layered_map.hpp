// What Tiled and LDtk maps have in common: named layers of marked things, any of which might be walls. Positions are in
// pixels as the editor shows them, with y down.
#pragma once

#include <functional>

#include "lab/level/cell_grid.hpp"
#include "lab/level/level_file.hpp"
#include "lab/level/marks.hpp"

namespace kite::lab {

using Shapes = std::vector<Polygon>;

// The least that can be taken or left: an object, all of a layer's cells with one tile, or one of that tile's shapes.
struct MapItem {
  enum class Form : std::uint8_t {
    kObject,
    kTile,           // that has no collision shapes, in a cell or as an object
    kShapedCell,     // the whole cell of a tile that has some
    kTileShape,      // one of them
    kObjectShape,    // one of a tile object's
    kUnknownShapes,  // those of a tileset that cannot be read
    kValue,          // of an IntGrid; its first two marks are its number and its name
    kOverlay         // a tile that an IntGrid's rules painted
  };

  Form form = Form::kObject;
  MapMarks marks;
  std::size_t thing = 0;  // the same for neighbours that are parts of one tile or object
  std::size_t count = 1;  // of such things

  bool is_a_shape() const {
    return form == Form::kTileShape || form == Form::kObjectShape || form == Form::kUnknownShapes;
  }
};

struct MapLayer {
  // kPictures are LDtk's tiles, which usually only dress an IntGrid.
  enum class Kind { kTiles, kObjects, kIntGrid, kPictures };

  Kind kind = Kind::kTiles;
  std::vector<std::string> path;  // the groups that hold it, then its own name
  MapMarks marks;                 // its own, then its groups'
  Vec offset{};
  std::vector<MapItem> items{};
  // Before the offset, and worked out only when needed. `chosen` is by item.
  std::function<Shapes(const std::vector<bool>& chosen)> shapes{};
  std::function<Vec(std::size_t item)> middle{};  // if it is not that of the item's first shape
};

// From the editor's picture to the ground, where y is still down.
struct Projection {
  Vec right{1, 0};
  Vec down{0, 1};
  double cell_width = 1;  // on the ground

  Vec operator()(Vec pixels) const { return right * pixels.x + down * pixels.y; }
  bool operator==(const Projection&) const = default;
};

struct LayeredMap {
  std::vector<MapLayer> layers;
  Projection projection;
  Polygon frame;  // on the ground, the bottom left corner of these points becomes (0, 0)
  Shapes floors;  // where a spawn may be chosen
};

// What a reader has taken in, against the limits for one import.
class MapBudget {
 public:
  void spend_on_tiles(std::size_t bytes);
  void spend_on(const MapMarks& marks);

 private:
  std::size_t tile_bytes_ = 0;
  std::size_t mark_bytes_ = 0;
};

// A file that the map names, which must be an ordinary one.
std::string read_linked_file(const Path& path);
Shapes moved(Shapes shapes, Vec offset);

}  // namespace kite::lab
