// Two pathfinders on one navmesh often pick different ways. So a follower who asks in a redraw what it asked in the
// game gets the game's answer, and the lab answers all else.
#pragma once

#include "lab/take/capture.hpp"

namespace kite::lab {

class GameRoutes {
 public:
  explicit GameRoutes(std::shared_ptr<const Capture> capture) : capture_(std::move(capture)) {}
  GameRoutes(const GameRoutes&) = delete;
  GameRoutes& operator=(const GameRoutes&) = delete;

  // This must outlive their use.
  kite_terrain over(const kite_terrain& lab);
  kite_ground over(const kite_ground& lab);

  double time = 0;  // as the step begins

 private:
  const Capture::Route* find(const kite_place& from, const kite_place& to, double radius, bool has_heights) const;

  std::shared_ptr<const Capture> capture_;
  kite_terrain terrain_{};
  kite_ground ground_{};
};

}  // namespace kite::lab
