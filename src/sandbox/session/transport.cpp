#include "sandbox/session/transport.hpp"

#include <algorithm>

namespace kite::sandbox {

void Transport::load(const lab::Take& take, std::size_t tick) {
  take_ = &take;
  tick_ = tick;
  clear_loop();
  ruler.reset();
}

void Transport::advance(double seconds, const std::function<void()>& next_tick) {
  constexpr double kLongestFrame = 0.25;  // s; after a stall the world carries on rather than leaping ahead
  if (paused) return;
  partial_tick_ += std::min(seconds, kLongestFrame) * speed * take_->hz;
  for (; partial_tick_ >= 1 && !paused; partial_tick_ -= 1) next_tick();
  if (paused) partial_tick_ = 0;
}

bool Transport::go_on() {
  const bool wraps = is_looping_ && (tick_ >= range().last || tick_ < range().first);
  if (!wraps && is_at_end()) return false;
  tick_ = wraps ? range().first : tick_ + 1;
  return true;
}

void Transport::pause_at(std::size_t tick) {
  paused = true;
  seek(tick);
}

void Transport::set_loop(std::size_t one, std::size_t other) {
  const std::size_t last = std::min(std::max(one, other), take_->last_tick());
  const std::size_t first = std::min(one, other);
  if (first >= last) return;
  loop_ = {first, last};
  is_looping_ = true;
}

void Transport::clear_loop() {
  loop_.reset();
  is_looping_ = false;
}

void Transport::toggle_loop() {
  constexpr double kFirstLoop = 6;  // s
  if (is_looping_) return clear_loop();
  const std::size_t length = take_->ticks_in(kFirstLoop);
  // A range left from earlier is not what someone at the live present has just seen.
  const lab::TickRange fresh{tick_ - std::min(tick_, length), std::max(tick_, length)};
  const lab::TickRange wanted = is_at_end() ? fresh : loop_.value_or(fresh);
  set_loop(wanted.first, wanted.last);
  paused = paused && !is_looping_;
}

}  // namespace kite::sandbox
