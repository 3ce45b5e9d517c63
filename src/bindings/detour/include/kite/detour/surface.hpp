// Finds a navmesh's polygons and walls near a place. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include <DetourNavMeshQuery.h>

#include <array>
#include <cstdint>

#include "kite/detour/plane.hpp"

namespace kite::detour_detail {

struct Polygon {
  dtPolyRef ref = 0;
  const dtMeshTile* tile = nullptr;
  const dtPoly* poly = nullptr;

  int sides() const { return poly->vertCount; }
  const float* vertex(int index) const { return tile->verts + std::size_t{3} * poly->verts[index]; }
  Segment edge(int index) const { return {flat(vertex(index)), flat(vertex(index + 1 == sides() ? 0 : index + 1))}; }

  bool is_on_border(int side) const { return (poly->neis[side] & DT_EXT_LINK) != 0; }  // of its tile

  bool contains(Point point) const {
    for (int side = 0; side < sides(); ++side) {
      const Segment line = edge(side);
      if (dot(point - line.from, inward(line.span())) < 0) return false;
    }
    return true;
  }

  Point closest_to(Point point) const {
    if (contains(point)) return point;
    Point best = flat(vertex(0));
    for (int side = 0; side < sides(); ++side) {
      const Point next = edge(side).closest_to(point);
      if (dot(next - point, next - point) < dot(best - point, best - point)) best = next;
    }
    return best;
  }

  Stretch stretch_of(const Segment& way) const {
    constexpr double kOverlap = 1e-11;  // so that rounding leaves nothing between neighbours
    Stretch inside;
    for (int side = 0; side < sides(); ++side) {
      const Segment line = edge(side);
      inside.keep(dot(way.from - line.from, inward(line.span())) + kOverlap, dot(way.span(), inward(line.span())));
    }
    return inside;
  }
};

// The point of the mesh that is nearest to another.
struct Foothold {
  Polygon polygon;
  Point point{};
  double distance = kEndless;

  explicit operator bool() const { return polygon.ref != 0; }
};

// Lengths are in the mesh's units. It keeps nothing that a change to the mesh or the filter could make wrong.
class Surface {
 public:
  Surface(const dtNavMeshQuery& query, const dtQueryFilter& filter, double metre, double height_range)
      : query_(query), filter_(filter), metre_(metre), height_range_(height_range) {}

  // Wider than the cracks that floats leave between tiles.
  double skin() const { return 0.001 * metre_; }
  void set_height(double height) { height_ = height; }

  Polygon polygon(dtPolyRef ref) const {
    Polygon found{ref};
    query_.getAttachedNavMesh()->getTileAndPolyByRefUnsafe(ref, &found.tile, &found.poly);
    return found;
  }

  float height_on(const Polygon& polygon, Point point) const {
    const std::array position{static_cast<float>(point.x), polygon.vertex(0)[1], static_cast<float>(point.z)};
    std::array closest = position;
    query_.closestPointOnPoly(polygon.ref, position.data(), closest.data(), nullptr);
    return closest[1];
  }

  // Of floors above one another, the one nearest the set height.
  Foothold foothold(Point point, double reach) {
    if (!(std::abs(point.x) + std::abs(point.z) < 1e7 * metre_ && reach >= 0)) return {};
    dtPolyRef& hint = hint_for(point);
    if (query_.isValidPolyRef(hint, &filter_)) {
      const Polygon last = polygon(hint);
      if (last.contains(point) && is_surely_the_floor(last)) return {last, point, 0};
    }
    Foothold best;
    for_each_polygon(point, reach, [&](const Polygon& polygon) {
      const Point closest = polygon.closest_to(point);
      const Foothold next{polygon, closest, length(closest - point)};
      if (next.distance > reach || next.distance > best.distance + skin()) return;
      if (height_range_ < kEndless && height_gap(next) > height_range_) return;
      const double nearer = best && next.distance > best.distance - skin() ? height_gap(best) - height_gap(next) : 0;
      if (std::abs(nearer) > polygon.tile->header->walkableClimb ? nearer > 0 : next.distance < best.distance)
        best = next;
    });
    if (best.distance == 0) hint = best.polygon.ref;
    return best;
  }

  // Those that may be within `reach`, connected or not.
  template <typename Visit>
  void for_each_polygon(Point point, double reach, const Visit& visit) const {
    struct Visitor final : dtPolyQuery {
      explicit Visitor(const Visit& given) : visit(given) {}
      void process(const dtMeshTile* tile, dtPoly** polys, dtPolyRef* refs, int count) override {
        for (int index = 0; index < count; ++index) visit(Polygon{refs[index], tile, polys[index]});
      }
      const Visit& visit;
    } visitor(visit);
    // Detour tries every place for a tile in the box, so the box cannot be endless.
    const auto across = static_cast<float>(std::min(reach, kFurthest * metre_) + skin());
    const std::array centre{static_cast<float>(point.x), static_cast<float>(height_), static_cast<float>(point.z)};
    const std::array extents{across, static_cast<float>(std::min(height_range_, kEndless)), across};
    query_.queryPolygons(centre.data(), extents.data(), &filter_, &visitor);
  }

