// Answers questions about a level: what the library asks of a game, and what the sandbox's player needs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "lab/level/level.hpp"

namespace kite::lab {

class Terrain;

// What stands in a body's way. A follower minds everything; the player is stopped by walls alone.
enum class Blockers { kWalls, kAll };

struct Hit {
  double share = 1;  // of the way that is free
  Vec normal{};      // out of what was hit; zero if nothing was
};

struct Route {
  enum class Status {
    kFound,
    kPending,     // the tick's budget ran out: ask again on a later tick
    kUnreachable  // the corners lead to the reachable point nearest the goal
  };
  Status status = Status::kPending;
  std::vector<Vec> corners;  // without the start, and with the end
};

// Every answer depends only on the level and the calls so far, so that replays are exact. Even const calls fill caches,
// so a navigator belongs to one thread.
class Navigator {
 public:
  explicit Navigator(const Level& level);
  // The same, but it shares the costly geometry with recent navigators of that level on this thread.
  explicit Navigator(const std::shared_ptr<const Level>& level);
  ~Navigator();
  Navigator(const Navigator&) = delete;
  Navigator& operator=(const Navigator&) = delete;

  // Does now the work that the first route for such a disc would begin with, which is long in a large level.
  void prepare(double radius) const;
  bool is_prepared(double radius) const;
  // For a navigator of `level` that another thread prepared and has done with.
  void share_on_this_thread(const std::shared_ptr<const Level>& level) const;

  // Moves a disc in a straight line until it touches something. One that touches or overlaps already is stopped only by
  // moving further in. With radius 0 and kWalls, this is line of sight.
  Hit sweep(Vec from, Vec to, double radius, Blockers blockers) const;
  // The nearest place within `reach` where the disc fits: `point` itself if it fits there.
  std::optional<Vec> nearest_free(Vec point, double radius, double reach, Blockers blockers) const;

  // Renews the budget that searches share.
  void begin_tick();
  // A short way for a disc, round everything. A pending search is kept under `asker` and carried on by its next call,
  // for the ends that it began with. Ends where the disc does not fit count as the nearest places where it does.
  Route route(std::uint64_t asker, Vec from, Vec to, double radius);
  // The same with no budget, for tools and tests.
  Route route_now(Vec from, Vec to, double radius) const;
  // While no search is pending, a new navigator would give the same answers as this one.
  bool is_searching() const;
  // How many searches were begun. An unreachable goal needs none to be known as such.
  std::size_t searches() const;

  // The questions above are about walls on the plane. Where the level needs a terrain, this answers instead.
  Terrain* terrain() const;
  bool has_mesh() const;
  const std::vector<Platform>& platforms() const;

  // For drawing: the edges of the ground where the disc's centre can be, as closed rings.
  const std::vector<Polygon>& walkable_outlines(double radius) const;

 private:
  struct Geometry;
  struct Searches;

  void remember(const std::shared_ptr<const Level>& level) const;

  std::shared_ptr<Geometry> geometry_;
  std::unique_ptr<Searches> searches_;
};

}  // namespace kite::lab
