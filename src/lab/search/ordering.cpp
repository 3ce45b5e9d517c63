#include "lab/search/ordering.hpp"

#include <algorithm>
#include <utility>

namespace kite::lab {
namespace {

struct Target {
  Destination destination;
  double metres;  // on foot, from the start
};

// One that both the player and the follower can walk to.
std::optional<Target> any_target(const Episode& episode, Dice& dice, double radius, double furthest) {
  const std::unique_ptr<Navigator> navigator =
      episode.level->is_open_ground() ? nullptr : std::make_unique<Navigator>(episode.level);
  const LevelAt level(navigator.get());
  Place at = episode.script.start.place();
  const double height = episode.level->has_mesh() && dice.one_in(2) ? at.height + 3 : at.height;
  const Vec point = at.position + direction(dice.between(-180, 180)) * dice.between(2, furthest);
  const std::optional<Place> place = level.nearest_free({point, height}, radius + 0.1, furthest, Blockers::kAll);
  if (!place) return std::nullopt;
  const Directions route = level.route(at, *place, radius);
  if (!route.arrives) return std::nullopt;
  double metres = 0;
  for (const kite_corner& corner : route.corners)
    metres += gap_between(std::exchange(at, to_place(corner.place)), to_place(corner.place));
  const Vec position{rounded(place->position.x, 0.01), rounded(place->position.y, 0.01)};
  return Target{{position, rounded(place->height, 0.01), episode.level->has_mesh()}, metres};
}

ScriptStep following(Keenness keenness, double speed, double seconds, Dice& dice) {
  ScriptStep step;
  step.speed = speed;
  step.seconds = std::ceil(seconds);
  step.follows = keenness;
  step.seed = static_cast<int>(dice.between(1, 1000));
  return step;
}

}  // namespace

void add_orders(Episode& episode, Dice& dice, double body_radius, double last_stand) {
  const double radius = std::max(body_radius, kPlayerRadius);
  Script& script = episode.script;
  const double moving = ScriptedPlayer(script).duration() - last_stand;
  const double first = rounded(dice.between(0, 0.6 * moving), kGrain);
  const double second = rounded(dice.between(first, moving), kGrain);
  const std::optional<Target> mark = dice.one_in(3) ? std::nullopt : any_target(episode, dice, radius, 12);
  episode.orders.push_back({first, {0, KITE_ORDER_WAIT, mark ? std::optional(mark->destination) : std::nullopt}});

  // A ferry takes the way there with it.
  const std::optional<Target> goal =
      dice.one_in(3) || !episode.level->platforms.empty() ? std::nullopt : any_target(episode, dice, radius, 25);
  if (!goal) {
    if (!dice.one_in(3)) episode.orders.push_back({second, {0, KITE_ORDER_FOLLOW}});
    return;
  }
  episode.orders.push_back({second, {0, KITE_ORDER_LEAD, goal->destination}});
  const double speed = dice.among({script.tuning.walk_speed, script.tuning.run_speed});
  const double strayed = script.tuning.sprint_speed * moving;  // m, at the most
  script.steps.insert(script.steps.end() - 1,
                      {following(dice.among({Keenness::kKeen, Keenness::kDawdling, Keenness::kWandering}), speed,
                                 dice.between(5, 25), dice),
                       following(Keenness::kKeen, script.tuning.run_speed,
                                 20 + (goal->metres + 0.5 * strayed) / script.tuning.walk_speed / 2, dice)});
}

}  // namespace kite::lab
