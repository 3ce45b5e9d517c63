// Small levels, and measures of a party among walls.
#pragma once

#include <algorithm>

#include "support/cases.hpp"

namespace kite::test {

inline Polygon box(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

inline Level level_of(std::vector<Polygon> walls, std::vector<Polygon> hazards = {}) {
  Level level;
  level.walls = std::move(walls);
  level.hazards = std::move(hazards);
  return level;
}

// Turned about the origin, as Play(degrees) turns the player.
inline Level turned(Level level, double degrees) {
  const auto turn = [&](Vec& point) { point = direction(degrees) * point.x + direction(degrees + 90) * point.y; };
  for (std::vector<Polygon>* polygons : {&level.walls, &level.hazards}) {
    for (Polygon& polygon : *polygons) std::ranges::for_each(polygon, turn);
  }
  for (Bystander& bystander : level.bystanders) turn(bystander.position);
  return level;
}

inline Vec unturned(Vec point, double degrees) {
  return {glm::dot(point, direction(degrees)), glm::dot(point, direction(degrees + 90))};
}

// A wall across the x axis, `x` m out, with a door 1 m wide on the axis.
inline Level door_at(double x, double thickness) {
  return level_of({box(x, 0.5, x + thickness, 6), box(x, -6, x + thickness, -0.5)});
}

struct Faults {
  int overlaps = 0;  // follower-ticks
  int warps = 0;
  int stuck = 0;  // not Idle at the end, or too far from the player
  double closest_pair = 1e9;
  double closest_to_player = 1e9;
};

inline Faults faults_of(const Take& take, const Navigator& level) {
  Faults faults;
  faults.closest_pair = closest_pair(take);
  faults.warps = static_cast<int>(std::ranges::count(take.events, int{KITE_EVENT_WARP}, &Event::type));
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (const FollowerFrame& follower : frame.followers) {
      const double gap = glm::length(follower.position() - frame.player.position);
      faults.closest_to_player = std::min(faults.closest_to_player, gap);
      if (!level.nearest_free(follower.position(), 0.299, 0, Blockers::kAll)) ++faults.overlaps;
      if (tick == take.last_tick() &&
          (follower.why.state != KITE_STATE_IDLE || gap > (frame.followers.size() > 1 ? 10 : 5)))
        ++faults.stuck;
    }
  }
  return faults;
}

inline void expect_sound(const Take& take, int warps = 0) {
  const Faults faults = faults_of(take, Navigator(*take.setup_at(take.last_tick()).level));
  EXPECT_EQ(faults.overlaps, 0);
  EXPECT_EQ(faults.warps, warps);
  EXPECT_EQ(faults.stuck, 0);
  EXPECT_GE(faults.closest_pair, 0.55);
  EXPECT_GE(faults.closest_to_player, 0.55);
}

}  // namespace kite::test
