// Finds a navmesh's polygons and walls near a place. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include <DetourNavMeshQuery.h>

#include <array>
#include <cstdint>

#include "kite/mesh/polygons.hpp"

namespace kite::mesh_detail {

struct DetourPolygon {
  dtPolyRef ref = 0;
  const dtMeshTile* tile = nullptr;
  const dtPoly* poly = nullptr;

  int sides() const { return poly->vertCount; }
  const float* vertex(int index) const { return tile->verts + std::size_t{3} * poly->verts[index]; }
  Segment edge(int index) const { return {flat(vertex(index)), flat(vertex(index + 1 == sides() ? 0 : index + 1))}; }

  bool is_seam(int side) const { return (poly->neis[side] & DT_EXT_LINK) != 0; }  // on the border of its tile
};

// See polygons.hpp. It keeps nothing that a change to the mesh or the filter could make wrong.
class DetourSurface {
 public:
  using Polygon = DetourPolygon;
  using Foothold = mesh_detail::Foothold<Polygon>;

  DetourSurface(const dtNavMeshQuery& query, const dtQueryFilter& filter, double metre)
      : query_(query), filter_(filter), metre_(metre) {}

  double metre() const { return metre_; }
  // Wider than the cracks that floats leave between tiles.
  double skin() const { return 0.001 * metre_; }
  double crack() const { return skin(); }
  void look_at(double height, double range) {
    height_ = height;
    height_range_ = range;
  }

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

  Foothold foothold(Point point, double reach) {
    if (!(std::abs(point.x) + std::abs(point.z) < 1e7 * metre_ && reach >= 0)) return {};
    dtPolyRef& hint = hint_for(point);
    if (query_.isValidPolyRef(hint, &filter_)) {
      const Polygon last = polygon(hint);
      if (contains(last, point) && is_surely_the_floor(last)) return {last, point, 0};
    }
    Foothold best;
    for_each_polygon(point, reach, [&](const Polygon& polygon) {
      const Foothold next = foothold_on(polygon, point);
      if (next.distance > reach || next.distance > best.distance + skin()) return;
      if (height_range_ < kEndless && height_gap(next) > height_range_) return;
      const double nearer = best && next.distance > best.distance - skin() ? height_gap(best) - height_gap(next) : 0;
      if (std::abs(nearer) > polygon.tile->header->walkableClimb ? nearer > 0 : next.distance < best.distance)
        best = next;
    });
    if (best.distance == 0) hint = best.polygon.ref;
    return best;
  }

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

  template <typename Visit>
  void for_each_part(const Polygon& polygon, int side, const Visit& visit) const {
    if (polygon.is_seam(side)) return for_each_part_on_border(polygon, side, visit);
    const unsigned neighbour = polygon.poly->neis[side];
    const auto own_index = static_cast<dtPolyRef>(polygon.poly - polygon.tile->polys);
    const dtPolyRef beyond = polygon.ref - own_index + neighbour - 1;
    visit(polygon.edge(side), neighbour != 0 && query_.isValidPolyRef(beyond, &filter_) ? beyond : 0);
  }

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
  double height_range_ = kEndless;
  double height_ = 0;
  std::array<dtPolyRef, std::size_t{1} << kHintBits> hints_{};  // the polygon last found in each half-metre square
};

}  // namespace kite::mesh_detail
