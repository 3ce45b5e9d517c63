// When the follower answers: cases F3 to F6 and F15, and Recover.
#include "support/cases.hpp"

namespace kite::test {
namespace {

TEST(F3, FirstMovesAfterTheLongerOfTauAndConfirm) {
  for (const double tau : {0.0, 0.1, 0.42, 0.8}) {
    for (const double confirm : {0.0, 0.15, 0.5}) {
      for (const double sample : {0.01, 0.05, 0.2}) {
        for (const double speed : {0.4, kWalk, 4.0}) {
          SCOPED_TRACE(testing::Message()
                       << "tau " << tau << ", confirm " << confirm << ", sample " << sample << ", " << speed << " m/s");
          Play play = Play(37).set(
              {{"timing.reaction_delay", tau}, {"timing.move_confirm", confirm}, {"timing.sample_interval", sample}});
          const Result run = play.stand(1.03).move(speed, 6).run();
          const auto way = [&](const Moment& now) { return glm::length(now.position() - run.at(0).position()); };
          const double moved = run.first([&](const Moment& now) { return way(now) > 0; });
          EXPECT_GT(way(run.at(moved + 3 * kTick)), 1e-4);
          EXPECT_NEAR(moved - 1.03, std::max(tau, confirm), sample + 3 * kTick);
          EXPECT_EQ(run.states(), "React Follow");
          EXPECT_LT(run.range(&Moment::gap, 6).width(), 0.1);
        }
      }
    }
  }
}

TEST(F3, TauAppliesToSettingOffAgainWhileItSettles) {
  const Result run = Play().move(kRun, 4).stand(1.2).move(kWalk, 3).run();
  ASSERT_EQ(run.at(5.2).state(), KITE_STATE_SETTLE);
  EXPECT_NEAR(run.entered(KITE_STATE_FOLLOW, 5.2) - 5.2, 0.42, 2 * kTick);
}

TEST(F3, AFalseStartIsNoticedAndDropped) {
  const Result run = Play().stand(1).move(kWalk, 0.22).stand(5).run();
  EXPECT_EQ(run.states(), "React Idle");
  EXPECT_EQ(run.walked(), 0);
}

TEST(F4, IgnoresATouchOfTheStickInAnyDirection) {
  for (const double confirm : {0.15, 0.4}) {
    for (const double acceleration : {20.0, kSuddenly}) {
      for (int heading = 0; heading < 360; heading += 15) {
        SCOPED_TRACE(testing::Message() << "confirm " << confirm << ", " << acceleration << " m/s2, heading "
                                        << heading);
        const double push = acceleration == kSuddenly ? confirm - kTick : std::max(0.06, confirm - 0.1);
        Play play = Play().set("timing.move_confirm", confirm).player(&PlayerTuning::acceleration, acceleration);
        const Result run = play.stand(1).move(kWalk, push).toward(heading).stand(5).run();
        EXPECT_EQ(run.states(), "");
        EXPECT_EQ(run.walked(), 0);
      }
    }
  }
}

TEST(F5, IsUnaffectedUntilTauAndAnswersSoonAfter) {
  for_each_kind([](const Play& start) {
    const Result steady = Play(start).move(kWalk, 9).run();
    const double tau = steady.preset.get("timing.reaction_delay");
    const int away = -steady.last().follower.why.side;
    for (const auto& [speed, turn] :
         {std::pair{kWalk, 30.0}, {kWalk, -30.0}, {kWalk, 90.0}, {3.0, 0.0}, {kRun, 0.0}, {0.8, 0.0}}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, turning " << turn);
      const Result run = Play(start).move(kWalk, 6).move(speed, 3).toward(away * turn).run();
      const auto apart = [&](const Moment& now) {
        return glm::length(now.follower.velocity() - steady.at(now.t).follower.velocity());
      };
      EXPECT_GE(run.first([&](const Moment& now) {
        return apart(now) != 0 || now.position() != steady.at(now.t).position();
      }),
                6 + tau - 0.05 - kTick);
      EXPECT_LE(run.first([&](const Moment& now) { return apart(now) > 0.1; }), 6 + tau + 0.2);
    }
  });
}

TEST(F6, CatchesUpWithADashAtOnce) {
  for (const double before : {0.0, kWalk}) {
    for (const double heading : {0.0, 60.0, -90.0, 180.0}) {
      SCOPED_TRACE(testing::Message() << "from " << before << " m/s, heading " << heading);
      const Result run = Play(37)
                             .set("timing.reaction_delay", 1)
                             .move(before, 4)
                             .move(before, 6)
                             .toward(heading)
                             .with(&ScriptStep::dash, 10)
                             .run();
      const double passed = run.first([](const Moment& now) { return now.gap() > 5; });
      EXPECT_EQ(run.at(passed).state(), KITE_STATE_CATCH_UP);
      EXPECT_GT(run.at(passed + 3 * kTick).speed(), 0.1);
      EXPECT_LE(run.first([](const Moment& now) { return now.gap() < 5; }, passed + 0.2), passed + 3);
      EXPECT_LT(run.range(&Moment::gap, passed + 3).high, 5);
      EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
    }
  }
}

TEST(F6, AJumpInATrackIsADashAndTheOldPlaceIsForgotten) {
  Preset slow;
  slow.set({{"timing.reaction_delay", 1}});
  const Result run = result_of(run_track("t,x,y\n0,0,0\n2,0,0\n2.05,10,0\n12,10,0\n", 60, slow));
  EXPECT_EQ(run.at(2.05 - kTick).state(), KITE_STATE_IDLE);
  EXPECT_EQ(run.at(2.05).state(), KITE_STATE_CATCH_UP);
  EXPECT_EQ(run.states(), "CatchUp Follow Settle Idle");
  EXPECT_EQ(run.reversals(2.2), 0);
  EXPECT_LT(run.range(&Moment::ahead, 2.1).high, 0);
  expect_at_rest(run);
  EXPECT_EQ(event_text(run.events.at(0)), "CatchUp: gap 10.5 m passed Max 5.0 m");
}

TEST(F15, NeverEasesOffUntilItIsInsideMax) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const double heading : {0.0, 90.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, heading " << heading);
      Play play = Play().stand(1).stand(0.5).with(&ScriptStep::dash, 22);
      for (int round = 0; round < 8; ++round) play.move(speed, 0.7).toward(heading).stand(0.6);
      const Result run = play.run();
      const double inside = run.first([](const Moment& now) { return now.gap() < 5; }, 1.3);
      ASSERT_LT(inside, 11);
      EXPECT_GT(run.range(&Moment::speed, 2, inside).low, std::max(speed, 3.0));
      EXPECT_GE(run.entered(KITE_STATE_FOLLOW, 1.3), inside);
    }
  }
}

