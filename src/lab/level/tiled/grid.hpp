// Where the cells of a map lie in Tiled's picture of it. In pixels with y down.
#pragma once

#include "lab/io/json.hpp"
#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

class Grid {
 public:
  enum class Kind { kOrthogonal, kIsometric, kStaggered, kHexagonal };

  explicit Grid(const JsonObject& map);
  // The one cell on which a tileset's collision shapes are drawn.
  Grid(Kind kind, Vec tile) : kind_(kind), tile_(tile) {}

  Kind kind() const { return kind_; }
  bool has_diamonds() const { return kind_ == Kind::kIsometric || kind_ == Kind::kStaggered; }
  Vec tile() const { return tile_; }
  Box cells() const { return {{0, 0}, size_}; }
  Projection projection() const;
  // Of a line that is drawn as a wall, in the units of objects.
  double line_thickness() const;

  // The top left of the box round a cell, and the cell's outline from there.
  Vec corner_of(Vec cell) const;
  Polygon cell_outline() const;
  // Round a block of cells. A ragged edge is cut straight.
  Polygon outline_of(const Box& cells) const;
  // Points whose bounds on the ground are those of a block of cells.
  Polygon frame_of(const Box& cells) const;

  // All but hexagons are squares on the ground. These number them in rows and columns there, and go back from that.
  Vec square_of(Vec cell) const;
  Vec picture_of_square(Vec square) const;

  // An isometric map's objects are measured along its rows and columns, in units of the tile's height.
  Vec picture_of_step(Vec step) const;
  Vec picture_of_object(Vec position) const;

 private:
  void read_stagger(const JsonObject& map);

  Kind kind_ = Kind::kOrthogonal;
  Vec tile_{};
  Vec size_{1, 1};     // cells
  int axis_ = 1;       // along which every other row or column is shifted
  bool even_ = false;  // which of them
  double side_ = 0;    // of a hexagon, along that axis
};

}  // namespace kite::lab::tiled
