// What a follower will do next, found by rehearsing it on a copy.
#pragma once

#include <array>

#include "follow/move/own_body.hpp"
#include "follow/world/world.hpp"

namespace kite::follow {

inline constexpr double kLongestPrediction = 1.5;  // s

class Prediction {
 public:
  // It changes nothing in `world` that a step would notice.
  Prediction(World& world, const Follower& follower, double seconds);

  // In the party's frame, up to those seconds from now.
  Stance at(double seconds) const;

 private:
  static constexpr double kInterval = 0.05;  // s

  std::array<Stance, 31> samples_{};
  std::size_t count_ = 0;
};

}  // namespace kite::follow
