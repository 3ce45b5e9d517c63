// Tiles' marks and collision shapes, and where those land when a tile is flipped and drawn. In pixels with y down.
#pragma once

#include <map>
#include <memory>

#include "lab/level/tiled/classes.hpp"
#include "lab/level/tiled/grid.hpp"
#include "lab/level/tiled/tile_data.hpp"

namespace kite::lab::tiled {

// What the readers of a map's parts share.
struct Context {
  const Grid& grid;
  const Classes& classes;
  MapBudget& budget;
  const Warn& warn;
};

// One object of Tiled's collision editor.
struct CollisionShape {
  Shapes shapes;
  MapMarks marks;
};

struct TileKind {
  Vec size{};
  Traits traits{};
  MapMarks terrains{};
  std::vector<CollisionShape> shapes{};
};

struct Tileset {
  std::string problem;  // why its file could not be read, which matters only if its tiles' shapes are needed
  Vec offset{};
  Vec anchor{0, 1};  // where a tile object's position is, as shares of its size
  bool drawn_at_grid_size = false;
  bool keeps_aspect = false;
  MapMarks marks;
  TileKind usual{{1, 1}};
  std::map<Gid, TileKind> tiles;  // by local id
};

// One use of a tile.
class Tile {
 public:
  Tile(std::shared_ptr<const Tileset> tileset, Gid local_id, Gid gid);

  bool is_unreadable() const { return !tileset_->problem.empty(); }
  const TileKind& kind() const { return *kind_; }
  // Its terrains' and its tileset's.
  MapMarks outer_marks() const;
  // Whether its picture is just the box round a cell.
  bool fits_cell(const Grid& grid) const;
  Shapes whole() const { return {corners_of({{0, 0}, size()})}; }

  // `shapes` are drawn on its picture. From the top left of its cell in a tile layer.
  Shapes in_cell(Shapes shapes, const Grid& grid) const;
  // As the tile of `object`, in place.
  Shapes as_object(Shapes shapes, const JsonObject& object, const Grid& grid) const;
  // The ground that it stands on as the tile of `object`, if it has no shapes.
  Shapes footprint_as(const JsonObject& object, const Grid& grid) const;

 private:
  Vec size() const;
  Vec size_as(const JsonObject& object) const;
  // `shapes` scaled to a tile of size `drawn` and flipped, from its bottom left corner.
  Shapes draw(Shapes shapes, Vec drawn, const Grid& grid) const;

  std::shared_ptr<const Tileset> tileset_;
  const TileKind* kind_;
  Gid gid_;
};

// The tilesets of a map or a template.
class Tilesets {
 public:
  // `entry` holds a tileset, or names its file from `folder`.
  void add(const JsonObject& entry, const Path& folder, const Context& context);
  Tile tile(Gid gid) const;

 private:
  std::map<Gid, std::shared_ptr<const Tileset>> by_first_gid_;
};

bool is_a_tile(Gid gid);
// The same tile, not flipped or turned.
Gid unflipped(Gid gid);

}  // namespace kite::lab::tiled
