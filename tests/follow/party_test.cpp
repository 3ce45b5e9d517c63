// Several followers in the open, and changes made in play.
#include "support/cases.hpp"

namespace kite::test {
namespace {

TEST(Party, EachHasItsOwnSlotAndTau) {
  for (const int size : {2, 4, 8, 16}) {
    SCOPED_TRACE(size);
    const Take take =
        Play(37).stand(1).move(kWalk, 4).move(kRun, 4).move(kRun, 3).toward(60).move(kWalk, 3).stand(10).take(size);
    EXPECT_GE(closest_pair(take), 0.55);
    std::set<double> delays;
    for (int follower = 0; follower < size; ++follower) {
      const Result run = result_of(take, follower);
      delays.insert(run.last().follower.why.reaction_delay);
      EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
      EXPECT_EQ(run.broken_cap(), "");
      EXPECT_LE(run.last().follower.why.max_distance, 10);
      EXPECT_LT(run.last().gap(), run.last().follower.why.max_distance);
    }
    EXPECT_EQ(delays.size(), static_cast<std::size_t>(size));
    EXPECT_EQ(*delays.begin(), 0.42);
    EXPECT_EQ(result_of(take).last().follower.why.max_distance, 5);
  }
}

TEST(Party, StaysApartThroughUTurnsAndHardStops) {
  for (const int size : {2, 4, 8}) {
    for (const double speed : {kWalk, kRun}) {
      for (const double turn : {-90.0, 120.0, 180.0}) {
        const Take take = Play().move(speed, 5).move(speed, 5).toward(turn).stand(10).take(size);
        EXPECT_GE(closest_pair(take), 0.55) << size << " at " << speed << " m/s, turning " << turn;
        for (int follower = 0; follower < size; ++follower)
          EXPECT_EQ(result_of(take, follower).last().state(), KITE_STATE_IDLE);
      }
    }
  }
}

TEST(LiveEdit, ARestingFollowerWalksToItsNewSlot) {
  Runner runner = start_run({}, 0, 60, {}, {}, 1);
  for (int tick = 0; tick < 480; ++tick) {
    // As a dragged slider does it: a little on every tick.
    if (tick > 10 && tick <= 70) runner.command(SetValue{0, {"distance.min", 1.5 + (tick - 10) / 40.0}});
    runner.step({});
  }
  const Result run = result_of(runner.take());
  EXPECT_NEAR(run.last().gap(), 3, 0.1);
  EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
  EXPECT_EQ(run.broken_cap(), "");
}

TEST(LiveEdit, SwitchingAnyStyleInPlayCausesNoJump) {
  for (const char* key : {"style.route", "style.response", "style.slot"}) {
    Runner runner = start_run({}, 0, 60, {}, {}, 1);
    PlayerModel player;
    for (int tick = 0; tick < 900; ++tick) {
      if (tick == 200 || tick == 400) runner.command(SetValue{0, {key, tick == 200 ? 1.0 : 0.0}});
      runner.step(player.step({{tick < 500 ? 3 : 0, 0}}, {}, kTick));
    }
    const Result run = result_of(runner.take());
    EXPECT_EQ(run.broken_cap(), "") << key;
    EXPECT_EQ(run.states(), "React Follow Settle Idle") << key;
    expect_at_rest(run);
  }
}

}  // namespace
}  // namespace kite::test
