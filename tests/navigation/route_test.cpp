#include <gtest/gtest.h>

#include "shapes.hpp"

namespace kite::lab {
namespace {

using Status = Route::Status;
constexpr double kRadius = 0.3;

// Its inside is 0 to 10 both ways, with a door in the east wall.
Level room(double door_width) {
  return level_of({rectangle(-1, -1, 11, 0), rectangle(-1, 10, 11, 11), rectangle(-1, 0, 0, 10),
                   rectangle(10, 0, 11, 5), rectangle(10, 5 + door_width, 11, 10)});
}

// One winding passage, which takes several ticks to search, from kMazeStart to kMazeEnd.
constexpr int kMazeLength = 2000;
constexpr Vec kMazeStart{1.5, 2};
constexpr Vec kMazeEnd{kMazeLength - 0.5, 2};
Level maze() {
  Level level = level_of({rectangle(0, -1, kMazeLength, 0), rectangle(0, 4, kMazeLength, 5)});
  for (int x = 0; x < kMazeLength; x += 4) {
    level.walls.push_back(rectangle(x, 0, x + 1, x == 0 ? 4 : 3));
    level.walls.push_back(rectangle(x + 2, 1, x + 3, 4));
  }
  level.walls.push_back(rectangle(kMazeLength, -1, kMazeLength + 1, 5));
  return level;
}

void expect_route(Navigator& navigator, Vec from, Vec to, double longest) {
  const Route route = navigator.route_now(from, to, kRadius);
  ASSERT_EQ(route.status, Status::kFound);
  EXPECT_EQ(route.corners.back(), to);
  EXPECT_TRUE(legs_are_free(navigator, from, route, kRadius));
  EXPECT_LE(route_length(from, route), longest);
}

TEST(Route, OpenGroundNeedsNoSearch) {
  Navigator navigator{Level{}};
  expect_route(navigator, {0, 0}, {3000, 4000}, 5000);
  EXPECT_EQ(navigator.searches(), 0);
  EXPECT_TRUE(navigator.walkable_outlines(kRadius).empty());
}

TEST(Route, GoesRoundOneWallInAnEndlessField) {
  Navigator navigator(level_of({rectangle(0, -2, 1, 8)}));
  expect_route(navigator, {-500, 0}, {500, 0}, 1000.02);
  expect_route(navigator, {-0.3, 0}, {1.3, 0}, 6.2);
  EXPECT_EQ(navigator.walkable_outlines(kRadius).size(), 2);
}

TEST(Route, CopesWithWallsFarApart) {
  Navigator navigator(level_of({rectangle(0, -2, 1, 2), rectangle(1e6, 1e6 - 2, 1e6 + 1, 1e6 + 2)}));
  expect_route(navigator, {1e6 - 1, 1e6}, {1e6 + 2, 1e6}, 6.5);
  expect_route(navigator, {-1, 0}, {1e6 + 2, 1e6}, 1.4143e6);
}

TEST(Route, TakesADoorThatIsWideEnough) {
  Navigator navigator(room(0.7));
  expect_route(navigator, {5, 1}, {15, 1}, 14);
  EXPECT_EQ(navigator.route_now({5, 1}, {15, 1}, 0.4).status, Status::kUnreachable);
}

TEST(Route, AnUnreachableGoalNeedsNoSearch) {
  Navigator navigator(room(0.5));
  const Route route = navigator.route(1, {5, 5}, {15, 1}, kRadius);
  ASSERT_EQ(route.status, Status::kUnreachable);
  EXPECT_LT(glm::distance(route.corners.back(), {9.7, 1}), 0.03);
  EXPECT_EQ(navigator.searches(), 0);
}

TEST(Route, LeadsRoundWallsToThePointNearestAnUnreachableGoal) {
  Navigator navigator(room(0.5));
  const Route route = navigator.route_now({15, 1}, {1, 5}, kRadius);
  ASSERT_EQ(route.status, Status::kUnreachable);
  EXPECT_LT(glm::distance(route.corners.back(), {-1.3, 5}), 0.03);
  EXPECT_TRUE(legs_are_free(navigator, {15, 1}, route, kRadius));
}

TEST(Route, DoesNotPassBetweenCellsThatMeetAtACorner) {
  Navigator navigator(
      level_of({rectangle(0, 1, 1, 2), rectangle(2, 1, 3, 2), rectangle(1, 0, 2, 1), rectangle(1, 2, 2, 3)}));
  for (const double radius : {0.0, kRadius}) {
    EXPECT_EQ(navigator.route_now({1.5, 1.5}, {4, 4}, radius).status, Status::kUnreachable);
  }
}

TEST(Route, EndsInsideWallsCountAsTheNearestFreePlaces) {
  Navigator navigator(room(1));
  const Route route = navigator.route_now({10.2, 2}, {10.8, 2}, kRadius);
  ASSERT_EQ(route.status, Status::kFound);
  EXPECT_LT(glm::distance(route.corners.back(), {11.3, 2}), 1e-6);
  EXPECT_TRUE(legs_are_free(navigator, {9.7, 2}, route, kRadius));
}

TEST(Route, LegsAreFreeAmongClutter) {
  int found = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Navigator navigator(cluttered_level(dice, 30));
    const double radius = dice.between(0, 0.7);
    for (int i = 0; i < 60; ++i) {
      const Vec from = navigator.nearest_free(dice.point(30), radius, 50, Blockers::kAll).value_or(Vec{});
      const Route route = navigator.route_now(from, dice.point(30), radius);
      ASSERT_FALSE(route.corners.empty());
      ASSERT_TRUE(legs_are_free(navigator, from, route, radius)) << "seed " << seed << ", route " << i;
      if (route.status == Status::kFound) ++found;
    }
  }
  EXPECT_GT(found, 3300);
}

// Large enough that the ground is cut up before it is triangulated.
TEST(Route, StaysNearlyStraightAcrossALargeClutteredField) {
  for (unsigned seed = 0; seed < 3; ++seed) {
    Dice dice(seed);
    Navigator navigator(cluttered_level(dice, 80));
    for (int i = 0; i < 100; ++i) {
      const Vec from = Vec(40) + direction(dice.between(0, 360)) * 62.0;
      const Vec to = Vec(80) - from;
      expect_route(navigator, from, to, 1.15 * glm::distance(from, to));
    }
  }
}

TEST(Budget, APendingSearchKeepsItsEnds) {
  Navigator navigator(maze());
  Route route = navigator.route(7, kMazeStart, kMazeEnd, kRadius);
  for (int i = 0; i < 20; ++i) ASSERT_EQ(navigator.route(7, {}, {}, kRadius).status, Status::kPending);
  EXPECT_EQ(navigator.route(8, kMazeStart, {1.5, 3}, kRadius).status, Status::kFound);
  for (int tick = 0; tick < 100 && route.status == Status::kPending; ++tick) {
    navigator.begin_tick();
    route = navigator.route(7, {}, {}, kRadius);
  }
  EXPECT_EQ(navigator.searches(), 1);
  EXPECT_EQ(route.status, Status::kFound);
  EXPECT_EQ(route.corners, navigator.route_now(kMazeStart, kMazeEnd, kRadius).corners);
}

TEST(Budget, LongSearchesDoNotStarveAShortOne) {
  Navigator navigator(maze());
  Route route;
  for (int tick = 0; tick < 2; ++tick) {
    navigator.begin_tick();
    for (std::uint64_t asker = 0; asker < 15; ++asker) {
      ASSERT_EQ(navigator.route(asker, kMazeStart, kMazeEnd, kRadius).status, Status::kPending);
    }
    route = navigator.route(15, kMazeStart, {21.5, 2}, kRadius);
    EXPECT_EQ(route.status, tick == 0 ? Status::kPending : Status::kFound);
  }
}

}  // namespace
}  // namespace kite::lab
