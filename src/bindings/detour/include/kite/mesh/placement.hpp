// Where a navmesh lies in Kite's world. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include "kite/kite.h"
#include "kite/mesh/floors.hpp"

namespace kite::mesh_detail {

struct Placement {
  double metre = 1;
  Point x_axis{1, 0};  // Kite's, on the mesh
  Point y_axis{0, -1};
  kite_place origin{};  // the mesh's, in Kite's world

  // After the mesh is turned about its origin, counter-clockwise in Kite's world, and that is put at `place`.
  Placement moved(kite_place place, double degrees) const {
    constexpr double kRadiansPerDegree = 0.017453292519943295;
    const double cosine = std::cos(degrees * kRadiansPerDegree);
    const double sine = std::sin(degrees * kRadiansPerDegree);
    return {metre, x_axis * cosine - y_axis * sine, x_axis * sine + y_axis * cosine, place};
  }

  Point to_mesh(kite_vec2 point) const {
    return x_axis * ((point.x - origin.x) * metre) + y_axis * ((point.y - origin.y) * metre);
  }
  Spot to_mesh(kite_place place) const {
    return {to_mesh(kite_vec2{place.x, place.y}), (place.height - origin.height) * metre};
  }
  kite_vec2 direction_to_kite(Point way) const { return {dot(way, x_axis), dot(way, y_axis)}; }
  kite_vec2 to_kite(Point point) const {
    return {dot(point, x_axis) / metre + origin.x, dot(point, y_axis) / metre + origin.y};
  }
  double height_to_kite(double height) const { return height / metre + origin.height; }
  kite_place to_kite(const Spot& spot) const {
    const kite_vec2 point = to_kite(spot.point);
    return {point.x, point.y, height_to_kite(spot.height)};
  }
};

}  // namespace kite::mesh_detail
