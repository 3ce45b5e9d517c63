// The player's frames as a game would hand them to the library, with the place of a camera that trails behind.
#pragma once

#include "lab/take/take.hpp"

namespace kite::lab {

// The camera is the default rig, since a take does not record the rig that it was watched through.
class Poses {
 public:
  explicit Poses(double hz) : hz_(hz) {}
  // As after `tick` of a take.
  Poses(const Take& take, std::size_t tick);

  // Once a tick, in order.
  void add(const PlayerFrame& player);
  const PlayerFrame& last() const { return recent_.back(); }
  kite_player_pose latest() const;

 private:
  double hz_;
  std::vector<PlayerFrame> recent_;
};

}  // namespace kite::lab
