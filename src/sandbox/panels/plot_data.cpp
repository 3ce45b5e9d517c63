#include "sandbox/panels/plot_data.hpp"

#include <algorithm>
#include <limits>

namespace kite::sandbox {

PlotSample sample_at(const lab::Take& take, std::size_t tick, int follower) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const lab::Frame& frame = take.frame(tick);
  PlotSample sample{
      take.time_of(tick), kNone, kNone, kNone, glm::length(frame.player.velocity), kNone, kNone, kNone, kNone};
  const lab::FollowerFrame* now = frame.find(follower);
  if (now == nullptr) return sample;

  const lab::Vec offset = now->position() - frame.player.position;
  sample.distance = glm::length(offset);
  sample.min = now->why.min_distance;
  sample.max = now->why.max_distance;
  sample.speed = glm::length(now->velocity());
  sample.angle = lab::angle_from_rear(offset, frame.player.facing);
  sample.slot_angle = now->why.slot_angle;

  const lab::FollowerFrame* before = tick > 0 ? take.frame(tick - 1).find(follower) : nullptr;
  const bool warped = std::ranges::any_of(take.events_in(tick, tick + 1), [&](const lab::Event& event) {
    return event.follower == follower && event.type == KITE_EVENT_WARP;
  });
  sample.acceleration = before == nullptr || warped ? 0 : glm::length(now->velocity() - before->velocity()) * take.hz;
  return sample;
}

std::vector<PlotSample> plot_samples(const lab::Take& take, std::size_t first, std::size_t last, int follower,
                                     std::size_t most) {
  // The same ticks are picked as the range scrolls, so that curves do not shimmer.
  const std::size_t stride = 1 + (last - first) / most;
  std::vector<PlotSample> samples;
  for (std::size_t tick = first - first % stride; tick < last; tick += stride)
    samples.push_back(sample_at(take, tick, follower));
  samples.push_back(sample_at(take, last, follower));
  return samples;
}

}  // namespace kite::sandbox
