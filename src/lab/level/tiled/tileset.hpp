// Tiles' sizes and collision shapes, and where those land when a tile is flipped and drawn. In pixels with y down.
#pragma once

#include <map>
#include <memory>

#include "lab/level/layered_map.hpp"
#include "lab/level/tiled/tile_data.hpp"

namespace kite::lab::tiled {

struct TileShapes {
  Vec size;
  Shapes shapes;
};

struct Tileset {
  std::string problem;  // why its file could not be read, which matters only if its tiles' shapes are needed
  Vec tile_size{1, 1};
  Vec offset{};
  Vec anchor{0, 1};  // where a tile object's position is, as shares of its size
  bool drawn_at_grid_size = false;
  bool keeps_aspect = false;
  std::map<Gid, TileShapes> tiles;  // by local id
};

// One use of a tile.
class Tile {
 public:
  Tile(std::shared_ptr<const Tileset> tileset, Gid local_id, Gid gid);

  bool is_unreadable() const { return !tileset_->problem.empty(); }
  bool has_shapes() const { return own_ != nullptr && !own_->shapes.empty(); }
  // From the top left of its cell in a tile layer.
  Shapes shapes_in_cell(Vec cell) const;
  // As the tile of `object`, in place. Without collision shapes, the whole of it.
  Shapes shapes_as(const JsonObject& object) const;

 private:
  Vec size() const;
  // `shapes` scaled to a tile of size `drawn` and flipped, from its bottom left corner.
  Shapes draw(Shapes shapes, Vec drawn) const;

  std::shared_ptr<const Tileset> tileset_;
  const TileShapes* own_ = nullptr;
  Gid gid_;
};

// The tilesets of a map or a template.
class Tilesets {
 public:
  // `entry` holds a tileset, or names its file from `folder`.
  void add(const JsonObject& entry, const Path& folder, double cell_width, const Warn& warn);
  Tile tile(Gid gid) const;

 private:
  std::map<Gid, std::shared_ptr<const Tileset>> by_first_gid_;
};

bool is_a_tile(Gid gid);

}  // namespace kite::lab::tiled
