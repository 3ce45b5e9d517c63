// What the basics blame on a follower and what they excuse, whatever it says of itself.
#include <gmock/gmock.h>

#include "judge/made_up.hpp"
#include "support/play.hpp"

namespace kite::test {
namespace {

Polygon slab(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

Level walled(std::vector<Polygon> walls) {
  Level level;
  level.walls = std::move(walls);
  return level;
}

// It stands at `from` for 2 s, and then goes along +x.
MadeUp::Course charge(double from, double speed) {
  return [=](double t) { return Vec(from + speed * std::max(0.0, t - 2), 0); };
}

// The basics of a run that ends just after the player has passed the origin, where a follower stands.
MadeUp run_down(double from, double speed) { return {2.2 - from / speed, charge(from, speed), {still_at({0, 0})}}; }

TEST(Collision, IsAFaultWhereThereWasTimeToDodgeWhateverTheFollowerSays) {
  for (const int way : {int{KITE_WAY_FAN}, int{KITE_WAY_TRAIL}, int{KITE_WAY_NONE}}) {
    for (const double speed : {kWalk, kRun}) {
      MadeUp run = run_down(-4.9, speed);
      run.way = way;
      EXPECT_EQ(run.faults(), "collision") << way << " at " << speed;
    }
  }
}

TEST(Collision, IsExcusedOnlyWhereTheCapsAllowNoDodge) {
  // 0.45 s from setting off to the origin: with 0.2 s to notice, 8 m/s² goes 0.25 m, and 100 m/s² far enough.
  MadeUp run = run_down(-2.5, kRun);
  EXPECT_EQ(run.faults(), "");
  run.settings = {{"motion.max_accel", 100}, {"motion.max_decel", 100}};
  EXPECT_EQ(run.faults(), "collision");
}

TEST(Collision, IsExcusedInADashButNotLongAfterOne) {
  EXPECT_EQ(run_down(-4, 40).faults(), "");
  const MadeUp later{1.7, [](double t) { return Vec(t < 1 ? -4 : -1, 0); }, {[](double t) {
                       return Vec(-1.2 * std::max(0.0, t - 1), 0);
                     }}};
  EXPECT_EQ(later.faults(), "collision");
}

TEST(Collision, WithAPlayerWhoStopsDeadIsNeverExcused) {
  const MadeUp run{
      2.2, [](double t) { return Vec(kRun * std::min(t, 2.0), 0); }, {[](double t) { return Vec(kRun * t - 1, 0); }}};
  EXPECT_EQ(run.faults(), "collision");
}

TEST(Collision, BeginsAtTheSumOfTheTwoRadii) {
  MadeUp run = run_down(-4.9, kWalk);
  run.followers = {still_at({0, 0.8})};
  EXPECT_EQ(run.faults(), "");
  run.settings = {{"distance.player_radius", 0.7}};
  EXPECT_EQ(run.faults(), "collision");
}

TEST(Collision, IsExcusedForSlippingOutOfADeadEndButNotOutOfACorridor) {
  MadeUp run{3, still_at({0, 0}), {[](double t) { return Vec(t - 0.7, 0.29); }}};
  run.level = walled({slab(-9, 0.6, 9, 1), slab(-9, -1, 9, -0.6)});
  EXPECT_EQ(run.faults(), "collision");
  run.level.walls.push_back(slab(-2, -1, -1.2, 1));
  EXPECT_EQ(run.faults(), "");
  run.level.walls[1] = slab(-9, -2, 9, -1.2);
  run.level.walls[2] = slab(-2, -2, -1.2, 1);
  EXPECT_EQ(run.faults(), "collision") << "there is room on the other side";
}

TEST(Overlap, MayNotLastOnceThePlayerStands) {
  EXPECT_EQ((MadeUp{4, still_at({0, 0}), {still_at({-1, 1}), still_at({-1, 0.5})}}.faults()), "overlap");
  EXPECT_EQ((MadeUp{2.5, still_at({0, 0}), {still_at({-1, 1}), still_at({-1, 0.5})}}.faults()), "");
  EXPECT_EQ((MadeUp{4, still_at({0, 0}), {still_at({-1, 1}), still_at({-1, 0.4})}}.faults()), "");
  EXPECT_EQ((MadeUp{4, still_at({0, 0}), {still_at({0.3, 0})}}.faults()), "overlap");
}

TEST(Standstill, AwayFromThePlayerIsAFaultInEveryState) {
  for (kite_state state = 0; state < kStateCount; ++state) {
    MadeUp run{7, [](double t) { return Vec(0, std::sin(t)); }, {still_at({-11, 0}), still_at({-12, 0})}};
    run.state = state;
    run.way = KITE_WAY_NONE;
    run.own_max = 50;
    // The game is moving a body that it has taken.
    EXPECT_EQ(run.faults(), state == KITE_STATE_TAKEN ? "" : "standstill") << kite_state_name(state);
    run.followers = {still_at({-8, 0}), still_at({-9, 0})};
    EXPECT_EQ(run.faults(), "") << "a party may spread to twice Max";
  }
}

TEST(Standstill, BeyondAWallIsAFaultUnlessNoWayLeadsRound) {
  MadeUp run{20, still_at({1, 0}), {still_at({-1, 0})}};
  run.level = walled({slab(-0.1, 0.2, 0.1, 6), slab(-0.1, -6, 0.1, -0.2)});
  EXPECT_EQ(run.faults(), "standstill stuck");
  EXPECT_EQ(run.faults(R"({"measure": "walk_distance", "at_least": 12.5, "at_most": 13.5})"), "");
  run.level.walls.insert(run.level.walls.end(), {slab(0, 5, 6, 6), slab(0, -6, 6, -5), slab(5, -6, 6, 6)});
  EXPECT_EQ(run.faults(), "");
}

TEST(Stuck, IsSeenBehindAPlayerWhoSwaysAndInAFollowerThatOnlySaysItIsIdle) {
  const MadeUp::Course sway = [](double t) { return Vec(0, 0.05 * std::sin(6 * t)); };
  EXPECT_EQ((MadeUp{20, sway, {still_at({-1, 1})}}.faults()), "");
  EXPECT_EQ((MadeUp{20, sway, {[&](double t) { return sway(t) + Vec(-1, 1); }}}.faults()), "stuck");
}

TEST(Lost, IsNotSaidOfOneThatGoesRound) {
  MadeUp run{6, still_at({3, 0}), {[](double t) { return Vec(-3, t); }}};
  EXPECT_EQ(run.faults(), "lost");
  run.level = walled({slab(-1, -30, 1, 10)});
  EXPECT_EQ(run.faults(), "");
}

}  // namespace
}  // namespace kite::test
