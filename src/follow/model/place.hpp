// Points with a height, and the moving ground that they may be measured from.
#pragma once

#include "follow/math/angles.hpp"
#include "kite/kite.h"

namespace kite::follow {

// m. Floors this far apart are different storeys, and bodies this far apart cannot touch.
inline constexpr double kStorey = 1.2;
inline constexpr double kHeadroom = 1.7;

struct Place {
  Vec position;
  double height;

  bool operator==(const Place&) const = default;
};

inline kite_place to_c(const Place& p) { return {p.position.x, p.position.y, p.height}; }
inline Vec from_c(kite_vec2 v) { return {v.x, v.y}; }
inline kite_vec2 to_c(Vec v) { return {v.x, v.y}; }

// Of the ground under a body.
struct Motion {
  Vec velocity{};
  double climb_rate = 0;
  double turn_rate = 0;  // degrees/s

  bool operator==(const Motion&) const = default;
  bool is_still() const { return *this == Motion{}; }
};

// A party lives in a frame that moves with its player's ground, so that to every layer a deck is firm ground.
struct Frame {
  bool is_moved = false;  // until then it is the world's own, and costs nothing
  Vec origin{};
  Vec axis{1, 0};
  double degrees = 0;
  double height = 0;

  Vec vector_out(Vec v) const { return is_moved ? axis * v.x + left_of(axis) * v.y : v; }
  Vec vector_in(Vec v) const { return is_moved ? Vec(dot(axis, v), cross(axis, v)) : v; }
  Vec out(Vec point) const { return is_moved ? origin + vector_out(point) : point; }
  Vec in(Vec point) const { return is_moved ? vector_in(point - origin) : point; }
  Place out(const Place& place) const { return {out(place.position), place.height + height}; }
  Place in(const Place& place) const { return {in(place.position), place.height - height}; }
  double facing_out(double facing) const { return is_moved ? wrapped(facing + degrees) : facing; }
  double facing_in(double facing) const { return is_moved ? wrapped(facing - degrees) : facing; }

  // Turns it to `turned` degrees, and moves it so that its own point `pivot` is at `to` in the world.
  void put(const Place& pivot, const Place& to, double turned) {
    is_moved = true;
    degrees = wrapped(turned);
    axis = direction_of(degrees);
    origin = to.position - vector_out(pivot.position);
    height = to.height - pivot.height;
  }
};

}  // namespace kite::follow