  // Calls visit(part, ref) for each part of a side, with the polygon beyond it, or 0 where it is a wall.
  template <typename Visit>
  void for_each_part(const Polygon& polygon, int side, const Visit& visit) const {
    if (polygon.is_on_border(side)) return for_each_part_on_border(polygon, side, visit);
    const unsigned neighbour = polygon.poly->neis[side];
    const auto own_index = static_cast<dtPolyRef>(polygon.poly - polygon.tile->polys);
    const dtPolyRef beyond = polygon.ref - own_index + neighbour - 1;
    visit(polygon.edge(side), neighbour != 0 && query_.isValidPolyRef(beyond, &filter_) ? beyond : 0);
  }

  // Spreads from `start` across sides within `reach` of `way`, and so keeps to one floor. It calls enter(polygon), and
  // meet(part, is_wall) for walls and for seams between tiles. False if there were too many polygons, in which case the
  // sides that lead to the rest were called walls.
  template <typename Enter, typename Meet>
  bool spread(const Polygon& start, const Segment& way, double reach, const Enter& enter, const Meet& meet) const {
    std::array<dtPolyRef, kMostPolygons> seen;
    seen[0] = start.ref;
    std::size_t count = 1;
    bool is_whole = true;
    for (std::size_t next = 0; next < count; ++next) {
      const Polygon here = next == 0 ? start : polygon(seen[next]);
      enter(here);
      for (int side = 0; side < here.sides(); ++side) {
        if (!may_be_within(way, here.edge(side), reach)) continue;
        for_each_part(here, side, [&](const Segment& part, dtPolyRef beyond) {
          if (!may_be_within(way, part, reach)) return;
          if (beyond == 0) return meet(part, true);
          const bool is_new = std::find(seen.data(), seen.data() + count, beyond) == seen.data() + count;
          if (is_new && count == seen.size()) {
            is_whole = false;
            return meet(part, true);
          }
          if (is_new) seen[count++] = beyond;
          if (here.is_on_border(side)) meet(part, false);
        });
      }
    }
    return is_whole;
  }

  static constexpr double kFurthest = 256;  // m that is searched for the mesh
  static constexpr std::size_t kMostPolygons = 64;

 private:
  dtPolyRef& hint_for(Point point) {
    const auto cell = [&](double along) { return static_cast<std::uint32_t>(along * (2 / metre_) + 1e8); };
    return hints_[(cell(point.x) * 0x9E3779B1U + cell(point.z) * 0x85EBCA77U) >> (32 - kHintBits)];
  }

  // No other floor can be nearer the set height, since floors are at least an agent's height apart.
  bool is_surely_the_floor(const Polygon& polygon) const {
    const double band = std::min<double>(height_range_, polygon.tile->header->walkableHeight / 2);
    for (int index = 0; index < polygon.sides(); ++index) {
      if (std::abs(polygon.vertex(index)[1] - height_) > band) return false;
    }
    return true;
  }

  double height_gap(const Foothold& place) const { return std::abs(height_on(place.polygon, place.point) - height_); }

  // getPolyWallSegments does this in 255ths of the side, which would leave stubs of wall in doorways between tiles.
  template <typename Visit>
  void for_each_part_on_border(const Polygon& polygon, int side, const Visit& visit) const {
    constexpr double kLinked = 0.011;  // Detour links sides that are within 0.01 of a unit
    const Segment edge = polygon.edge(side);
    const double size = length(edge.span());
    const Point along = unit(edge.span());
    for (double done = 0; done < size - skin();) {
      Stretch first{size, size};
      dtPolyRef beyond = 0;
      for (unsigned index = polygon.poly->firstLink; index != DT_NULL_LINK; index = polygon.tile->links[index].next) {
        const dtLink& link = polygon.tile->links[index];
        if (link.edge != side || !query_.isValidPolyRef(link.ref, &filter_)) continue;
        const Polygon other = this->polygon(link.ref);
        Stretch shared = Stretch::none();
        for (int corner = 0; corner < other.sides(); ++corner) {
          const Point offset = flat(other.vertex(corner)) - edge.from;
          if (std::abs(dot(offset, inward(along))) < kLinked) shared.join({dot(offset, along), dot(offset, along)});
        }
        if (shared.end <= done + skin() || shared.begin >= first.begin) continue;
        first = {shared.begin, std::min(shared.end, size)};
        beyond = link.ref;
      }
      const auto part = [&](double from, double to) { return Segment{edge.at(from / size), edge.at(to / size)}; };
      if (first.begin > done + skin()) visit(part(done, first.begin), dtPolyRef{0});
      if (beyond != 0) visit(part(std::max(done, first.begin), first.end), beyond);
      done = first.end;
    }
  }

  static constexpr int kHintBits = 12;

  const dtNavMeshQuery& query_;
  const dtQueryFilter& filter_;
  double metre_;
  double height_range_;
  double height_ = 0;
  std::array<dtPolyRef, std::size_t{1} << kHintBits> hints_{};  // the polygon last found in each half-metre square
};

}  // namespace kite::detour_detail
