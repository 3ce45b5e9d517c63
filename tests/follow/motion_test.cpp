// How the follower moves: cases F10, F12, F14, F16 and F17. F9 is in property_test.cpp.
#include <cstdlib>

#include "support/cases.hpp"
#include "support/inputs.hpp"

namespace kite::test {
namespace {

TEST(F10, AHardStopEndsIdleWithAtMostOneReversal) {
  for_each_kind([](const Play& start) {
    for (const double braking : {20.0, kSuddenly}) {
      for (const double speed : {4.0, kRun, 6.5}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, braking at " << braking);
        const Result run = Play(start).player(&PlayerTuning::acceleration, braking).move(speed, 8).stand(9).run();
        EXPECT_LE(run.reversals(8), 1);
        EXPECT_GE(run.range(&Moment::gap).low, 0.7);
        expect_at_rest(run);
      }
    }
  });
}

TEST(F10, ASlowFollowerRunsPastHoldsAndStrollsBack) {
  for (const double braking : {20.0, kSuddenly}) {
    for (const double hold : {1.5, 3.0}) {
      Play play = Play(37).set({{"timing.reaction_delay", 0.7}, {"motion.max_decel", 5}, {"overshoot.hold", hold}});
      const Result run = play.player(&PlayerTuning::acceleration, braking).move(kRun, 8).stand(12).run();
      const double stopped = run.first([](const Moment& now) { return now.speed() < 0.05; }, 8);
      const double strolls = run.first([](const Moment& now) { return now.speed() > 0.05; }, stopped);
      EXPECT_GT(run.at(stopped).ahead(), 1);
      EXPECT_NEAR(strolls - stopped, hold, 0.1);
      EXPECT_LT(run.range(&Moment::facing_off_player, stopped + 0.5, strolls - 0.05).high, 10);
      EXPECT_LE(run.range(&Moment::speed, strolls).high, 1.5);
      EXPECT_EQ(run.reversals(8), 1);
      EXPECT_GE(run.range(&Moment::gap).low, 0.7);
      expect_at_rest(run);
    }
  }
}

std::vector<Play> varied_routes() {
  return {Play(37).stand(1).move(kWalk, 3).move(kRun, 3).move(kRun, 2).toward(90).move(kWalk, 2).toward(40).stand(6),
          Play().stand(1).move(kRun, 4).stand(6),
          Play().move(kWalk, 4).move(kWalk, 4).toward(180).move(kWalk, 3).toward(90).stand(5),
          Play().move(kRun, 4).move(kRun, 4).toward(180).stand(6),
          Play().move(kRun, 2).move(kRun, 5).with(&ScriptStep::weave_angle, 30).stand(5),
          Play().move(kWalk, 3).move(kWalk, 4).with(&ScriptStep::dash, 10).stand(5)};
}

TEST(F12, HoldsOneLineBehindAWeavingRunnerAtAnyFrameRate) {
  for (const double seconds : {2.05, 2.3, 2.55, 2.8}) {
    for (const double speed : {5.2, kRun}) {
      SCOPED_TRACE(testing::Message() << "after " << seconds << " s at " << speed << " m/s");
      const std::string track = Play().move(speed, seconds).move(speed, 8).with(&ScriptStep::weave_angle, 30).track();
      const Result at_60 = result_of(run_track(track, 60));
      EXPECT_LT(at_60.range(&Moment::speed, 7).width(), 0.3);
      for (const int hz : {30, 144}) EXPECT_LT(furthest_apart(result_of(run_track(track, hz)), at_60), 0.25) << hz;
    }
  }
}

TEST(F12, TakesTheSamePathAtAnyFrameRate) {
  for (const Play& play : varied_routes()) {
    const std::string track = play.track();
    const Result at_30 = result_of(run_track(track, 30));
    const Result at_60 = result_of(run_track(track, 60));
    const Result at_144 = result_of(run_track(track, 144));
    SCOPED_TRACE(at_60.states());
    EXPECT_LT(furthest_apart(at_30, at_60), 0.25);
    EXPECT_LT(furthest_apart(at_60, at_144), 0.25);
    EXPECT_LT(furthest_apart(at_30, at_144), 0.25);
  }
}

TEST(F12, DoesNotOscillateAtLowRates) {
  for (const double hz : {5.0, 10.0}) {
    for (const double speed : {kWalk, kRun}) {
      const Result run = Play().stand(1).move(speed, 10).stand(8).run(hz);
      EXPECT_LT(run.range(&Moment::gap, 7, 11).width(), 0.02);
      EXPECT_LT(run.range(&Moment::speed, 7, 11).width(), 0.02);
      EXPECT_LE(run.reversals(10), 1);
      EXPECT_EQ(run.broken_cap(), "");
      expect_at_rest(run);
    }
  }
}

TEST(F14, StepsAsideForAPlayerWalkingStraightAtIt) {
  for_each_kind([](const Play& start) {
    const Moment rest = Play(start).stand(1).run().last();
    const double bearing = wrap_degrees(heading(rest.offset()) - rest.player.facing);
    for (const double speed : {0.5, kWalk}) {
      for (const double miss : {-8.0, 0.0, 8.0}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, " << miss << " degrees off");
        const Result run = Play(start).stand(1).move(speed, 9 / speed).toward(bearing + miss).run();
        EXPECT_GE(run.range(&Moment::gap).low, 0.6);
        EXPECT_LT(run.last().ahead(), 0) << "it was pushed along instead of stepping aside";
      }
    }
  });
}

TEST(F14, StepsNoFurtherAsideThanItNeedsTo) {
  for (const char* name : {"default", "bodyguard", "sneak"}) {
    const Play start = Play().preset(character(name));
    const double bearing = heading(Play(start).stand(1).run().last().offset());
    for (const double miss : {-15.0, -5.0, 5.0, 15.0}) {
      const Result run = Play(start).stand(1).move(kWalk, 6).toward(bearing + miss).run();
      const auto aside = [&](const Moment& now) {
        return std::abs(glm::dot(now.offset(), direction(bearing + miss + 90)));
      };
      EXPECT_LT(aside(std::ranges::max(run.moments, {}, aside)), aside(run.last()) + 1.2)
          << name << ", " << miss << " degrees off";
    }
  }
}

TEST(F14, AHorseTurnsSoAsToWalkOutOfTheirPath) {
  const Play start = Play().preset(character("horse"));
  const double bearing = heading(Play(start).stand(1).run().last().offset());
  for (const double miss : {-8.0, -3.0, 0.0, 3.0, 8.0}) {
    const Result run = Play(start).stand(1).move(kWalk, 3).toward(bearing + miss).run();
    const double aside = std::abs(glm::dot(run.at(3.5).offset(), direction(bearing + miss + 90)));
    EXPECT_GT(aside, 1.1) << miss << " degrees off: it backed along their path";
    EXPECT_GT(run.range(&Moment::gap).low, 1.3) << miss << " degrees off";
  }
}

TEST(F14, StepsAsideForAPlayerWhoSetsOffAtItAtAJog) {
  EXPECT_GE(Play().stand(1).move(3, 3).toward(105).run().range(&Moment::gap).low, 0.6);
}

TEST(Grace, BrakesOnceForAUTurnWithoutSurgingTheOldWay) {
  for (const double speed : {1.0, kWalk, 2.0}) {
    const Result run = Play().move(speed, 8).move(speed, 3).toward(180).run();
    double slowest = speed;
    for (const Moment& now : run.moments) {
      if (now.t < 8 || slowest < 0) continue;
      slowest = std::min(slowest, now.follower.velocity().x);
      ASSERT_LT(now.follower.velocity().x, slowest + 0.1) << speed << " m/s at " << now.t << " s";
    }
  }
}

TEST(Grace, SidestepsIntoPlaceAfterAHardStopWithoutSpinning) {
  for (const double speed : {4.0, 5.0, kRun}) {
    const Result run = Play().move(speed, 6).stand(5).run();
    EXPECT_EQ(run.first([](const Moment& now) { return std::abs(now.follower.body.facing) > 35; }, 6), INFINITY)
        << speed;
  }
}

TEST(Grace, RestsBesideAPlayerWhoseBodyTrembles) {
  std::string csv = "t,x,y\n";
  for (int tick = 0; tick < 1200; ++tick) {
    const Vec at = Vec(std::min(tick, 240) * kWalk * kTick, 0) + direction(tick * tick * 137.5) * 0.006;
    csv += std::to_string(tick * kTick) + ',' + std::to_string(at.x) + ',' + std::to_string(at.y) + '\n';
  }
  const Result run = result_of(run_track(csv));
  EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
  EXPECT_EQ(run.walked(10), 0);
}

TEST(F14, DodgesAUTurnAtARun) {
  for_each_kind([](const Play& start) {
    for (const double speed : {3.0, 4.5, kRun}) {
      for (int turn = 140; turn <= 220; turn += 5) {
        const Result run = Play(start).move(speed, 6).move(speed, 3).toward(turn).run();
        EXPECT_GE(run.range(&Moment::gap).low, 0.6) << speed << " m/s, " << turn << " degrees";
      }
    }
  });
}

TEST(F14, WhereTheCapsCannotAvoidContactTheyWinAndAnEventSaysSo) {
  const Result run = Play().set("motion.max_accel", 1).stand(1).move(kRun, 1).toward(105).run();
  EXPECT_EQ(run.count(KITE_EVENT_CONTACT), 1);
  EXPECT_EQ(run.broken_cap(), "");
}

TEST(F16, TakesTheSamePathFarFromTheOrigin) {
  const Vec far{20000, -20000};
  for (Play play : varied_routes()) {
    const Result near = result_of(run_track(play.track()));
    const Result distant = result_of(run_track(play.from(far).track()));
    double furthest = 0;
    for (const Moment& moment : near.moments)
      furthest = std::max(furthest, glm::length(distant.at(moment.t).position() - far - moment.position()));
    EXPECT_LT(furthest, 0.01) << near.states();
  }
}

TEST(F17, CopesWithRealWalks) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  double minutes = 0;
  int state_changes = 0;
  int side_changes = 0;
  double closest = 1e9;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(data) / "walks")) {
    if (entry.path().extension() != ".csv") continue;
    SCOPED_TRACE(entry.path());
    const Result run = result_of(run_track(read_file(entry.path(), kMegabyte)));
    EXPECT_EQ(run.broken_cap(), "");
    if (!to_text(entry.path().filename()).starts_with("ucy")) continue;
    minutes += run.last().t / 60;
    state_changes += run.count(KITE_EVENT_STATE);
    side_changes += run.count(KITE_EVENT_SIDE);
    closest = std::min(closest, run.range(&Moment::gap).low);
  }
  ASSERT_GT(minutes, 1);
  EXPECT_GE(closest, 0.6);
  EXPECT_LE(state_changes / minutes, 30);
  EXPECT_LE(side_changes / minutes, 4);
  std::cout << "UCY, " << minutes << " min: closest " << closest << " m; a minute, " << state_changes / minutes
            << " state and " << side_changes / minutes << " side changes\n";
}

}  // namespace
}  // namespace kite::test
