// Several followers in the open, and changes made in play.
#include "lab/player/track.hpp"
#include "lab/preset/preset_file.hpp"
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/smoothness.hpp"

namespace kite::test {
namespace {

TEST(W10, ChasersKeepToTheirWayRoundAFriend) {
  for (const Result& run : party_of(Play().stand(1).move(7, 6).toward(180).take(4)))
    EXPECT_LT(rms_after(Smoothness(run).jerk, 2), 10) << who(run);
}

TEST(W10, EachHasItsOwnSlotAndTau) {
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

TEST(W10, KeepsItsOrderWithNoTrainAndNoNeedlessCatchUp) {
  for (int size = 2; size <= 8; ++size) {
    SCOPED_TRACE(size);
    const Take take = Play(37)
                          .stand(1)
                          .move(kWalk, 5)
                          .move(kRun, 5)
                          .move(kRun, 4)
                          .toward(45)
                          .move(kWalk, 5)
                          .move(kWalk, 5)
                          .toward(0)
                          .stand(8)
                          .take(size);
    EXPECT_GE(closest_pair(take), 0.55);
    for (int follower = 0; follower < size; ++follower) {
      const Result run = result_of(take, follower);
      EXPECT_EQ(run.states(), "React Follow Settle Idle") << follower;
      EXPECT_EQ(run.count(KITE_EVENT_SIDE), 0);
      EXPECT_LT(glm::length(run.at(11).follower.velocity() - run.at(11).player.velocity), 0.1);
      EXPECT_GT(std::abs(std::sin(radians(run.at(6).angle()))) * run.at(6).gap(), 0.45)
          << "it walks in the player's footsteps";
    }
  }
}

// s between the first and the last of a party to get near a walker's pace.
double spread_in_setting_off(double delay_spread) {
  const Take take = Play().set("party.delay_spread", delay_spread).stand(1).move(kWalk, 5).take(4);
  std::set<double> times;
  for (int follower = 0; follower < 4; ++follower)
    times.insert(result_of(take, follower).first([](const Moment& now) { return now.speed() > 0.9 * kWalk; }));
  return *times.rbegin() - *times.begin();
}

TEST(W10, DoesNotKeepStepUnlessItIsToldTo) {
  EXPECT_GT(spread_in_setting_off(0.25), 0.25);
  EXPECT_LT(spread_in_setting_off(0), 0.1);
}

TEST(W10, GoesRoundAFriendWithoutTrembling) {
  for (const char* name : {"default", "town", "close-friend"}) {
    for (int turn = 90; turn <= 180; turn += 10) {
      const Take take = Play().preset(character(name)).move(kWalk, 6).move(kWalk, 14).toward(turn).take(4);
      for (int follower = 0; follower < 4; ++follower)
        EXPECT_LE(result_of(take, follower).swerves(9), 6) << name << ", " << turn << " degrees, " << follower;
    }
  }
}

TEST(W10, JoiningOrLeavingDoesNotJoltTheRest) {
  for (const double speed : {0.0, kWalk, kRun}) {
    Runner runner = start_run({}, 0, 60, {}, {}, 4);
    PlayerModel player;
    runner.step({});
    for (int tick = 1; tick < 900; ++tick) {
      if (tick == 500) runner.command(AddFollower{4, {}});
      if (tick == 600) runner.command(RemoveFollower{0});
      if (tick == 700) runner.command(AddFollower{0, {}});
      runner.step(player.step({{speed, 0}}, {}, kTick));
    }
    EXPECT_GE(closest_pair(runner.take()), 0.55) << speed;
    for (const int follower : {1, 2, 3})
      EXPECT_LT(result_of(runner.take(), follower).range(&Moment::speed, 8).width(), 0.05) << speed;
  }
}

TEST(W10, MembersWithDifferentPresetsKeepApartAndComeToRest) {
  Runner runner = start_run({}, 0, 60, {}, {}, 0);
  int count = 0;
  for (const char* name :
       {"default", "bodyguard", "close-friend", "reluctant-escort", "dog", "child", "default", "close-friend"}) {
    runner.command(AddFollower{count++, open_preset(name, {}).preset});
  }
  Track track(Play().stand(1).move(kWalk, 5).move(kRun, 4).move(kRun, 3).toward(70).move(kWalk, 4).stand(12).track());
  while (runner.take().size() <= track.last_tick(60)) step_along(runner, track);
  EXPECT_GE(closest_pair(runner.take()), 0.45) << "the child's and the dog's bodies are smaller";
  for (const FollowerFrame& follower : runner.take().frame(runner.take().last_tick()).followers)
    EXPECT_EQ(follower.why.state, KITE_STATE_IDLE) << follower.follower;
}

TEST(W10, StaysApartThroughUTurnsAndHardStops) {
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