TEST(Recover, WarpsAfterATeleportOrAGapPastTheRecoverDistance) {
  for (const auto& [field, metres] : {std::pair{&ScriptStep::teleport, 100.0}, {&ScriptStep::teleport, 10.0}}) {
    const Result run = Play().move(kWalk, 3).move(kWalk, 3).with(field, metres).stand(6).run();
    EXPECT_EQ(run.states(), "React Follow Recover Follow Settle Idle");
    EXPECT_EQ(run.count(KITE_EVENT_WARP), 1);
    EXPECT_LT(run.range(&Moment::gap).high, 5);  // it appears behind the camera, inside Max
    expect_at_rest(run);
  }
  for (const double hz : {5.0, 60.0}) {
    const Result run = result_of(run_track("t,x,y\n0,0,0\n2,0,0\n2.2,0,40\n9,0,40\n", hz));
    EXPECT_EQ(run.at(2.2).state(), KITE_STATE_RECOVER);
    EXPECT_EQ(run.count(KITE_EVENT_WARP), 1);
    expect_at_rest(run);
  }
}

TEST(Recover, RunsBackWhenWarpingIsOff) {
  const Result run = Play().set("recover.warp", 0).stand(1).stand(20).with(&ScriptStep::teleport, 60).run();
  EXPECT_EQ(run.states(), "Recover Follow Settle Idle");
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
  EXPECT_EQ(run.broken_cap(), "");
  expect_at_rest(run);
}

}  // namespace
}  // namespace kite::test
