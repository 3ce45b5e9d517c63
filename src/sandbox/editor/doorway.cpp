#include "sandbox/editor/doorway.hpp"

#include <algorithm>

#include "lab/level/cell_grid.hpp"
#include "lab/shapes/plane.hpp"
#include "lab/shapes/region.hpp"
#include "sandbox/editor/polygons.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kThickest = 6;    // m
constexpr double kFeeling = 0.05;  // m

bool boxes_meet(const Polygon& one, const Polygon& other) {
  const Box first = bounds_of(one);
  const Box second = bounds_of(other);
  return navigation::Box{first.low, first.high}.meets({second.low, second.high});
}

// Along the nearest face that is long enough for a door, which the end of a thin wall is not. Zero if there is none.
Vec way_of_the_wall(const std::vector<Polygon>& walls, Vec point, double reach) {
  Vec way{};
  double least = kThickest;
  for (const Polygon& wall : walls) {
    if (!touches(wall, point, reach)) continue;
    for (std::size_t index = 0; index < wall.size(); ++index) {
      const Vec span = wall[(index + 1) % wall.size()] - wall[index];
      const double distance = navigation::distance_to_segment(point, wall[index], wall[index] + span);
      if (glm::length(span) < kDoorWidth || distance >= least) continue;
      least = distance;
      way = glm::normalize(span);
    }
  }
  return way;
}

}  // namespace

Polygon doorway_at(const std::vector<Polygon>& walls, Vec from, Vec to, double reach) {
  const Vec along = way_of_the_wall(walls, from, reach);
  if (along == Vec(0)) return {};
  const double dragged = glm::dot(to - from, along);
  const Vec middle = from + along * (dragged / 2);
  const Vec half = along * (dragged == 0 ? kDoorWidth : std::abs(dragged)) / 2.0;
  std::vector<const Polygon*> nearby;
  for (const Polygon& wall : walls) {
    if (touches(wall, middle, kThickest)) nearby.push_back(&wall);
  }
  Polygon corners;
  for (const double side : {1.0, -1.0}) {
    const Vec out = navigation::turned_right(along) * side;
    double depth = reach + kFeeling;
    const auto is_inside = [&](const Polygon* wall) { return touches(*wall, middle + out * depth, kFeeling / 2); };
    while (depth < kThickest && std::ranges::any_of(nearby, is_inside)) depth += kFeeling;
    if (depth >= kThickest) return {};
    corners.insert(corners.end(), {middle + out * depth - half * side, middle + out * depth + half * side});
  }
  return corners;
}

std::vector<Polygon> walls_without(const std::vector<Polygon>& walls, const Polygon& doorway) {
  const navigation::Region cut({doorway});
  std::vector<Polygon> kept;
  for (const Polygon& wall : walls) {
    if (!boxes_meet(wall, doorway) || navigation::Region({wall}).within(cut).rings().empty()) {
      kept.push_back(wall);
      continue;
    }
    for (Polygon piece : navigation::Region({wall}).without(cut).rings()) {
      for (Vec& corner : piece) corner = tidied(corner);
      if (signed_area(piece) > kLeastArea) kept.push_back(std::move(piece));
    }
  }
  return kept;
}

}  // namespace kite::sandbox
