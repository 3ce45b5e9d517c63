// The curves that the plots show, read from a take.
#pragma once

#include "lab/take/take.hpp"

namespace kite::sandbox {

struct PlotSample {
  double time;
  double distance, min, max;
  double player_speed, speed;
  double angle, slot_angle;  // from the player's rear axis, and from the fan's
  double acceleration;
};

// NaN where the follower is not in the party.
PlotSample sample_at(const lab::Take& take, std::size_t tick, int follower);
// From tick `first` to `last`, thinned to about `most` samples.
std::vector<PlotSample> plot_samples(const lab::Take& take, std::size_t first, std::size_t last, int follower,
                                     std::size_t most);

}  // namespace kite::sandbox
