#include "lab/grade/escort.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

bool leads(const Motion& motion, const Take& take, int number, std::size_t index) {
  return take.frame(motion.tick_of(index)).find(number)->why.order == KITE_ORDER_LEAD;
}

double seconds_out_of_sight(const Motion& motion, const Take& take, int number) {
  const std::size_t stride = std::max<std::size_t>(1, motion.samples_in(0.05));
  std::shared_ptr<const Level> level;
  std::optional<Navigator> navigator;
  std::size_t samples = 0;
  for (std::size_t index = 0; index < motion.size(); index += stride) {
    const std::size_t tick = motion.tick_of(index);
    if (index == 0 || !take.commands_in(tick - stride + 1, tick + 1).empty()) {
      const std::shared_ptr<const Level> now = take.setup_at(tick).level;
      if (now != level) navigator.reset();
      if (now != level && !now->is_open_ground()) navigator.emplace(now);
      level = now;
    }
    if (!navigator || !leads(motion, take, number, index)) continue;
    const Frame& frame = take.frame(tick);
    if (!LevelAt(&*navigator, take.time_of(tick)).sees(frame.player.place(), frame.find(number)->place()))
      samples += stride;
  }
  return static_cast<double>(samples) / motion.hz;
}

}  // namespace

std::vector<bool> holds_up(const Motion& motion, const Take& take, int number) {
  constexpr double kUnderWay = 0.3;  // m/s
  std::vector<bool> held(motion.size());
  bool has_got_ahead = false;
  for (std::size_t index = 0; index < motion.size(); ++index) {
    const Vec course = motion.follower.velocity[index];
    const bool is_ahead = glm::dot(motion.offset(index), course) > 0;
    const bool is_close = motion.gap(index) < take.frame(motion.tick_of(index)).find(number)->why.min_distance;
    const bool is_under_way = glm::length(course) > kUnderWay;
    has_got_ahead = leads(motion, take, number, index) && (has_got_ahead || (is_under_way && is_ahead && !is_close));
    // To come after one who has wandered off holds nobody up.
    const FollowerFrame& frame = *take.frame(motion.tick_of(index)).find(number);
    if (frame.why.state == KITE_STATE_CATCH_UP && !is_ahead) has_got_ahead = false;
    const bool is_passed = !is_ahead && is_under_way && glm::dot(course, motion.player.velocity[index]) > 0;
    held[index] = has_got_ahead && (is_close || is_passed);
  }
  return held;
}

std::optional<EscortScore> score_escort(const Motion& motion, const Take& take, int number) {
  bool has_led = false;
  for (std::size_t index = 0; index < motion.size() && !has_led; ++index) has_led = leads(motion, take, number, index);
  if (!has_led) return std::nullopt;
  const auto stops = std::ranges::count_if(motion.stop_and_go(),
                                           [&](std::size_t index) { return leads(motion, take, number, index); });
  return EscortScore{static_cast<double>(std::ranges::count(holds_up(motion, take, number), true)) / motion.hz,
                     seconds_out_of_sight(motion, take, number), static_cast<double>(stops)};
}

}  // namespace kite::lab
