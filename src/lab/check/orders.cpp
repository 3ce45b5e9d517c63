#include "lab/check/orders.hpp"

#include <cmath>

namespace kite::lab {
namespace {

// By tick.
std::vector<const GiveOrder*> orders_of(const Watched& run) {
  std::vector<const GiveOrder*> orders(run.take.size());
  const GiveOrder* last = nullptr;
  for (std::size_t tick = 0; tick < orders.size(); ++tick) {
    for (const Command& command : run.take.commands_in(tick, tick + 1)) {
      const auto* order = std::get_if<GiveOrder>(&command.action);
      if (order != nullptr && order->follower == run.number && order->kind != kCutscene) last = order;
    }
    orders[tick] = last != nullptr && last->to ? last : nullptr;
  }
  return orders;
}

// One that names no height is on whichever floor the follower has reached.
Place goal_of(const GiveOrder& order, const Watched& run, std::size_t tick) {
  return order.to.value_or(Destination{}).place(run.at(tick).body.height);
}

bool keeps_with_it(const Watched& run, std::size_t tick) {
  const Vec velocity = run.motion.player.velocity[tick];
  const double gap = run.motion.gap(tick);
  return gap < 1.4 * run.preset.get("distance.min") || glm::dot(velocity, run.motion.offset(tick)) > 0.3 * gap;
}

}  // namespace

Series goal_distance(const Watched& run) {
  const std::vector<const GiveOrder*> orders = orders_of(run);
  return run.each_tick([&](std::size_t tick) {
    return orders[tick] == nullptr ? NAN : gap_between(run.at(tick).place(), goal_of(*orders[tick], run, tick));
  });
}

Series seconds_short_of_goal(const Watched& run) {
  constexpr double kWorthAsking = 4;  // s before the level is asked for a way
  const std::vector<const GiveOrder*> orders = orders_of(run);
  const Series distance = goal_distance(run);
  const double near = run.preset.get("distance.personal_space") + 2 * run.contact();
  const GiveOrder* excused = nullptr;  // carried out, or with no way there
  std::size_t since = 0;
  return run.each_tick([&](std::size_t tick) {
    const GiveOrder* order = orders[tick];
    if (distance[tick] < near) excused = order;
    const bool is_due = order != nullptr && order != excused && order == orders[since] && !run.at(tick).is_crossing &&
                        (order->kind != KITE_ORDER_LEAD || keeps_with_it(run, tick));
    if (!is_due || gap_between(run.at(tick).place(), run.at(since).place()) > 2 * near) since = tick;
    if (is_due && tick - since == run.take.ticks_in(kWorthAsking) &&
        !run.level(tick).route(run.at(tick).place(), goal_of(*order, run, tick), run.radius()).arrives)
      excused = order;
    return static_cast<double>(tick - since) / run.take.hz;
  });
}

}  // namespace kite::lab
