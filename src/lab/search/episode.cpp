#include "lab/search/episode.hpp"

#include "lab/dice.hpp"
#include "lab/level/level_file.hpp"
#include "lab/search/ordering.hpp"
#include "lab/terrain/terrain.hpp"

namespace kite::lab {
namespace {

constexpr double kRouteMargin = 0.1;  // m from walls, since a script cannot correct its course
constexpr double kJog = 3;            // m/s: the fastest that games let a player strafe or back up

ScriptStep& add_step(Script& script, double speed, double seconds, std::optional<double> heading = std::nullopt) {
  ScriptStep& step = script.steps.emplace_back();
  step.speed = speed;
  step.seconds = std::max(0.01, rounded(seconds, 0.01));
  if (heading) step.heading = std::round(wrap_degrees(*heading));
  return step;
}

void add_sway(ScriptStep& step, Dice& dice) {
  step.sway = rounded(dice.between(0.02, 0.05), 0.01);
  step.sway_hz = rounded(dice.between(0.5, 2), 0.1);
}

ScriptStep any_move(Dice& dice, const PlayerTuning& tuning, double& heading) {
  ScriptStep step;
  step.speed = dice.among({0.0, rounded(dice.between(0.3, tuning.walk_speed), 0.1), tuning.walk_speed,
                           tuning.walk_speed, rounded(dice.between(tuning.walk_speed, tuning.run_speed), 0.1),
                           tuning.run_speed, tuning.run_speed, tuning.sprint_speed});
  step.seconds = rounded(dice.among({dice.between(0.3, 1), dice.between(1, 3), dice.between(3, 8)}), kGrain);
  heading =
      std::round(wrap_degrees(heading + dice.among({0.0, dice.between(-60, 60), dice.between(-180, 180), 180.0})));
  step.heading = heading;
  if (step.speed > 0 && dice.one_in(5)) {
    step.weave_angle = std::round(dice.between(15, 45));
    step.weave_hz = rounded(dice.between(0.4, 1.5), 0.1);
  } else if (dice.one_in(6)) {
    step.curve = std::round(dice.between(-120, 120));
    heading += step.curve * step.seconds;
  }
  if (dice.one_in(16)) step.dash = tuning.dash_distance;
  if (step.speed == 0 && dice.one_in(2)) add_sway(step, dice);
  return step;
}

// Strafes to and fro, or backs up, with the player's facing held.
void add_sidesteps(Script& script, Dice& dice, double facing) {
  const double speed = dice.among({script.tuning.walk_speed, std::min(kJog, script.tuning.run_speed)});
  const double aside = dice.among({90.0, -90.0, 135.0, -135.0, 180.0, 180.0});
  for (int leg = 0, legs = dice.among({1, 1, 2, 4}); leg < legs; ++leg) {
    const double seconds = rounded(dice.between(0.6, 3), kGrain);
    add_step(script, speed, seconds, facing + aside + 180 * leg).facing = std::round(wrap_degrees(facing));
  }
}

void add_open_moves(Script& script, Dice& dice) {
  double heading = script.start.facing;
  for (int move = 0; move < 7; ++move) {
    if (dice.one_in(6)) {
      add_sidesteps(script, dice, heading);
    } else if (dice.one_in(10)) {
      const double creep = rounded(dice.between(0.08, 0.3), 0.01);
      heading += dice.between(-180, 180);
      add_step(script, creep, rounded(dice.between(4, 10), kGrain), heading);
    } else {
      script.steps.push_back(any_move(dice, script.tuning, heading));
    }
  }
}

// The player goes to random places by the level's own routes, since random headings would only lean on its walls.
void add_errands(Episode& episode, Dice& dice) {
  Navigator level(episode.level);
  Script& script = episode.script;
  const PlayerTuning& tuning = script.tuning;
  Vec at = script.start.position;
  Vec before = at;
  for (int errand = 0; errand < 3; ++errand) {
    const double way = dice.between(-180, 180);
    // To go back is to push through the party, wherever it has gathered.
    const bool goes_back = errand > 0 && dice.one_in(4);
    const Vec goal = goes_back ? before : at + direction(way) * dice.between(4, 20);
    const double radius = dice.one_in(4) ? kPlayerRadius / 3 : kPlayerRadius;
    const bool holds_facing = dice.one_in(5);
    double speed = dice.among({tuning.walk_speed, (tuning.walk_speed + tuning.run_speed) / 2, tuning.run_speed});
    if (holds_facing) speed = std::min(speed, kJog);
    before = at;
    for (const Vec corner : level.route_now(at, goal, radius + kRouteMargin).corners) {
      ScriptStep& step = add_step(script, speed, glm::length(corner - at) / speed, heading(corner - at));
      step.radius = rounded(radius, 0.01);
      if (holds_facing) step.facing = std::round(wrap_degrees(way + 180));
      at = corner;
    }
    add_step(script, 0, rounded(dice.among({kGrain, dice.between(0.3, 4)}), kGrain));
  }
}

// The same among stairs, links and platforms, where a script has to find its own way.
void add_journeys(Episode& episode, Dice& dice) {
  const Navigator navigator(episode.level);
  const LevelAt level(&navigator);
  const std::vector<double> storeys = navigator.terrain()->storeys();
  Script& script = episode.script;
  Place at = script.start.place();
  // It boards in good time, or at the last moment.
  for (const Platform& platform : episode.level->platforms) {
    const Directions way_aboard = level.route(at, platform.path.front(), kPlayerRadius);
    if (!way_aboard.arrives || dice.one_in(3)) continue;
    add_step(script, 0, rounded(dice.between(0.1, 0.7) * platform.wait, kGrain));
    ScriptStep& board = add_step(script, script.tuning.run_speed, rounded(platform.wait, kGrain));
    board.to = platform.path.front().position;
    board.to_height = platform.path.front().height;
    for (int stroll = 0; stroll < 4; ++stroll)
      add_step(script, dice.among({0.0, script.tuning.walk_speed}), rounded(dice.between(1, 4), kGrain),
               dice.between(-180, 180));
    return;
  }
  for (int errand = 0; errand < 3; ++errand) {
    const Vec point = at.position + direction(dice.between(-180, 180)) * dice.between(4, 20);
    const double height =
        storeys[static_cast<std::size_t>(dice.between(0, static_cast<double>(storeys.size()) - 1e-9))];
    const double speed = dice.among({script.tuning.walk_speed, kJog, script.tuning.run_speed});
    const Place goal =
        level.nearest_free({point, height}, kPlayerRadius + kRouteMargin, 20, Blockers::kAll).value_or(at);
    const Directions route = level.route(at, goal, kPlayerRadius);
    if (!route.arrives) continue;
    double seconds = dice.among({1.0, dice.between(1, 5)});
    for (const kite_corner& corner : route.corners) {
      seconds += gap_between(at, to_place(corner.place)) / (corner.link != 0 ? 1 : speed);
      at = to_place(corner.place);
    }
    ScriptStep& step = add_step(script, speed, rounded(seconds, kGrain));
    step.to = Vec(rounded(goal.position.x, 0.01), rounded(goal.position.y, 0.01));
    step.to_height = rounded(goal.height, 0.01);
  }
}

Polygon block(double left, double bottom, double right, double top) {
  const auto point = [](double x, double y) { return Vec(rounded(x, 0.01), rounded(y, 0.01)); };
  return {point(left, bottom), point(right, bottom), point(right, top), point(left, top)};
}

// The party starts between the player and the end of a corner or a dead end, and the player closes in on it.
std::shared_ptr<const Level> add_shove(Script& script, Dice& dice, double body_radius) {
  constexpr double kLength = 8;       // m
  constexpr double kThickness = 0.3;  // m
  const auto level = std::make_shared<Level>();
  const double radius = std::max(body_radius, kPlayerRadius);
  const bool is_corner = dice.one_in(2);
  const double half_width = radius * dice.between(1.7, 2.6);
  if (is_corner) {
    level->walls = {block(-kThickness, -kThickness, kLength, 0), block(-kThickness, 0, 0, kLength)};
  } else {
    level->walls = {block(0, half_width, kLength, half_width + kThickness),
                    block(0, -half_width - kThickness, kLength, -half_width),
                    block(-kThickness, -half_width - kThickness, 0, half_width + kThickness)};
  }
  const double out = is_corner ? std::round(dice.between(30, 60)) : 0;
  const double start = dice.between(4.5, 6);
  level->spawn = {rounded(direction(out).x * start, 0.01), rounded(direction(out).y * start, 0.01)};
  level->spawn_facing = out;
  add_step(script, 0, 1);
  const double speed = dice.among({0.5, script.tuning.walk_speed, script.tuning.walk_speed, kJog});
  ScriptStep& shove = add_step(script, speed, (start - radius * dice.between(2, 7)) / speed, out + 180);
  if (dice.one_in(3)) shove.facing = out;
  return level;
}

// A wall with a gap that only just takes a follower, or that is too narrow for one, and a way round either end.
std::shared_ptr<const Level> add_slip(Script& script, Dice& dice, double body_radius) {
  const auto level = std::make_shared<Level>();
  const double half_gap = std::max(0.03, body_radius * (dice.one_in(3) ? dice.between(1.15, 1.6) : 0.75));
  const double thickness = dice.among({0.2, 1.0, 3.0});
  level->walls.push_back(block(0, half_gap, thickness, dice.between(3, 8) + half_gap));
  level->walls.push_back(block(0, -dice.between(3, 8) - half_gap, thickness, -half_gap));
  const double start = rounded(dice.between(3, 8), 0.1);
  level->spawn = {-start, 0};
  const double speed = dice.among({script.tuning.walk_speed, kJog, script.tuning.run_speed});
  add_step(script, speed, (start + thickness + dice.between(1, 6)) / speed, 0).radius =
      rounded(std::min(kPlayerRadius, half_gap / 2), 0.01);
  if (dice.one_in(2)) add_step(script, speed, dice.between(1, 4) / speed, dice.among({90.0, -90.0}));
  return level;
}

std::vector<std::shared_ptr<const Level>> usual_levels() {
  const auto open = std::make_shared<Level>();
  std::vector<std::shared_ptr<const Level>> levels;
  for (const char* name : {"tavern", "dungeon", "town"}) {
    levels.insert(levels.end(), 3, open);
    levels.push_back(std::make_shared<Level>(open_level(name, {}, ignore_warning, shipped_levels()).level));
    levels.push_back(nullptr);
  }
  for (const char* name : {"inn", "market", "ferry"})
    levels.push_back(std::make_shared<Level>(open_level(name, {}, ignore_warning, shipped_levels()).level));
  return levels;
}

}  // namespace

Episodes::Episodes(std::vector<std::shared_ptr<const Level>> levels, const PlayerTuning& tuning, double body_radius,
                   double last_stand)
    : levels_(levels.empty() ? usual_levels() : std::move(levels)),
      tuning_(tuning),
      body_radius_(body_radius),
      last_stand_(last_stand) {}

Episode Episodes::make(std::uint64_t seed, std::size_t index) const {
  constexpr std::size_t kOrderedEvery = 6;
  if (index % kOrderedEvery != kOrderedEvery - 1) return make_unordered(seed, index - index / kOrderedEvery);
  // Levels come round in steps of one, so that every one gets its orders.
  Dice dice(~seed, index);
  Episode episode = make_unordered(~seed, index / kOrderedEvery);
  add_orders(episode, dice, body_radius_, last_stand_);
  return episode;
}

Episode Episodes::make_unordered(std::uint64_t seed, std::size_t index) const {
  Dice dice(seed, index);
  Episode episode{{{}, tuning_, {}}, levels_[index % levels_.size()]};
  Script& script = episode.script;
  const bool is_built = !episode.level;
  if (is_built) episode.level = (dice.one_in(2) ? add_shove : add_slip)(script, dice, body_radius_);
  script.start.put_at(episode.level->spawn_place());
  script.start.facing = episode.level->spawn_facing;
  if (episode.level->is_open_ground()) {
    add_open_moves(script, dice);
  } else if (episode.level->needs_terrain()) {
    add_journeys(episode, dice);
  } else if (!is_built) {
    add_errands(episode, dice);
  }
  ScriptStep& stand = add_step(script, 0, last_stand_);
  if (dice.one_in(4)) add_sway(stand, dice);
  return episode;
}

}  // namespace kite::lab
