#include "lab/level/tiled/outline.hpp"

#include <nlohmann/json.hpp>

#include "lab/level/thin_walls.hpp"
#include "lab/level/tiled/document.hpp"

namespace kite::lab::tiled {
namespace {

constexpr int kSidesAQuarter = 8;  // 32 sides stay within 0.5% of the radius

bool is_set(const JsonObject& object, const std::string& key) { return object.has(key) && object.at(key) != false; }

Polygon points_under(const JsonObject& object, const std::string& key) {
  Polygon points;
  for (const Json& entry : object.list(key)) {
    const JsonObject point(entry);
    points.emplace_back(point.number("x", -kMaxPixels, kMaxPixels), point.number("y", -kMaxPixels, kMaxPixels));
  }
  return points;
}

// With radii of half its size, it is an ellipse.
Polygon rounded_box(Vec size, Vec radii) {
  Polygon points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec outward{quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1};
    const Vec centre = size / 2.0 + outward * (size / 2.0 - radii);
    for (int side = 0; side <= kSidesAQuarter; ++side)
      points.push_back(centre + radii * direction(90.0 * quarter + 90.0 * side / kSidesAQuarter));
  }
  return points;
}

Shapes unplaced_outline(const JsonObject& object, double thickness) {
  if (is_set(object, "point") || is_set(object, "text")) return {};
  if (object.has("polyline")) return thickened(points_under(object, "polyline"), thickness);
  if (object.has("polygon")) {
    const Polygon points = points_under(object, "polygon");
    return points.size() < 3 ? thickened(points, thickness) : Shapes{points};
  }
  const Vec size{pixels(object, "width"), pixels(object, "height")};
  if (size.x == 0 || size.y == 0) return thickened({{0, 0}, size}, thickness);
  if (is_set(object, "ellipse")) return {rounded_box(size, size / 2.0)};
  if (is_set(object, "capsule")) return {rounded_box(size, Vec(std::min(size.x, size.y) / 2))};
  return {corners_of({{0, 0}, size})};
}

}  // namespace

Shapes place_as(const JsonObject& object, Shapes shapes, const Grid& grid) {
  const Vec turn = direction(pixels(object, "rotation"));  // clockwise on the screen, since y is down
  for (Polygon& shape : shapes) {
    for (Vec& point : shape) point = turn * point.x + Vec(-turn.y, turn.x) * point.y;
  }
  return moved(std::move(shapes), grid.picture_of_object({pixels(object, "x"), pixels(object, "y")}));
}

Shapes outline_of(const JsonObject& object, const Grid& grid, double line_thickness) {
  Shapes shapes = unplaced_outline(object, line_thickness);
  for (Polygon& shape : shapes) {
    for (Vec& point : shape) point = grid.picture_of_step(point);
  }
  return place_as(object, std::move(shapes), grid);
}

}  // namespace kite::lab::tiled
