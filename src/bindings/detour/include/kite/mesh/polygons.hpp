// What the shared geometry needs of any navmesh. Part of detour_ground.hpp, and no interface of its own.
//
// A Surface, such as DetourSurface, has convex Polygons with a `ref` that is never 0, sides(), edge(side) and
// is_seam(side), and these functions. Lengths are in the mesh's units.
//   metre()
//   skin()                                  how far outside a polygon is still on it
//   crack()                                 the widest gap along a seam
//   polygon(ref)
//   height_on(polygon, point)
//   look_at(height, range)                  the next two see only what is within `range` of `height`
//   foothold(point, reach)                  of floors above one another, on the one nearest that height
//   for_each_polygon(point, reach, visit)   those that may be within reach, connected or not
//   for_each_part(polygon, side, visit)     visit(part, ref) with the polygon beyond, or 0 where it is a wall
#pragma once

#include <array>

#include "kite/mesh/plane.hpp"

namespace kite::mesh_detail {

inline constexpr double kFurthest = 256;  // m that is searched for the mesh
inline constexpr std::size_t kMostPolygons = 64;

// The point of the mesh that is nearest to another.
template <typename Polygon>
struct Foothold {
  Polygon polygon{};
  Point point{};
  double distance = kEndless;

  explicit operator bool() const { return polygon.ref != 0; }
};

template <typename Polygon>
bool contains(const Polygon& polygon, Point point) {
  for (int side = 0; side < polygon.sides(); ++side) {
    const Segment line = polygon.edge(side);
    if (dot(point - line.from, inward(line.span())) < 0) return false;
  }
  return true;
}

template <typename Polygon>
Foothold<Polygon> foothold_on(const Polygon& polygon, Point point) {
  if (contains(polygon, point)) return {polygon, point, 0};
  Point best = polygon.edge(0).from;
  for (int side = 0; side < polygon.sides(); ++side) {
    const Point next = polygon.edge(side).closest_to(point);
    if (dot(next - point, next - point) < dot(best - point, best - point)) best = next;
  }
  return {polygon, best, length(best - point)};
}

template <typename Polygon>
Stretch stretch_inside(const Polygon& polygon, const Segment& way) {
  constexpr double kOverlap = 1e-11;  // so that rounding leaves nothing between neighbours
  Stretch inside;
  for (int side = 0; side < polygon.sides(); ++side) {
    const Segment line = polygon.edge(side);
    inside.keep(dot(way.from - line.from, inward(line.span())) + kOverlap, dot(way.span(), inward(line.span())));
  }
  return inside;
}

// Spreads from `start` across sides within `reach` of `way`, and so keeps to one floor. It calls enter(polygon), and
// meet(part, is_wall) for walls and for seams. False if there were too many polygons, in which case the sides that lead
// to the rest were called walls.
template <typename Surface, typename Polygon, typename Enter, typename Meet>
bool spread(const Surface& surface, const Polygon& start, const Segment& way, double reach, const Enter& enter,
            const Meet& meet) {
  using Ref = decltype(start.ref);
  std::array<Ref, kMostPolygons> seen;
  seen[0] = start.ref;
  std::size_t count = 1;
  bool is_whole = true;
  for (std::size_t next = 0; next < count; ++next) {
    const Polygon here = next == 0 ? start : surface.polygon(seen[next]);
    enter(here);
    for (int side = 0; side < here.sides(); ++side) {
      if (!may_be_within(way, here.edge(side), reach)) continue;
      surface.for_each_part(here, side, [&](const Segment& part, Ref beyond) {
        if (!may_be_within(way, part, reach)) return;
        if (beyond == 0) return meet(part, true);
        const bool is_new = std::find(seen.data(), seen.data() + count, beyond) == seen.data() + count;
        if (is_new && count == seen.size()) {
          is_whole = false;
          return meet(part, true);
        }
        if (is_new) seen[count++] = beyond;
        if (here.is_seam(side)) meet(part, false);
      });
    }
  }
  return is_whole;
}

}  // namespace kite::mesh_detail
