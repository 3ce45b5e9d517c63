// The level as one follower sees it at one moment: in its party's frame, and from the floor that it stands on.
// Most layers reason on the plane. A bare point means the floor that the follower, or else the player, would walk to.
// Open ground is a level in which nothing is in the way, so both run the same code.
#pragma once

#include "follow/model/follower.hpp"
#include "follow/navigate/level.hpp"

namespace kite::follow {

class Ground {
 public:
  Ground(const Level& level, const Frame& frame, const Follower& follower)
      : level_(level), frame_(frame), follower_(follower) {}

  bool has_walls() const { return level_.has_walls(); }
  bool has_storeys() const { return level_.has_storeys(); }
  bool has_moved() const { return frame_.is_moved; }

  Hit sweep(const Place& from, Vec to, double radius) const {
    if (!has_walls()) return {1, kZero, from.height};
    if (is_plain()) return level_.sweep(from, to, radius);
    const Hit hit = level_.sweep(frame_.out(from), frame_.out(to), widened(radius));
    return {hit.share, frame_.vector_in(hit.normal), has_storeys() ? hit.height - frame_.height : from.height};
  }
  Hit sweep(Vec from, Vec to, double radius) const { return sweep(place_at(from), to, radius); }

  // To walk under a place is not to reach it.
  bool is_clear(const Place& from, const Place& to, double radius) const {
    const Hit hit = sweep(from, to.position, radius);
    return hit.share >= 1 && is_one_floor(hit.height, to.height);
  }
  bool is_clear(Vec from, Vec to, double radius) const {
    if (!has_storeys()) return sweep(Place{from, 0}, to, radius).share >= 1;
    const Place start = place_at(from);
    if (const std::optional<double> height = known_height(to)) return is_clear(start, {to, *height}, radius);
    return sweep(start, to, radius).share >= 1;
  }

  // How far from a line a body could get, up to `most` m. It starts at `at`, which is `out` m from it.
  double room_out(const Place& at, Vec outward, double radius, double out, double most) const {
    if (out >= most) return most;
    return most - (most - out) * (1 - sweep(at, at.position + outward * (most - out), radius).share);
  }

  // Whether a body could move `width` m across `onward`, counting the left and the right together.
  bool has_room_across(const Place& at, Vec onward, double radius, double width) const {
    const Vec across = left_of(onward) * width;
    const double left = sweep(at, at.position + across, radius).share;
    return left >= 1 || left + sweep(at, at.position - across, radius).share >= 1;
  }

  // On whichever floor is nearest.
  std::optional<Place> any_floor_near(const Place& point, double radius, double reach) const {
    if (!has_walls()) return point;
    if (is_plain()) return level_.nearest(point, radius, reach);
    const std::optional<Place> found = level_.nearest(frame_.out(point), widened(radius), reach);
    if (!found) return std::nullopt;
    // A place that is free stays where it is to the bit.
    const Place place = frame_.in(*found);
    return Place{found->position == frame_.out(point.position) ? point.position : place.position, place.height};
  }
  std::optional<Place> nearest(const Place& point, double radius, double reach) const {
    const std::optional<Place> found = any_floor_near(point, radius, reach);
    return found && is_one_floor(found->height, point.height) ? found : std::nullopt;
  }
  std::optional<Vec> nearest(Vec point, double radius, double reach) const {
    const std::optional<Place> found = nearest(place_at(point), radius, reach);
    return found ? std::optional(found->position) : std::nullopt;
  }
  bool fits(Vec point, double radius) const { return !has_walls() || nearest(place_at(point), radius, 0).has_value(); }

  Directions route(const Place& from, const Place& to, int room = Route::kCapacity) const;

  Place place_at(Vec point) const { return {point, has_storeys() ? height_at(point) : follower_.body.height}; }
  bool is_one_floor(double height, double other) const { return !has_storeys() || std::abs(height - other) < kStorey; }

 private:
  static constexpr std::size_t kRemembered = 8;

  bool is_plain() const { return !frame_.is_moved && !has_storeys(); }
  // A body that is narrower than the navmesh allows for would otherwise walk off it.
  double widened(double radius) const { return radius + std::max(0.0, level_.baked_radius() - follower_.radius()); }
  std::optional<double> known_height(Vec point) const;
  double height_at(Vec point) const;

  const Level& level_;
  const Frame& frame_;
  const Follower& follower_;
  mutable std::size_t found_count_ = 0;
  mutable std::array<Place, kRemembered> found_;
};

}  // namespace kite::follow
