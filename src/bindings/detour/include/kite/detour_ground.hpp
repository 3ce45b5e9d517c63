// Answers Kite's questions about walls from a Detour navmesh. Headers only, in C++17. See docs/detour.md.
//
//   kite::DetourGround ground(query, filter, {/* mesh_radius */ 0.3});
//   const kite_ground queries = ground.queries();
//   kite_world_set_ground(world, &queries);
#pragma once

#include <DetourNavMeshQuery.h>
#include <DetourNode.h>

#include <vector>

#include "kite/detour/disc.hpp"
#include "kite/kite.h"

namespace kite {

struct DetourOptions {
  // Metres that the mesh keeps from walls. Recast cuts up to 1.5 cells into the agent radius that it was given.
  double mesh_radius = 0;
  double units_per_metre = 1;  // of the mesh
  // The directions of Kite's x and y, as Detour's (x, z). They must be at right angles, and of length 1.
  kite_vec2 x_axis{1, 0};
  kite_vec2 y_axis{0, -1};
  // Metres above and below set_height() beyond which the mesh is another floor's, and is not looked for.
  double height_range = detour_detail::kEndless;
};

// The query must have been through init(). It and the filter must outlive this, and this must outlive its use by a
// world. Tiles, flags and the filter may change between steps. Only the constructor allocates. One thread at a time.
class DetourGround {
 public:
  DetourGround(const dtNavMeshQuery& query, const dtQueryFilter& filter, const DetourOptions& options)
      : query_(query),
        filter_(filter),
        options_(options),
        surface_(query, filter, options.units_per_metre, options.height_range * options.units_per_metre),
        // A path has no more polygons than the search has nodes, and no more corners than two for each.
        path_(static_cast<std::size_t>(query.getNodePool()->getMaxNodes())),
        corner_flags_(2 * path_.size() + 2),
        corners_(3 * corner_flags_.size()) {}
  DetourGround(const DetourGround&) = delete;
  DetourGround& operator=(const DetourGround&) = delete;

  // For kite_world_set_ground.
  kite_ground queries() {
    return {sizeof(kite_ground), this,
            [](void* self, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
              return static_cast<DetourGround*>(self)->sweep(from, to, radius, *normal);
            },
            [](void* self, kite_vec2 point, double radius, double reach, kite_vec2* found) -> int32_t {
              return static_cast<DetourGround*>(self)->nearest(point, radius, reach, *found) ? 1 : 0;
            },
            [](void* self, kite_follower_id /*follower*/, kite_vec2 from, kite_vec2 to, double radius,
               kite_vec2* corners, int32_t capacity, int32_t* count, double* length) {
              return static_cast<DetourGround*>(self)->route(from, to, radius, corners, capacity, *count, *length);
            }};
  }

  // The player's height, as Detour's y. Where floors lie above one another, the party is on the one nearest to it.
  void set_height(float height) { surface_.set_height(height); }

  kite_vec2 from_mesh(const float* position) const { return to_kite(detour_detail::flat(position)); }

  // Gives Detour's (x, y, z) for a point of Kite's, at the height of the mesh there or beside it. If there is no mesh
  // within a metre, it returns false and leaves y as it was.
  bool to_mesh(kite_vec2 point, float* position) {
    const Point place = to_plane(point);
    position[0] = static_cast<float>(place.x);
    position[2] = static_cast<float>(place.z);
    const Foothold foothold = surface_.foothold(place, units(1));
    if (foothold) position[1] = surface_.height_on(foothold.polygon, foothold.point);
    return static_cast<bool>(foothold);
  }

 private:
  using Point = detour_detail::Point;
  using Foothold = detour_detail::Foothold;

  double units(double metres) const { return metres * options_.units_per_metre; }
  Point to_plane(kite_vec2 point) const {
    const Point x_axis{options_.x_axis.x, options_.x_axis.y};
    const Point y_axis{options_.y_axis.x, options_.y_axis.y};
    return x_axis * units(point.x) + y_axis * units(point.y);
  }
  kite_vec2 to_kite(Point point) const {
    return {dot(point, {options_.x_axis.x, options_.x_axis.y}) / units(1),
            dot(point, {options_.y_axis.x, options_.y_axis.y}) / units(1)};
  }
  detour_detail::Disc disc(double radius) { return {surface_, units(radius - options_.mesh_radius)}; }

  double sweep(kite_vec2 from, kite_vec2 to, double radius, kite_vec2& normal) {
    // A centre that is further off the mesh than this may be inside a wall, and nothing says on which side.
    const double deepest = units(options_.mesh_radius);
    const detour_detail::Hit hit = disc(radius).sweep({to_plane(from), to_plane(to)}, deepest);
    normal = to_kite(hit.normal * units(1));
    return hit.share;
  }

