// Solid cells, and the few rectangles that cover them.
#pragma once

#include <cstdint>

#include "lab/level/level.hpp"

namespace kite::lab {

struct Box {
  Vec low{};
  Vec high{};
};

Polygon corners_of(const Box& box);
Box bounds_of(const Polygon& points);
Box bounds_of_all(const std::vector<Polygon>& polygons);
// To the micrometre, which keeps the digits short and shared corners equal.
Vec rounded(Vec metres);

struct CellGrid {
  CellGrid(std::size_t column_count, std::size_t row_count)
      : columns(column_count), rows(row_count), solid(column_count * row_count) {}

  std::size_t columns;
  std::size_t rows;
  std::vector<std::uint8_t> solid;  // row after row
};

// Rectangles that do not overlap. Cell (column, row) starts at origin + (column, row) * cell.
std::vector<Polygon> merge_cells(CellGrid grid, Vec origin, Vec cell);

}  // namespace kite::lab
