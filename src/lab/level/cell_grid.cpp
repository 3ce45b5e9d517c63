#include "lab/level/cell_grid.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <span>

#include "lab/level/level_limits.hpp"

namespace kite::lab {

Polygon corners_of(const Box& box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }

Box bounds_of(const Polygon& points) {
  if (points.empty()) return {};
  Box box{points[0], points[0]};
  for (const Vec point : points) box = {glm::min(box.low, point), glm::max(box.high, point)};
  return box;
}

Box bounds_of_all(const std::vector<Polygon>& polygons) {
  Polygon points;
  for (const Polygon& polygon : polygons) points.insert(points.end(), polygon.begin(), polygon.end());
  return bounds_of(points);
}

Vec rounded(Vec metres) { return glm::round(metres * 1e6) / 1e6 + 0.0; }  // adding 0 turns -0 into 0

std::vector<Polygon> merge_cells(CellGrid grid, Vec origin, Vec cell) {
  const auto run = [&](std::size_t column, std::size_t row, std::size_t length) {
    return std::span(grid.solid).subspan(row * grid.columns + column, length);
  };
  const auto is_solid = [](std::uint8_t value) { return value != 0; };
  std::vector<Polygon> rectangles;
  for (std::size_t row = 0; row < grid.rows; ++row) {
    for (std::size_t column = 0; column < grid.columns; ++column) {
      const auto rest = run(column, row, grid.columns - column);
      const auto width = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_solid) - rest.begin());
      if (width == 0) continue;
      std::size_t end_row = row;
      while (end_row < grid.rows && std::ranges::all_of(run(column, end_row, width), is_solid))
        std::ranges::fill(run(column, end_row++, width), 0);
      rectangles.push_back(
          corners_of(bounds_of({origin + Vec(column, row) * cell, origin + Vec(column + width, end_row) * cell})));
      check_polygon_count(rectangles.size());
    }
  }
  return rectangles;
}

}  // namespace kite::lab
