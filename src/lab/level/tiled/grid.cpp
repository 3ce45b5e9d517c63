#include "lab/level/tiled/grid.hpp"

#include <glm/common.hpp>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/tiled/document.hpp"

namespace kite::lab::tiled {

Grid::Grid(const JsonObject& map) {
  const std::string orientation = map.text("orientation", "orthogonal");
  if (orientation == "isometric") {
    kind_ = Kind::kIsometric;
  } else if (orientation == "staggered") {
    kind_ = Kind::kStaggered;
  } else if (orientation == "hexagonal") {
    kind_ = Kind::kHexagonal;
  } else if (orientation != "orthogonal") {
    map.refuse("orientation", tr("orthogonal, isometric, staggered or hexagonal"));
  }
  size_ = {map.whole("width", 0, kMaxPixels), map.whole("height", 0, kMaxPixels)};
  check_cell_count(size_.x, size_.y);
  const bool staggers = kind_ == Kind::kStaggered || kind_ == Kind::kHexagonal;
  const int least = staggers ? 2 : 1;
  tile_ = {map.whole("tilewidth", least, kMaxPixels), map.whole("tileheight", least, kMaxPixels)};
  if (staggers) read_stagger(map);
}

void Grid::read_stagger(const JsonObject& map) {
  const std::string axis = map.text("staggeraxis", "y");
  const std::string index = map.text("staggerindex", "odd");
  if (axis != "x" && axis != "y") map.refuse("staggeraxis", tr("x or y"));
  if (index != "odd" && index != "even") map.refuse("staggerindex", tr("odd or even"));
  axis_ = axis == "x" ? 0 : 1;
  even_ = index == "even";
  if (kind_ == Kind::kHexagonal) side_ = map.number("hexsidelength", 0, tile_[axis_], 0);
  // Tiled keeps every corner on a whole pixel, which can take one off the tile's size.
  Vec sides{};
  sides[axis_] = side_;
  tile_ = sides + 2.0 * glm::floor((tile_ - sides) / 2.0);
}

Projection Grid::projection() const {
  if (!has_diamonds()) return {.cell_width = tile_.x};
  return {Vec(1, -1) / tile_.x, Vec(1, 1) / tile_.y, 1};
}

double Grid::line_thickness() const { return 0.1 * (has_diamonds() ? tile_.y : tile_.x); }

Vec Grid::corner_of(Vec cell) const {
  if (kind_ == Kind::kOrthogonal) return cell * tile_;
  if (kind_ == Kind::kIsometric) return picture_of_square(cell) - Vec(tile_.x / 2, 0);
  const bool is_shifted = (std::fmod(cell[axis_], 2) == 0) == even_;
  Vec corner{};
  corner[axis_] = cell[axis_] * (tile_[axis_] + side_) / 2;
  corner[1 - axis_] = (cell[1 - axis_] + (is_shifted ? 0.5 : 0)) * tile_[1 - axis_];
  return corner;
}

Polygon Grid::cell_outline() const {
  if (kind_ == Kind::kOrthogonal) return corners_of({{0, 0}, tile_});
  const double length = tile_[axis_];
  const double width = tile_[1 - axis_];
  const double slope = (length - side_) / 2;
  Polygon outline{{width / 2, 0},      {width, slope},      {width, length - slope},
                  {width / 2, length}, {0, length - slope}, {0, slope}};
  outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
  if (axis_ == 0) std::ranges::transform(outline, outline.begin(), [](Vec point) { return Vec(point.y, point.x); });
  return outline;
}

Polygon Grid::frame_of(const Box& cells) const {
  if (kind_ == Kind::kOrthogonal || kind_ == Kind::kIsometric) return outline_of(cells);
  // The furthest cell may be in a shifted row, and so not the one at the corner.
  const Vec last = glm::max(cells.low, cells.high - 1.0);
  Polygon points;
  for (const double x : {cells.low.x, cells.low.x + 1, last.x - 1, last.x}) {
    for (const double y : {cells.low.y, cells.low.y + 1, last.y - 1, last.y}) {
      for (const Vec point : cell_outline()) points.push_back(corner_of(glm::clamp({x, y}, cells.low, last)) + point);
    }
  }
  return points;
}

Polygon Grid::outline_of(const Box& cells) const {
  if (kind_ == Kind::kStaggered || kind_ == Kind::kHexagonal) return corners_of(bounds_of(frame_of(cells)));
  Polygon outline = corners_of(cells);
  for (Vec& point : outline) point = picture_of_square(point);
  return outline;
}

Vec Grid::square_of(Vec cell) const {
  if (kind_ != Kind::kStaggered) return cell;
  const Vec halves = corner_of(cell) / (tile_ / 2.0) - Vec(even_ ? 1 : 0, 0);
  return Vec(halves.y + halves.x, halves.y - halves.x) / 2.0;
}

Vec Grid::picture_of_square(Vec square) const {
  if (!has_diamonds()) return square * tile_;
  const double first_tip = kind_ == Kind::kIsometric ? size_.y : (even_ ? 2 : 1);  // in half tiles from the left
  return Vec(square.x - square.y + first_tip, square.x + square.y) * tile_ / 2.0;
}

Vec Grid::picture_of_step(Vec step) const {
  return kind_ == Kind::kIsometric ? Vec((step.x - step.y) * tile_.x / tile_.y, step.x + step.y) / 2.0 : step;
}

Vec Grid::picture_of_object(Vec position) const {
  return kind_ == Kind::kIsometric ? picture_of_square({0, 0}) + picture_of_step(position) : position;
}

}  // namespace kite::lab::tiled