  bool nearest(kite_vec2 point, double radius, double reach, kite_vec2& found) {
    const Point asked = to_plane(point);
    const std::optional<Point> place = disc(radius).nearest(asked, units(reach));
    if (place) found = place->x == asked.x && place->z == asked.z ? point : to_kite(*place);
    return place.has_value();
  }

  int32_t route(kite_vec2 from, kite_vec2 to, double radius, kite_vec2* corners, int32_t capacity, int32_t& count,
                double& total) {
    count = 0;
    total = 0;
    const Foothold start = any_foothold(to_plane(from));
    if (!start) return KITE_ROUTE_NONE;
    Foothold end = any_foothold(to_plane(to));
    if (!end) return KITE_ROUTE_NONE;
    int polygons = find_path(start, end);
    bool arrives = polygons > 0 && path_[static_cast<std::size_t>(polygons - 1)] == end.polygon.ref;
    if (!arrives) {
      end = nearest_searched(to_plane(to), start);
      polygons = find_path(start, end);
    }
    int found = 0;
    query_.findStraightPath(position_of(start).data(), position_of(end).data(), path_.data(), polygons, corners_.data(),
                            corner_flags_.data(), nullptr, &found, static_cast<int>(corner_flags_.size()));

    // A follower cannot jump or climb, so the route ends where an off-mesh connection begins.
    std::size_t last = 0;
    while (static_cast<int>(last) + 1 < found && (corner_flags_[last] & DT_STRAIGHTPATH_OFFMESH_CONNECTION) == 0)
      ++last;
    arrives = arrives && static_cast<int>(last) + 1 == found;

    Point before = to_plane(from);
    for (std::size_t index = std::min<std::size_t>(1, last); found > 0 && index <= last; ++index) {
      const Point next = count < capacity ? roomy_corner(index, last, radius) : corner(index);
      if (count < capacity) corners[count++] = to_kite(next);
      total += length(next - before) / units(1);
      before = next;
    }
    return arrives ? KITE_ROUTE_FOUND : KITE_ROUTE_NONE;
  }

  Foothold any_foothold(Point point) {
    for (const double reach : {1.0, 16.0, detour_detail::Surface::kFurthest}) {
      if (const Foothold found = surface_.foothold(point, units(reach))) return found;
    }
    return {};
  }

  std::array<float, 3> position_of(const Foothold& place) const {
    return {static_cast<float>(place.point.x), surface_.height_on(place.polygon, place.point),
            static_cast<float>(place.point.z)};
  }

  int find_path(const Foothold& start, const Foothold& end) {
    int polygons = 0;
    query_.findPath(start.polygon.ref, end.polygon.ref, position_of(start).data(), position_of(end).data(), &filter_,
                    path_.data(), &polygons, static_cast<int>(path_.size()));
    return polygons;
  }

  // Of all that the last search reached. Detour's own choice goes by the middles of sides, and can be metres out.
  Foothold nearest_searched(Point goal, const Foothold& start) const {
    Foothold best;
    const auto consider = [&](dtPolyRef ref) {
      if (!query_.isValidPolyRef(ref, &filter_)) return;
      const detour_detail::Polygon polygon = surface_.polygon(ref);
      if (polygon.poly->getType() != DT_POLYTYPE_GROUND) return;
      const Point closest = polygon.closest_to(goal);
      if (length(closest - goal) < best.distance) best = {polygon, closest, length(closest - goal)};
    };
    consider(start.polygon.ref);
    const dtNodePool& nodes = *query_.getNodePool();
    for (int node = 1; node <= nodes.getNodeCount(); ++node)
      consider(nodes.getNodeAtIdx(static_cast<unsigned>(node))->id);
    return best ? best : start;
  }

  Point corner(std::size_t index) const { return detour_detail::flat(&corners_[3 * index]); }

  // Detour's corners are on the mesh's very edge, where a body that is any larger could never arrive.
  Point roomy_corner(std::size_t index, std::size_t last, double radius) {
    constexpr double kRoom = 0.02;  // m
    const double margin = units(std::max(0.0, radius - options_.mesh_radius) + kRoom);
    const detour_detail::Disc body(surface_, margin);
    Point place = corner(index);
    if (index < last) place = place + unit(unit(place - corner(index - 1)) + unit(place - corner(index + 1))) * margin;
    return body.nearest(place, 2 * margin).value_or(corner(index));
  }

  const dtNavMeshQuery& query_;
  const dtQueryFilter& filter_;
  DetourOptions options_;
  detour_detail::Surface surface_;
  std::vector<dtPolyRef> path_;
  std::vector<unsigned char> corner_flags_;
  std::vector<float> corners_;
};

}  // namespace kite
