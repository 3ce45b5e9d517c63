// The game's answers about walls, made safe: whatever it returns, the model sees finite numbers in range.
// Open ground is a level in which nothing is in the way, so both run the same code.
#pragma once

#include <array>
#include <optional>

#include "follow/model/way.hpp"

namespace kite::follow {

class Ground {
 public:
  struct Hit {
    double share;
    Vec normal;
  };

  Ground() = default;
  explicit Ground(const kite_ground& queries) : queries_(queries) {}

  bool has_walls() const { return queries_.sweep != nullptr; }

  Hit sweep(Vec from, Vec to, double radius) const {
    if (!has_walls()) return {1, kZero};
    kite_vec2 normal{};
    const double share = queries_.sweep(queries_.user, {from.x, from.y}, {to.x, to.y}, radius, &normal);
    if (share >= 1) return {1, kZero};
    const Vec back = unit_or(from - to, kZero);
    return {share > 0 ? share : 0, unit_or(checked(normal, back), back)};
  }

  bool is_clear(Vec from, Vec to, double radius) const { return sweep(from, to, radius).share >= 1; }

  std::optional<Vec> nearest(Vec point, double radius, double reach) const {
    if (!has_walls()) return point;
    kite_vec2 found{};
    if (queries_.nearest(queries_.user, {point.x, point.y}, radius, reach, &found) == 0) return std::nullopt;
    return checked(found, point);
  }

  bool fits(Vec point, double radius) const { return nearest(point, radius, 0).has_value(); }

  // It has one corner at least. `metres` is set to its whole length.
  Route route(kite_follower_id follower, Vec from, Vec to, double radius, double& metres) const {
    std::array<kite_vec2, Route::kCapacity> corners{};
    Route route{.start = from};
    int32_t count = 1;
    corners[0] = {to.x, to.y};
    metres = length(to - from);
    if (has_walls()) {
      count = 0;
      route.status = queries_.route(queries_.user, follower, {from.x, from.y}, {to.x, to.y}, radius, corners.data(),
                                    Route::kCapacity, &count, &metres);
    }
    metres = checked({metres, 0}, kZero).x;
    route.count = std::clamp(count, 1, Route::kCapacity);
    for (std::size_t index = 0; index < corners.size() && count > 0; ++index)
      route.offsets[index] = checked(corners[index], from) - from;
    return route;
  }

 private:
  static Vec checked(kite_vec2 given, Vec fallback) {
    return std::abs(given.x) + std::abs(given.y) <= 2e9 ? Vec(given.x, given.y) : fallback;
  }

  kite_ground queries_{};
};

}  // namespace kite::follow
