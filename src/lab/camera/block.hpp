// The one solid that a level's scenery is built of.
#pragma once

#include <glm/ext/vector_double3.hpp>

#include "lab/level/level.hpp"
#include "lab/shapes/plane.hpp"

namespace kite::lab {

using Vec3 = glm::dvec3;  // z is the height

inline Vec3 to_vec3(const Place& place) { return {place.position, place.height}; }

// A plane that is not upright.
struct Slope {
  Place through;
  Vec gradient{};  // m up for each m along

  double height_at(Vec point) const { return through.height + glm::dot(point - through.position, gradient); }
  Slope raised(double metres) const { return {{through.position, through.height + metres}, gradient}; }
  Vec3 normal() const { return glm::normalize(Vec3(-gradient, 1)); }
};

// It has upright sides, and its underside is parallel to its top.
struct Block {
  enum class Kind : std::uint8_t { kFloor, kStep, kWall, kRailing, kHazard };

  Kind kind = Kind::kWall;
  Polygon outline;  // convex and anticlockwise
  Slope top;
  double depth = 0;  // m from the top down to the underside

  bool is_walked_on() const { return kind == Kind::kFloor || kind == Kind::kStep; }
  bool is_opaque() const { return kind != Kind::kRailing && kind != Kind::kHazard; }
  navigation::Box bounds() const;
  bool covers(Vec point) const;
  // The share of the way that a ball travels before it touches what is below `ceiling` of this. A ball that starts too
  // near is made small enough to fit, and one that starts inside is not stopped.
  double sweep(Vec3 from, Vec3 to, double radius, double ceiling) const;
};

// Keeps, of a convex outline, the part where `dot(point - through, normal)` is 0 or more.
void clip_outline(const Polygon& outline, Vec through, Vec normal, Polygon& kept);
// Anticlockwise, and covering the same ground.
std::vector<Polygon> convex_pieces(const Polygon& polygon);

}  // namespace kite::lab
