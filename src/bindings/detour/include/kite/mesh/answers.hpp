// The answers of a kite_terrain, from any navmesh. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include "kite/mesh/fitted_route.hpp"
#include "kite/mesh/placement.hpp"

namespace kite::mesh_detail {

// Its arguments and results are in Kite's world.
template <typename Surface>
class Answers {
 public:
  Answers(Surface& surface, const Placement& placement, double baked_radius)
      : surface_(surface), floors_(surface), placement_(placement), baked_radius_(baked_radius) {}

  double sweep(kite_place from, kite_vec2 to, double radius, kite_vec2& normal, double& height) const {
    // A centre that is further off the mesh than this may be inside a wall, and nothing says on which side.
    const double deepest = baked_radius_ * placement_.metre;
    const Walk walk = floors_.sweep(placement_.to_mesh(from), placement_.to_mesh(to), margin(radius), deepest);
    normal = placement_.direction_to_kite(walk.hit.normal);
    height = placement_.height_to_kite(walk.height);
    return walk.hit.share;
  }

  bool nearest(kite_place point, double radius, double reach, kite_place& found) const {
    const Spot asked = placement_.to_mesh(point);
    const std::optional<Spot> spot = floors_.nearest(asked, margin(radius), reach * placement_.metre);
    if (!spot) return false;
    found = placement_.to_kite(*spot);
    if (length(spot->point - asked.point) == 0) found = {point.x, point.y, found.height};
    return true;
  }

  // search(start, end, goal) gives whether it arrives, and leaves its corners in `taut`.
  template <typename Search>
  int32_t route(kite_place from, kite_place to, double radius, const Search& search, const std::vector<Corner>& taut,
                kite_corner* corners, int32_t capacity, int32_t& count, double& total) const {
    count = 0;
    total = 0;
    const auto start = floors_.foothold(placement_.to_mesh(from), kFurthest * placement_.metre);
    const auto end = floors_.foothold(placement_.to_mesh(to), kFurthest * placement_.metre);
    if (!start || !end) return KITE_ROUTE_NONE;
    const bool arrives = search(start, end, placement_.to_mesh(to));
    kite_place before = from;
    const auto add = [&](const Corner& corner) {
      const kite_place place = placement_.to_kite(corner.spot);
      if (count < capacity) corners[count++] = {place, corner.link};
      total += length({place.x - before.x, place.y - before.y});
      if (corner.link != 0) total += std::abs(place.height - before.height);
      before = place;
      return count < capacity;
    };
    const bool gets_through = FittedRoute<Surface, decltype(add)>(surface_, margin(radius), add).follow(taut);
    return arrives && gets_through ? KITE_ROUTE_FOUND : KITE_ROUTE_NONE;
  }

 private:
  double margin(double radius) const { return (radius - baked_radius_) * placement_.metre; }

  Surface& surface_;
  Floors<Surface> floors_;
  const Placement& placement_;
  double baked_radius_;
};

}  // namespace kite::mesh_detail
