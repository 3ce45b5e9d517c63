#include "lab/take/plot_data.hpp"

#include <algorithm>
#include <limits>

namespace kite::lab {
namespace {

PlotSample sample_of(double time, const Signals& signals, kite_state state) {
  PlotSample sample{time, {}, state};
  std::ranges::copy(signals, sample.values.begin());
  return sample;
}

PlotSample absent_at(double time) {
  PlotSample sample{time, {}, -1};
  sample.values.fill(std::numeric_limits<double>::quiet_NaN());
  return sample;
}

std::vector<PlotSample> thinned_samples(const Take& take, TickRange range, int follower, std::size_t most) {
  const std::size_t width = kSliceTicks * (1 + 2 * (range.last - range.first) / (most * kSliceTicks));
  std::vector<Slice> columns;
  take.each_slice(range, [&](const Slice& slice) {
    if (slice.follower != follower) return;
    if (columns.empty() || columns.back().tick / width != slice.tick / width) return columns.push_back(slice);
    columns.back().include(slice);
  });
  std::vector<PlotSample> samples;
  std::size_t next = 0;
  for (const Slice& column : columns) {
    if (!samples.empty() && column.tick / width > next) samples.push_back(absent_at(take.time_of(next * width)));
    next = column.tick / width + 1;
    samples.push_back(sample_of(take.time_of(column.tick), column.low, column.state));
    samples.push_back(
        sample_of(take.time_of(std::min(column.tick + width / 2, take.last_tick())), column.high, column.state));
  }
  return samples;
}

}  // namespace

PlotSample sample_at(const Take& take, std::size_t tick, int follower) {
  const Frame& frame = take.frame(tick);
  const FollowerFrame* now = frame.find(follower);
  if (now == nullptr) return absent_at(take.time_of(tick));
  const FollowerFrame* before = tick > 0 ? take.frame(tick - 1).find(follower) : nullptr;
  return sample_of(take.time_of(tick), signals_of(frame.player, *now, before, take.hz), now->why.state);
}

std::vector<PlotSample> plot_samples(const Take& take, TickRange range, int follower, std::size_t most) {
  if (range.first > take.last_tick()) return {};
  if (range.last - range.first > take.ticks_in(kLongestDetailedPlot) + 1)
    return thinned_samples(take, range, follower, most);
  // The same ticks are picked as the range scrolls, so that curves do not shimmer.
  const std::size_t stride = 1 + (range.last - range.first) / most;
  const std::size_t last = std::min(range.last, take.last_tick());
  std::vector<PlotSample> samples;
  for (std::size_t tick = range.first - range.first % stride; tick < last; tick += stride)
    samples.push_back(sample_at(take, tick, follower));
  samples.push_back(sample_at(take, last, follower));
  return samples;
}

}  // namespace kite::lab
