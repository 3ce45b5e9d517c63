// The shortest way between two places on a Detour navmesh. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include <DetourNode.h>

#include "kite/detour/surface.hpp"
#include "kite/mesh/fitted_route.hpp"

namespace kite::mesh_detail {

class DetourSearch {
 public:
  using Foothold = DetourSurface::Foothold;

  DetourSearch(const dtNavMeshQuery& query, const dtQueryFilter& filter, const DetourSurface& surface)
      : query_(query),
        filter_(filter),
        surface_(surface),
        // A path has no more polygons than the search has nodes, and no more corners than two for each.
        path_(static_cast<std::size_t>(query.getNodePool()->getMaxNodes())),
        positions_(3 * (2 * path_.size() + 2)) {
    corners_.reserve(positions_.size() / 3);
  }

  // False if it could only get as near to `goal` as it can. In judging that, height counts `climb_weight` times.
  bool find(const Foothold& start, Foothold end, const Spot& goal, double climb_weight) {
    std::size_t polygons = find_path(start, end);
    const bool arrives = polygons > 0 && path_[polygons - 1] == end.polygon.ref;
    if (!arrives) {
      end = nearest_searched(goal, climb_weight, start);
      polygons = find_path(start, end);
    }
    Position from = position_of(start);
    corners_.assign(1, {spot_at(from.data()), 0});
    std::size_t first = 0;
    for (std::size_t next = 1; next < polygons; ++next) {
      if (surface_.polygon(path_[next]).poly->getType() == DT_POLYTYPE_GROUND) continue;
      Position take_off{};
      Position landing{};
      query_.getAttachedNavMesh()->getOffMeshConnectionPolyEndPoints(path_[next - 1], path_[next], take_off.data(),
                                                                     landing.data());
      pull_taut(from, take_off, first, next);
      corners_.push_back({spot_at(landing.data()), path_[next]});
      from = landing;
      first = next + 1;
    }
    pull_taut(from, position_of(end), first, polygons);
    return arrives;
  }

  // From the start on. A link's id is its dtPolyRef.
  const std::vector<Corner>& corners() const { return corners_; }

 private:
  using Position = std::array<float, 3>;

  static Spot spot_at(const float* position) { return {flat(position), position[1]}; }

  Position position_of(const Foothold& place) const {
    return {static_cast<float>(place.point.x), surface_.height_on(place.polygon, place.point),
            static_cast<float>(place.point.z)};
  }

  std::size_t find_path(const Foothold& start, const Foothold& end) {
    int polygons = 0;
    query_.findPath(start.polygon.ref, end.polygon.ref, position_of(start).data(), position_of(end).data(), &filter_,
                    path_.data(), &polygons, static_cast<int>(path_.size()));
    return static_cast<std::size_t>(polygons);
  }

  void pull_taut(const Position& from, const Position& to, std::size_t first, std::size_t end) {
    int found = 0;
    query_.findStraightPath(from.data(), to.data(), path_.data() + first, static_cast<int>(end - first),
                            positions_.data(), nullptr, nullptr, &found, static_cast<int>(positions_.size() / 3));
    for (std::size_t index = 1; index < static_cast<std::size_t>(found); ++index)
      corners_.push_back({spot_at(&positions_[3 * index]), 0});
  }

  // Of all that the last search reached. Detour's own choice goes by the middles of sides, and can be metres out.
  Foothold nearest_searched(const Spot& goal, double climb_weight, const Foothold& start) const {
    Foothold best;
    const auto consider = [&](dtPolyRef ref) {
      if (!query_.isValidPolyRef(ref, &filter_)) return;
      const DetourPolygon polygon = surface_.polygon(ref);
      if (polygon.poly->getType() != DT_POLYTYPE_GROUND) return;
      Foothold next = foothold_on(polygon, goal.point);
      if (climb_weight > 0 && next.distance < best.distance)
        next.distance += climb_weight * std::abs(surface_.height_on(polygon, next.point) - goal.height);
      if (next.distance < best.distance) best = next;
    };
    consider(start.polygon.ref);
    const dtNodePool& nodes = *query_.getNodePool();
    for (int node = 1; node <= nodes.getNodeCount(); ++node)
      consider(nodes.getNodeAtIdx(static_cast<unsigned>(node))->id);
    return best ? best : start;
  }

  const dtNavMeshQuery& query_;
  const dtQueryFilter& filter_;
  const DetourSurface& surface_;
  std::vector<dtPolyRef> path_;
  std::vector<float> positions_;
  std::vector<Corner> corners_;
};

}  // namespace kite::mesh_detail
