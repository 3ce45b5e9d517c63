// Where the follower stands: cases F1, F2, F7, F8 and F11.
#include "support/cases.hpp"

namespace kite::test {
namespace {

TEST(F1, RestsAtTheSideRearAndThenDoesNotMove) {
  for_each_kind([](const Play& start) {
    for (const double speed : {0.5, kWalk, 3.0}) {
      SCOPED_TRACE(speed);
      const Result run = Play(start).stand(1).move(speed, 5).stand(10).run();
      const double idle = run.entered(KITE_STATE_IDLE, 6);
      ASSERT_LE(idle, 12);
      expect_at_rest(run);
      EXPECT_EQ(run.states(), "React Follow Settle Idle");
      EXPECT_EQ(run.walked(idle), 0);
      EXPECT_NEAR(run.at(idle).follower.body.facing, run.last().follower.body.facing, 0.02);
    }
  });
}

TEST(F1, RestsByTheLastFacingAfterALateTurn) {
  for (const double turn : {-170.0, -90.0, -45.0, 45.0, 90.0, 170.0}) {
    SCOPED_TRACE(turn);
    expect_at_rest(Play().move(kWalk, 4).move(kWalk, 0.6).toward(turn).stand(6).run());
  }
}

TEST(F2, HoldsASteadyPlaceThatBreathesWithSpeed) {
  for_each_kind([](const Play& start) {
    double last_gap = 0;
    double last_angle = 180;
    for (const double speed : {0.4, 0.8, kWalk, 2.5, 4.0, kRun}) {
      SCOPED_TRACE(speed);
      const Result run = Play(start).move(speed, 14).run();
      EXPECT_EQ(run.states(), "React Follow");
      EXPECT_GT(run.range(&Moment::speed, 1.5).low, 0.3 * speed);
      EXPECT_LT(run.range(&Moment::gap, 6).width(), 0.1);
      EXPECT_GT(run.last().gap(), last_gap);
      EXPECT_LT(run.last().angle(), last_angle);
      last_gap = run.last().gap();
      last_angle = run.last().angle();
    }
  });
}

TEST(F2, WalksAtTheSideAndRunsBehind) {
  for_each_kind([](const Play& start) {
    EXPECT_GE(Play(start).move(kWalk, 10).run().last().angle(), 25);
    const Result run = Play(start).move(kRun, 10).run();
    const double max = run.preset.get("distance.max");
    EXPECT_NEAR(run.last().angle(), run.preset.get("fan.run_angle"), 5);
    EXPECT_GT(run.last().gap(), (run.preset.get("distance.min") + max) / 2);
    EXPECT_LT(run.last().gap(), max);
  });
}

TEST(F2, SlowsFromARunToAWalkWithoutStopping) {
  const Result run = Play().move(kRun, 6).move(kWalk, 6).run();
  EXPECT_EQ(run.states(), "React Follow");
  EXPECT_GT(run.range(&Moment::speed, 5).low, 0.4);
}

TEST(F7, KeepsItsSideOnASmallTurnOrAWeave) {
  for_each_kind([](const Play& start) {
    for (const double speed : {kWalk, 3.0, kRun}) {
      SCOPED_TRACE(speed);
      for (const double turn : {-30.0, 30.0}) {
        EXPECT_EQ(Play(start).move(speed, 5).move(speed, 5).toward(turn).stand(6).run().count(KITE_EVENT_SIDE), 0);
      }
      for (const auto& [angle, hz] : {std::pair{45.0, 1.5}, {30.0, 0.8}}) {
        Play sine = Play(start)
                        .move(speed, 4)
                        .move(speed, 15)
                        .with(&ScriptStep::weave_angle, angle)
                        .with(&ScriptStep::weave_hz, hz);
        EXPECT_EQ(sine.run().count(KITE_EVENT_SIDE), 0);
        Play zigzag = Play(start).move(speed, 4);
        for (int leg = 0; leg < 24; ++leg) zigzag.move(speed, 0.5 / hz).toward(leg % 2 == 0 ? angle : -angle);
        EXPECT_EQ(zigzag.run().count(KITE_EVENT_SIDE), 0);
      }
    }
  });
}

TEST(F8, ChangesSideOnceOnALargeTurnAndWalksLessForIt) {
  for_each_kind([](const Play& start) {
    for (const double speed : {kWalk, 2.5, 4.0, kRun}) {
      for (const double turn : {150.0, 165.0, 180.0}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, " << turn << " degrees");
        double saved = 0;
        for (const int way : {KITE_SIDE_LEFT, KITE_SIDE_RIGHT}) {
          Play play = Play(start).move(speed, 5).move(speed, 6).toward(way * turn);
          const Result run = play.run();
          EXPECT_LE(run.count(KITE_EVENT_SIDE), 1);
          EXPECT_GE(run.count(KITE_EVENT_SIDE), run.at(5).follower.why.side == way ? 1 : 0);
          saved += play.set("style.slot", 1).run().walked() - run.walked();
        }
        EXPECT_GT(saved, 0);
      }
    }
  });
}

TEST(F8, ChangesSideOnAQuickArcToo) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const double seconds : {0.25, 0.5, 0.75, 1.5, 3.0}) {
      const Result run =
          Play().move(speed, 5).move(speed, seconds).with(&ScriptStep::curve, 180 / seconds).move(speed, 6).run();
      // A wide arc leaves the follower on the inside of it, where its own side stays the nearer.
      EXPECT_GE(run.count(KITE_EVENT_SIDE), seconds <= 0.5 ? 1 : 0) << speed << " m/s over " << seconds << " s";
      EXPECT_LE(run.count(KITE_EVENT_SIDE), 1) << speed << " m/s over " << seconds << " s";
    }
  }
}

