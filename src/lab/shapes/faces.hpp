// A navmesh's faces made fit to walk on: convex, anticlockwise, and each there once.
#pragma once

#include <span>

#include "kite/mesh/floors.hpp"
#include "lab/shapes/shapes.hpp"

namespace kite::lab::terrain {

using mesh_detail::Point;
using mesh_detail::Segment;
using mesh_detail::Spot;

// The shared geometry's z is Kite's -y.
inline Point to_point(Vec v) { return {v.x, -v.y}; }
inline Vec from_point(Point point) { return {point.x, -point.z}; }
inline Spot to_spot(const Place& place) { return {to_point(place.position), place.height}; }
inline Place from_spot(const Spot& spot) { return {from_point(spot.point), spot.height}; }

// A side has the number of the corner that it starts at.
struct Faces {
  explicit Faces(const NavMesh& mesh);

  std::vector<Spot> corners;
  std::vector<std::uint32_t> owners;     // by side
  std::vector<std::uint32_t> firsts{0};  // by face, and one over

  std::uint32_t count() const { return static_cast<std::uint32_t>(firsts.size() - 1); }
  std::span<const Spot> corners_of(std::uint32_t face) const {
    return std::span(corners).subspan(firsts[face], firsts[face + 1] - firsts[face]);
  }
  const Spot& end_of(std::uint32_t side) const {
    return corners[side + 1 == firsts[owners[side] + 1] ? firsts[owners[side]] : side + 1];
  }
  Segment edge(std::uint32_t side) const { return {corners[side].point, end_of(side).point}; }
  double height_along(std::uint32_t side, double share) const {
    return std::lerp(corners[side].height, end_of(side).height, share);
  }
  double area(std::uint32_t face) const;
  double height_on(std::uint32_t face, Point point) const;
};

}  // namespace kite::lab::terrain
