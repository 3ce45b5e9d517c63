// The answers of a kite_ground, which have no heights. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include "kite/detour/search.hpp"
#include "kite/mesh/placement.hpp"

namespace kite::mesh_detail {

// On the floor that the surface is looking at. Arguments and results are in Kite's world.
class FlatAnswers {
 public:
  FlatAnswers(DetourSurface& surface, const Placement& placement, double mesh_radius)
      : surface_(surface), placement_(placement), mesh_radius_(mesh_radius) {}

  double sweep(kite_vec2 from, kite_vec2 to, double radius, kite_vec2& normal) const {
    const Hit hit = disc(radius).sweep({placement_.to_mesh(from), placement_.to_mesh(to)}, units(mesh_radius_));
    normal = placement_.direction_to_kite(hit.normal);
    return hit.share;
  }

  bool nearest(kite_vec2 point, double radius, double reach, kite_vec2& found) const {
    const Point asked = placement_.to_mesh(point);
    const std::optional<Point> place = disc(radius).nearest(asked, units(reach));
    if (place) found = place->x == asked.x && place->z == asked.z ? point : placement_.to_kite(*place);
    return place.has_value();
  }

  int32_t route(DetourSearch& search, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* corners, int32_t capacity,
                int32_t& count, double& total) const {
    count = 0;
    total = 0;
    const DetourSurface::Foothold start = any_foothold(placement_.to_mesh(from));
    const DetourSurface::Foothold end = any_foothold(placement_.to_mesh(to));
    if (!start || !end) return KITE_ROUTE_NONE;
    const bool arrives = search.find(start, end, {placement_.to_mesh(to), 0}, 0);

    // These routes cannot name a link, so they end where one begins.
    const std::vector<Corner>& taut = search.corners();
    std::size_t last = 0;
    while (last + 1 < taut.size() && taut[last + 1].link == 0) ++last;

    Point before = placement_.to_mesh(from);
    for (std::size_t index = std::min<std::size_t>(1, last); index <= last; ++index) {
      const Point next = count < capacity ? roomy_corner(taut, index, last, radius) : taut[index].spot.point;
      if (count < capacity) corners[count++] = placement_.to_kite(next);
      total += length(next - before) / units(1);
      before = next;
    }
    return arrives && last + 1 == taut.size() ? KITE_ROUTE_FOUND : KITE_ROUTE_NONE;
  }

 private:
  double units(double metres) const { return metres * placement_.metre; }
  Disc<DetourSurface> disc(double radius) const { return {surface_, units(radius - mesh_radius_)}; }

  DetourSurface::Foothold any_foothold(Point point) const {
    for (const double reach : {1.0, 16.0, kFurthest}) {
      if (const DetourSurface::Foothold found = surface_.foothold(point, units(reach))) return found;
    }
    return {};
  }

  // Detour's corners are on the mesh's very edge, where a body that is any larger could never arrive.
  Point roomy_corner(const std::vector<Corner>& taut, std::size_t index, std::size_t last, double radius) const {
    constexpr double kRoom = 0.02;  // m
    const double margin = units(std::max(0.0, radius - mesh_radius_) + kRoom);
    const auto corner = [&](std::size_t which) { return taut[which].spot.point; };
    Point place = corner(index);
    if (index < last) place = place + unit(unit(place - corner(index - 1)) + unit(place - corner(index + 1))) * margin;
    return Disc<DetourSurface>(surface_, margin).nearest(place, 2 * margin).value_or(corner(index));
  }

  DetourSurface& surface_;
  const Placement& placement_;
  double mesh_radius_;
};

}  // namespace kite::mesh_detail
