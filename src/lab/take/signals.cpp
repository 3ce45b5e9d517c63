#include "lab/take/signals.hpp"

#include <algorithm>

namespace kite::lab {

Signals signals_of(const PlayerFrame& player, const FollowerFrame& follower, const FollowerFrame* before, double hz) {
  constexpr double kShortestWarp = 0.25;  // m beyond what the velocity explains
  const bool moved_on_foot =
      before != nullptr &&
      glm::length(follower.position() - before->position()) <
          kShortestWarp + (glm::length(follower.velocity()) + glm::length(before->velocity())) / hz;
  const Vec offset = follower.position() - player.position;
  Signals signals{};
  const auto set = [&](signal::Index index, double value) { signals[index] = static_cast<float>(value); };
  set(signal::kDistance, gap_between(follower.place(), player.place()));
  set(signal::kMin, follower.why.min_distance);
  set(signal::kMax, follower.why.max_distance);
  set(signal::kPlayerSpeed, glm::length(player.velocity));
  set(signal::kSpeed, glm::length(follower.velocity()));
  set(signal::kAngle, angle_from_rear(offset, player.facing));
  set(signal::kSlotAngle, follower.why.slot_angle);
  if (moved_on_foot) set(signal::kAcceleration, glm::length(follower.velocity() - before->velocity()) * hz);
  return signals;
}

void Slice::include(const Slice& later) {
  if (later.state == KITE_STATE_RECOVER || (later.state == KITE_STATE_CATCH_UP && state != KITE_STATE_RECOVER))
    state = later.state;
  for (std::size_t index = 0; index < signal::kCount; ++index) {
    low[index] = std::min(low[index], later.low[index]);
    high[index] = std::max(high[index], later.high[index]);
  }
}

std::vector<Slice> slices_of(std::span<const Frame> frames, std::size_t first_tick, double hz) {
  std::vector<Slice> slices;
  std::ptrdiff_t open = 0;  // the first of the slices that are still growing
  for (std::size_t index = 0; index < frames.size(); ++index) {
    if (index % kSliceTicks == 0) open = std::ssize(slices);
    for (const FollowerFrame& follower : frames[index].followers) {
      const FollowerFrame* before = index > 0 ? frames[index - 1].find(follower.follower) : nullptr;
      const Signals now = signals_of(frames[index].player, follower, before, hz);
      const Slice one{static_cast<std::uint32_t>(first_tick + index), static_cast<std::uint8_t>(follower.follower),
                      follower.why.state, now, now};
      const auto found = std::ranges::find(slices.begin() + open, slices.end(), one.follower, &Slice::follower);
      if (found == slices.end()) {
        slices.push_back(one);
      } else {
        found->include(one);
      }
    }
  }
  slices.shrink_to_fit();
  return slices;
}

}  // namespace kite::lab