TEST(F8, DoesNotFlapWhileThePlayerRunsInCircles) {
  for (const double curve : {-150.0, -60.0, 40.0, 60.0, 90.0, 150.0}) {
    for (const double speed : {kWalk, kRun}) {
      EXPECT_LE(Play().move(speed, 3).move(speed, 30).with(&ScriptStep::curve, curve).run().count(KITE_EVENT_SIDE), 1)
          << curve << " " << speed;
    }
  }
}

TEST(F8, ALargeMarginKeepsTheSide) {
  EXPECT_EQ(
      Play().set("side.switch_margin", 0.9).move(kWalk, 5).move(kWalk, 6).toward(180).run().count(KITE_EVENT_SIDE), 0);
}

TEST(F11, StaysPutAndFacesAPlayerWhoTurnsToLook) {
  for_each_kind([](const Play& start) {
    const Moment rest = Play(start).move(kWalk, 3).stand(6).run().last();
    const double bearing = wrap_degrees(heading(rest.offset()) - rest.player.facing);
    const double long_way = bearing - std::copysign(360, bearing);
    for (const Play& play :
         {Play(start).move(kWalk, 3).stand(6).stand(8).toward(bearing),
          Play(start).move(kWalk, 3).stand(6).stand(8).toward(bearing * 0.7),
          Play(start).move(kWalk, 3).stand(6).stand(4).with(&ScriptStep::curve, long_way / 4).stand(4)}) {
      const Result run = play.run();
      EXPECT_LT(run.walked(9), 0.1);
      EXPECT_LT(run.last().facing_off_player(), 5);
    }
  });
}

TEST(F11, WalksRoundToThePlayersSideWhenTheyTurnAway) {
  const Result run = Play().stand(1).stand(9).toward(-80).run();
  expect_at_rest(run);
  EXPECT_EQ(run.states(), "React Follow Settle Idle");
  EXPECT_GT(run.range(&Moment::gap).low, 0.9);
}

}  // namespace
}  // namespace kite::test
