#include "lab/expect/orders.hpp"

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
  const bool comes_on = glm::dot(velocity, run.motion.offset(tick)) > 0.3 * gap;
  return gap < 1.4 * run.preset.get("distance.min") || (comes_on && gap < run.preset.get("distance.max") + 1);
}

// The route runs through the player, and a wall on each hand leaves no way round them.
bool player_plugs(const Directions& route, const Watched& run, std::size_t tick) {
  constexpr double kStride = 0.05;  // m
  constexpr int kArc = 5;           // degrees
  const Place player = run.take.frame(tick).player.place();
  Place from = run.at(tick).place();
  const double entry = heading(from.position - player.position);
  std::optional<double> exit;
  for (const kite_corner& corner : route.corners) {
    const Place to = to_place(corner.place);
    const int strides = static_cast<int>(gap_between(from, to) / kStride) + 1;
    for (int stride = 1; stride <= strides; ++stride) {
      const double share = static_cast<double>(stride) / strides;
      const Place at{glm::mix(from.position, to.position, share), std::lerp(from.height, to.height, share)};
      if (gap_between(at, player) < run.contact()) exit = heading(at.position - player.position);
    }
    from = to;
  }
  const auto is_walled = [&](double sense) {
    const double turn = std::fmod(sense * (exit.value_or(entry) - entry) + 720, 360);
    for (int degrees = 0; degrees < turn; degrees += kArc) {
      const Place beside{player.position + direction(entry + sense * degrees) * run.contact(), player.height};
      if (!run.level(tick).nearest_free(beside, run.radius(), 0, Blockers::kAll)) return true;
    }
    return false;
  };
  return is_walled(1) && is_walled(-1);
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
    if (is_due && tick > since && (tick - since) % run.take.ticks_in(kWorthAsking) == 0) {
      const Place goal = goal_of(*order, run, tick);
      const Directions route = run.level(tick).route(run.at(tick).place(), goal, run.radius());
      // A route ends on the free ground nearest its goal, which may be out on the water.
      const Vec end = route.corners.empty() ? goal.position : to_place(route.corners.back().place).position;
      if (!route.arrives || glm::distance(end, goal.position) > near) excused = order;
      if (player_plugs(route, run, tick)) since = tick;
    }
    return static_cast<double>(tick - since) / run.take.hz;
  });
}

}  // namespace kite::lab
