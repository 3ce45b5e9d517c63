// The playhead in the take on show: where it is, how fast it goes, and the loop.
#pragma once

#include <functional>
#include <optional>

#include "lab/take/take.hpp"

namespace kite::sandbox {

class Transport {
 public:
  explicit Transport(const lab::Take& take) : take_(&take) {}

  bool paused = false;
  double speed = 1;
  std::optional<std::size_t> ruler;  // the tick of the measuring cursor

  // As it was recorded. It may grow, and must last until another is loaded.
  const lab::Take& take() const { return *take_; }
  void load(const lab::Take& take, std::size_t tick);

  std::size_t tick() const { return tick_; }
  double time() const { return take_->time_of(tick_); }
  bool is_at_end() const { return tick_ == take_->last_tick(); }
  // How far the picture is from the tick before to this one, so that motion is smooth at any frame rate.
  double share_of_tick() const { return paused || tick_ == 0 ? 1 : partial_tick_; }
  double time_to_draw() const { return time() - (1 - share_of_tick()) / take_->hz; }

  // Lets `seconds` of real time pass, calling `next_tick` for each tick in them.
  void advance(double seconds, const std::function<void()>& next_tick);
  // Gives false, and stays, at the end of the take.
  bool go_on();
  void seek(std::size_t tick) { tick_ = std::min(tick, take_->last_tick()); }
  void pause_at(std::size_t tick);

  const std::optional<lab::TickRange>& loop() const { return loop_; }
  bool is_looping() const { return is_looping_; }
  // The loop range, or without one, the whole take.
  lab::TickRange range() const { return loop_.value_or(lab::TickRange{0, take_->last_tick()}); }
  // Between two ticks, in either order.
  void set_loop(std::size_t one, std::size_t other);
  // At the end of the take, or without a range, it takes the last few seconds.
  void toggle_loop();
  // The range stays, for the next time.
  void stop_looping() { is_looping_ = false; }

 private:
  void clear_loop();

  const lab::Take* take_;
  std::size_t tick_ = 0;
  double partial_tick_ = 0;
  std::optional<lab::TickRange> loop_;
  bool is_looping_ = false;
};

}  // namespace kite::sandbox
