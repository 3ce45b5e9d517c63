#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "lab/player/escortee.hpp"
#include "lab/player/order.hpp"
#include "lab/player/player_model.hpp"

namespace kite::lab {

inline constexpr double kFastestRun = 15;  // m/s; faster is a dash, which is no velocity

// A player whose moves are known beforehand: a track or a script.
class PlayerPath {
 public:
  std::vector<TimedOrder> orders;  // that go with it, by time

  virtual ~PlayerPath() = default;

  virtual std::unique_ptr<PlayerPath> copy() const = 0;
  virtual double start_time() const { return 0; }
  virtual double duration() const = 0;
  // Call for tick 0, 1, 2 and so on, in order. Tick 0 starts again.
  virtual PlayerFrame frame(std::size_t tick, double hz) = 0;
  // The level that later frames move in; null for open ground. A track ignores it, and goes where it was recorded.
  virtual void move_in(const Navigator* /*level*/) {}
  // Whoever was last told to lead, as of the last frame.
  virtual void watch(const std::optional<Guide>& /*guide*/) {}
  // What the viewer should notice, as of the last frame.
  virtual std::string caption() const { return {}; }

  std::size_t last_tick(double hz) const { return static_cast<std::size_t>(duration() * hz + 0.05); }
};

}  // namespace kite::lab
