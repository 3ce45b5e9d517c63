// The curves that the plots show, read from a take.
#pragma once

#include "lab/take/take.hpp"

namespace kite::lab {

// Wider ranges are drawn from the take's slices, so that the cost hardly grows with them.
inline constexpr double kLongestDetailedPlot = 60;  // s

inline constexpr std::size_t kPlotSamples = 1500;  // for the follower whose curves are shown
inline constexpr std::size_t kLaneSamples = 400;   // for each of the others

struct PlotSample {
  double time;
  std::array<double, signal::kCount> values;  // NaN where the follower is not in the party
  kite_state state;                           // -1 likewise
};

PlotSample sample_at(const Take& take, std::size_t tick, int follower);
// As much of `range` as the take has, thinned to about `most` samples. A wide range alternates lows and highs.
std::vector<PlotSample> plot_samples(const Take& take, TickRange range, int follower, std::size_t most);

}  // namespace kite::lab
