// Steers a scripted player to a place by the level's own routes, stairs and links included.
#pragma once

#include "lab/player/player_model.hpp"

namespace kite::lab {

class Errand {
 public:
  Errand(const Place& goal, double speed) : goal_(goal), speed_(speed) {}

  // Gives the velocity to ask for, and sets the stance's landing when it is time to cross a link.
  Vec steer(const PlayerFrame& player, const PlayerTuning& tuning, const LevelAt& level, double dt, Stance& stance);

  // For a goal that moves. One that is not in the clear is routed to at the next look.
  void retarget(const Place& goal, double speed, bool is_clear);

 private:
  Place goal_;
  double speed_;
  std::vector<kite_corner> corners_;  // that are left
  double until_next_look_ = 0;        // s
};

}  // namespace kite::lab
