#include "shapes.hpp"

#include <algorithm>
#include <utility>

namespace kite::lab {
namespace {

Polygon spiky_polygon(Dice& dice, Vec centre) {
  const int corners = static_cast<int>(dice.between(4, 8));
  const double turn = dice.between(0, 1) < 0.5 ? 360.0 : -360.0;
  Polygon polygon;
  for (int i = 0; i < corners; ++i) {
    const Vec outwards = direction(turn * (i + dice.between(0, 0.9)) / corners);
    polygon.push_back(centre + outwards * dice.between(0.1, 2.5));
  }
  return polygon;
}

double polygon_clearance(const Polygon& polygon, Vec point) {
  double least = 1e300;
  bool inside = false;
  Vec a = polygon.back();
  for (const Vec b : polygon) {
    const double x = point.x - a.x;
    const double y = point.y - a.y;
    const double across = b.x - a.x;
    const double up = b.y - a.y;
    const double share = std::clamp((x * across + y * up) / (across * across + up * up), 0.0, 1.0);
    least = std::min(least, std::hypot(x - across * share, y - up * share));
    if ((a.y > point.y) != (b.y > point.y) && x < across * y / up) inside = !inside;
    a = b;
  }
  return inside ? -least : least;
}

}  // namespace

Polygon rectangle(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

Level level_of(std::vector<Polygon> walls) {
  Level level;
  level.walls = std::move(walls);
  return level;
}

Level cluttered_level(Dice& dice, double size) {
  Level level;
  for (int i = 0; i < size * size / 25; ++i) {
    const Vec cell = dice.point(size);
    const double x = std::floor(cell.x);
    const double y = std::floor(cell.y);
    level.walls.push_back(rectangle(x, y, x + 1 + i % 3, y + 1));
    (i % 3 == 0 ? level.hazards : level.walls).push_back(spiky_polygon(dice, dice.point(size)));
    level.bystanders.push_back({dice.point(size), dice.between(0.2, 0.6)});
  }
  return level;
}

double clearance(const Level& level, Vec point, Blockers blockers) {
  double least = 1e300;
  for (const Polygon& wall : level.walls) least = std::min(least, polygon_clearance(wall, point));
  if (blockers == Blockers::kWalls) return least;
  for (const Polygon& hazard : level.hazards) least = std::min(least, polygon_clearance(hazard, point));
  for (const Bystander& body : level.bystanders) {
    least = std::min(least, glm::distance(point, body.position) - body.radius);
  }
  return least;
}

double route_length(Vec from, const Route& route) {
  double length = 0;
  for (const Vec corner : route.corners) length += glm::distance(std::exchange(from, corner), corner);
  return length;
}

bool legs_are_free(const Navigator& navigator, Vec from, const Route& route, double radius) {
  for (const Vec corner : route.corners) {
    if (navigator.sweep(std::exchange(from, corner), corner, radius, Blockers::kAll).share < 1) return false;
  }
  return true;
}

}  // namespace kite::lab
