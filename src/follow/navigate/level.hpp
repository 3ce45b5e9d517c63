// The game's answers about its level, made safe: whatever it returns, the model sees finite numbers in range.
// Flat questions and those with heights look alike from here on.
#pragma once

#include <optional>

#include "follow/model/way.hpp"

namespace kite::follow {

struct Hit {
  double share;
  Vec normal;
  double height;  // of the floor where it ends
};

struct Corner {
  Place place;
  std::uint64_t link;
};

struct Directions {
  static constexpr int kCapacity = 32;

  int status = KITE_ROUTE_FOUND;
  int count = 0;
  double length = 0;
  std::array<Corner, kCapacity> corners{};
};

// Told of each route that the game gives.
struct RouteWatcher {
  void* user = nullptr;
  void (*note)(void* user, kite_follower_id follower, const Place& from, const Place& to, double radius,
               const Directions& found) = nullptr;
};

class Level {
 public:
  Level() = default;
  explicit Level(const kite_ground& flat) : flat_(flat), has_walls_(flat.sweep != nullptr) {}
  explicit Level(const kite_terrain& terrain)
      : terrain_(terrain), has_walls_(terrain.sweep != nullptr), has_storeys_(has_walls_) {}

  RouteWatcher watcher;

  bool has_walls() const { return has_walls_; }
  bool has_storeys() const { return has_storeys_; }
  double baked_radius() const { return terrain_.baked_radius; }

  // These three are for a level with walls.
  Hit sweep(const Place& from, Vec to, double radius) const {
    kite_vec2 normal{};
    double height = from.height;
    const double share = has_storeys_
                             ? terrain_.sweep(terrain_.user, to_c(from), {to.x, to.y}, radius, &normal, &height)
                             : flat_.sweep(flat_.user, to_c(from.position), {to.x, to.y}, radius, &normal);
    height = checked(height, from.height);
    if (share >= 1) return {1, kZero, height};
    const Vec back = unit_or(from.position - to, kZero);
    return {share > 0 ? share : 0, unit_or(checked(normal, back), back), height};
  }

  std::optional<Place> nearest(const Place& point, double radius, double reach) const {
    if (has_storeys_) {
      kite_place found{};
      if (terrain_.nearest(terrain_.user, to_c(point), radius, reach, &found) == 0) return std::nullopt;
      return checked(found, point);
    }
    kite_vec2 found{};
    if (flat_.nearest(flat_.user, to_c(point.position), radius, reach, &found) == 0) return std::nullopt;
    return Place{checked(found, point.position), point.height};
  }

  // It has one corner at least, and `room` at most. With storeys it has one more, to show whether the last starts a
  // link.
  Directions route(kite_follower_id follower, const Place& from, const Place& to, double radius, int room) const;

  // For a rehearsal, which must not start the game on a search.
  Level without_routes() const {
    Level level = *this;
    level.gives_routes_ = false;
    return level;
  }

 private:
  static constexpr double kFurthest = 2e9;  // m

  static double checked(double given, double fallback) { return std::abs(given) <= kFurthest ? given : fallback; }
  static Vec checked(kite_vec2 given, Vec fallback) {
    return std::abs(given.x) + std::abs(given.y) <= kFurthest ? Vec(given.x, given.y) : fallback;
  }
  static Place checked(const kite_place& given, const Place& fallback) {
    return {checked({given.x, given.y}, fallback.position), checked(given.height, fallback.height)};
  }

  kite_ground flat_{};
  kite_terrain terrain_{};
  bool has_walls_ = false;
  bool has_storeys_ = false;
  bool gives_routes_ = true;
};

}  // namespace kite::follow
