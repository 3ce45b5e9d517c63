// The figures that plots show, tick by tick and thinned.
#pragma once

#include <array>
#include <span>

#include "lab/take/frame.hpp"

namespace kite::lab {

namespace signal {
enum Index : std::size_t {
  kDistance,
  kMin,
  kMax,
  kPlayerSpeed,
  kSpeed,
  kAngle,      // from the player's rear axis
  kSlotAngle,  // from the fan's
  kAcceleration,
  kCount
};
}  // namespace signal

using Signals = std::array<float, signal::kCount>;

// `before` is the same follower a tick earlier, or null.
Signals signals_of(const PlayerFrame& player, const FollowerFrame& follower, const FollowerFrame* before, double hz);

inline constexpr std::size_t kSliceTicks = 32;

// One follower over a run of ticks. Keeping both extremes means that no spike is thinned away.
struct Slice {
  std::uint32_t tick = 0;  // the first
  std::uint8_t follower = 0;
  kite_state state = KITE_STATE_IDLE;  // CatchUp or Recover if either came up, and else the first
  Signals low{};
  Signals high{};

  void include(const Slice& later);
};

// A slice for each follower in every kSliceTicks of `frames`, in order of time.
std::vector<Slice> slices_of(std::span<const Frame> frames, std::size_t first_tick, double hz);

}  // namespace kite::lab
