#include <gtest/gtest.h>

#include "shapes.hpp"

namespace kite::lab {
namespace {

constexpr Blockers kAll = Blockers::kAll;
constexpr Blockers kWalls = Blockers::kWalls;
constexpr double kRounding = 1e-6;

TEST(Sweep, StopsWhereTheDiscTouches) {
  const Navigator navigator(level_of({rectangle(5, -5, 6, 5)}));
  const Hit hit = navigator.sweep({0, 0}, {10, 0}, 0.5, kWalls);
  EXPECT_NEAR(hit.share, 0.45, kRounding);
  EXPECT_EQ(hit.normal, Vec(-1, 0));
  EXPECT_EQ(navigator.sweep({0, 0}, {4.5, 0}, 0.5, kWalls).share, 1);
}

TEST(Sweep, SlidesOverSeamsAndOffTheEndOfAWall) {
  const Navigator navigator(level_of({rectangle(0, -1, 1, 0), rectangle(1, -2, 2, 0), rectangle(2, -1, 3, 0)}));
  EXPECT_EQ(navigator.sweep({-2, 0.3}, {5, 0.3}, 0.3, kWalls).share, 1);
  EXPECT_EQ(navigator.sweep({0.5, 0}, {5, 0}, 0, kWalls).share, 1);
  for (const double end : {-2.0, 5.0}) EXPECT_EQ(navigator.sweep({1.5, 0.2}, {end, 0.2}, 0.3, kWalls).share, 1);
}

TEST(Sweep, AnOverlappingDiscCanLeaveButNotSink) {
  const Navigator navigator(level_of({rectangle(-5, -5, 5, 0), rectangle(3, 0, 5, 5)}));
  EXPECT_EQ(navigator.sweep({0, 0.1}, {0, 2}, 0.3, kWalls).share, 1);
  EXPECT_EQ(navigator.sweep({0, 0.1}, {1, 0.09}, 0.3, kWalls).share, 0);
  EXPECT_NEAR(navigator.sweep({0, 0.1}, {10, 0.1}, 0.3, kWalls).share, 0.27, kRounding);
}

TEST(Sweep, NothingMovesInsideASolid) {
  const Navigator navigator(level_of({rectangle(0, 0, 100, 100)}));
  const Hit hit = navigator.sweep({10, 50}, {11, 50}, 0.3, kWalls);
  EXPECT_EQ(hit.share, 0);
  EXPECT_EQ(hit.normal, Vec(-1, 0));
  EXPECT_FALSE(navigator.nearest_free({10, 50}, 0.3, 10, kWalls));
  EXPECT_NEAR(navigator.nearest_free({10, 50}, 0.3, 11, kWalls).value_or(Vec{}).x, -0.3, kRounding);
}

TEST(Sweep, SightCrossesHazardsAndBystandersButNotWallsThatMeetAtACorner) {
  Level level = level_of({rectangle(0, 0, 1, 1), rectangle(1, 1, 2, 2)});
  level.hazards = {rectangle(10, -1, 11, 1)};
  level.bystanders = {{{13, 0}, 0.3}};
  const Navigator navigator(level);
  EXPECT_LT(navigator.sweep({0, 2}, {2, 0}, 0, kWalls).share, 1);
  EXPECT_EQ(navigator.sweep({8, 0}, {15, 0}, 0, kWalls).share, 1);
  EXPECT_LT(navigator.sweep({8, 0}, {12, 0}, 0, kAll).share, 1);
  EXPECT_LT(navigator.sweep({12, 0}, {15, 0}, 0, kAll).share, 1);
}

TEST(Sweep, CrossedOutlinesAreSolidAndFlatOnesAreNothing) {
  const Navigator navigator(level_of({{{0, 0}, {4, 4}, {4, 0}, {0, 4}}, {{10, 0}, {10, 2}, {10, 4}}, {{20, 2}}, {}}));
  EXPECT_EQ(navigator.sweep({0.5, 2}, {0.6, 2}, 0.1, kWalls).share, 0);
  EXPECT_EQ(navigator.sweep({3.5, 2}, {3.6, 2}, 0.1, kWalls).share, 0);
  EXPECT_EQ(navigator.sweep({8, 2}, {22, 2}, 0.3, kWalls).share, 1);
}

void check_sweep(const Level& level, const Navigator& navigator, Vec from, Vec to, double radius, Blockers blockers) {
  const double at_first = clearance(level, from, blockers);
  const Hit hit = navigator.sweep(from, to, radius, blockers);
  const Vec stop = from + (to - from) * hit.share;
  for (int i = 1; i <= 20 && hit.share > 0; ++i) {
    ASSERT_GE(clearance(level, from + (stop - from) * (i / 20.0), blockers), std::min(radius, at_first) - kRounding);
  }
  if (hit.share == 1 || at_first < radius) return;
  ASSERT_NEAR(clearance(level, stop, blockers), radius, 2 * kRounding);
  ASSERT_GE(clearance(level, stop, blockers), radius);
  ASSERT_LT(glm::dot(hit.normal, to - from), 0);
  if (radius == 0) return;
  const Vec slide = Vec(-hit.normal.y, hit.normal.x) * 1e-4;
  ASSERT_EQ(navigator.sweep(stop, stop + slide, radius, blockers).share, 1);
}

TEST(Sweep, AgreesWithBruteForce) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Level level = cluttered_level(dice, 12);
    const Navigator navigator(level);
    for (int i = 0; i < 120; ++i) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", sweep " << i);
      const Vec from = dice.point(12);
      const Vec to = dice.point(12);
      const double radius = i % 5 == 0 ? 0 : dice.between(0.05, 0.8);
      ASSERT_NO_FATAL_FAILURE(check_sweep(level, navigator, from, to, radius, i % 2 == 0 ? kAll : kWalls));
    }
  }
}

TEST(NearestFree, AgreesWithBruteForce) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Level level = cluttered_level(dice, 12);
    const Navigator navigator(level);
    for (int i = 0; i < 40; ++i) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", point " << i);
      const Vec point = dice.point(12);
      const double radius = dice.between(0, 0.8);
      const Vec place = navigator.nearest_free(point, radius, 30, kAll).value_or(point);
      ASSERT_GE(clearance(level, place, kAll), radius);
      ASSERT_EQ(place == point, clearance(level, point, kAll) >= radius);
      for (int trial = 0; trial < 150 && place != point; ++trial) {
        const double distance = glm::distance(point, place) * (trial % 2 == 0 ? 0.995 : dice.between(0, 0.995));
        ASSERT_LT(clearance(level, point + direction(trial * 2.4) * distance, kAll), radius);
      }
    }
  }
}

TEST(NearestFree, FindsAGapOfExactlyTheDiscsWidth) {
  const Navigator navigator(level_of({rectangle(-9, -9, 0, 9), rectangle(1, -9, 9, 9)}));
  EXPECT_NEAR(navigator.nearest_free({0.2, 0}, 0.5, 1, kWalls).value_or(Vec{}).x, 0.5, kRounding);
  EXPECT_FALSE(navigator.nearest_free({0.2, 0}, 0.51, 1, kWalls));
}

}  // namespace
}  // namespace kite::lab
