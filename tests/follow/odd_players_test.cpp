// Players who sway, strafe, step up to talk and creep: cases R3, R4, R5 and R7.
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"

namespace kite::test {
namespace {

void check_rest_after(double stop, const Take& take, Bound& astir) {
  for (const Result& run : party_of(take)) astir.check({last_astir(run) - stop, last_astir(run)}, who(run));
}

TEST(R3, RestsBesideTheReportedSway) {
  constexpr double kStop = 3.1;  // s
  Bound astir = upper_bound_on("seconds_to_rest", 6);
  for (const double heading : kHeadings) {
    SCOPED_TRACE(testing::Message() << "heading " << heading);
    check_rest_after(kStop, run_track(turned(fault_track("idle-sway"), heading)), astir);
  }
}

TEST(R3, RestsBesideASwayInAnyDirection) {
  constexpr double kStop = 5.1;  // s
  Bound astir = upper_bound_on("seconds_to_rest", 6);
  const Track track = Play(37).stand(1).move(kWalk, 4).stand(15).path();
  for (const double hz : {1.0, 2.0}) {
    for (const double way : {0.0, 45.0, 90.0}) {
      const Track swaying = altered(track, [=](double t, PlayerFrame& pose) {
        if (t > kStop) pose.position += direction(pose.facing + way) * 0.05 * std::sin(radians(360 * hz * (t - kStop)));
      });
      SCOPED_TRACE(testing::Message() << hz << " Hz, " << way << " degrees off the facing");
      for (std::size_t tuning = 0; tuning < kTunings.size(); ++tuning) {
        SCOPED_TRACE(testing::Message() << "tuning " << tuning);
        check_rest_after(kStop, run_track(swaying, 60, preset_with(kTunings[tuning])), astir);
      }
      SCOPED_TRACE("in a party");
      check_rest_after(kStop, run_track(swaying, 60, {}, 4), astir);
    }
  }
}

Track facing_one_way(const Play& play, double facing) {
  return altered(play.path(), [=](double /*t*/, PlayerFrame& pose) { pose.facing = facing; });
}

struct AimBounds {
  Bound gap = lower_bound_on("closest", 0.6);
  Bound in_aim = upper_bound_on("share_in_aim", 0.1);

  // The share is of the time that the player moves, so that a long stand afterwards cannot thin it.
  void check(const Take& take) {
    for (const Result& run : party_of(take)) {
      gap.check(lowest(run, &Moment::gap), who(run));
      const Range moving = player_moving(run);
      std::vector<double> times;
      for (const Moment& now : run.moments) {
        if (now.t > moving.low && now.t <= moving.high && now.angle() > 135) times.push_back(now.t);
      }
      const Reading ticks = tally(times);
      in_aim.check({ticks.value / run.hz / moving.width(), ticks.t}, who(run));
    }
  }
};

TEST(R4, KeepsClearOfTheReportedStrafe) {
  AimBounds bounds;
  for (const double heading : kHeadings) {
    for (const int size : {4, 1}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << size << " followers");
      bounds.check(run_track(turned(fault_track("strafe-to-and-fro"), heading), 60, {}, size));
    }
  }
}

TEST(R4, KeepsClearOfOtherStrafes) {
  AimBounds bounds;
  for (const double speed : {kWalk, 3.0}) {
    for (const double leg : {0.8, 2.5}) {
      for (const double first : {90.0, -90.0}) {
        Play play = Play(37).stand(1);
        for (int pass = 0; pass < 6; ++pass) play.move(speed, leg).toward(first + 180 * pass);
        for (const int size : {1, 4}) {
          SCOPED_TRACE(testing::Message() << speed << " m/s, legs of " << leg << " s, first toward " << first << ", "
                                          << size << " followers");
          bounds.check(run_track(facing_one_way(Play(play).stand(4), 37), 60, {}, size));
        }
      }
    }
  }
}

TEST(R4, SwingsLessThanAPlayerWhoStrafesToAndFro) {
  for (const double speed : {kWalk, 3.0}) {
    for (const double leg : {0.8, 1.5}) {
      Play play = Play(37).stand(1);
      for (int pass = 0; pass < 12; ++pass) play.move(speed, leg).toward(90 + 180 * pass);
      const Result run = result_of(run_track(facing_one_way(play, 37)));
      EXPECT_LT(run.walked(1 + 4 * leg), 0.9 * 8 * leg * speed) << speed << " m/s, legs of " << leg << " s";
    }
  }
}

TEST(R4, KeepsOutOfTheAimOfAPlayerWhoBacksUp) {
  AimBounds bounds;
  // One who backs off at a jog passes a resting party within τ, and it takes them 2 s to get behind again.
  for (const auto& [speed, seconds] : {std::pair{0.8, 10.0}, {kWalk, 10.0}, {3.0, 20.0}}) {
    for (const double way : {180.0, 135.0, -135.0}) {
      const Track track = facing_one_way(Play(-118).stand(1).move(speed, seconds).toward(way).stand(4), -118);
      for (const int size : {1, 4}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s toward " << way << ", " << size << " followers");
        bounds.check(run_track(track, 60, {}, size));
      }
    }
  }
}

TEST(R4, OneWhoDodgesAPlayerWhoBacksUpGetsBehindThemAgain) {
  AimBounds bounds;
  for (const auto& [name, way] : {std::pair{"bodyguard", 134.0}, {"sneak", -140.0}}) {
    for (const double speed : {1.1, 1.3, kWalk}) {
      SCOPED_TRACE(testing::Message() << name << ", " << speed << " m/s");
      const Track track = facing_one_way(Play().stand(1).move(speed, 15).toward(way).stand(4), 0);
      bounds.check(run_track(track, 60, character(name), 3));
    }
  }
}

TEST(R4, TheFanHangsBehindTheFacing) {
  Bound angle = upper_bound_on("degrees_from_the_rear", 75 + 10);  // the rest angle, and F1's leeway
  for (const double speed : {kWalk, 3.0}) {
    for (const double way : {90.0, -90.0, 180.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s toward " << way);
      const Result run = result_of(run_track(facing_one_way(Play(37).stand(1).move(speed, 10).toward(way), 37)));
      angle.check(highest(run, &Moment::angle, 7));
    }
  }
}

// Each is a share of what the preset allows.
struct TalkBounds {
  Bound off_view = upper_bound_on("share_of_view_angle", 1);
  Bound yielded = upper_bound_on("personal_spaces_walked", 1);

  // From when the player has turned to it.
  void check(const Result& run, double from) {
    const double view = run.preset.get("fan.view_angle");
    const double space = run.preset.get("distance.personal_space");
    off_view.check(highest(run, [=](const Moment& now) { return (180 - now.angle()) / view; }, from), who(run));
    yielded.check({run.walked(from) / space, last_astir(run)}, who(run));
    const Reading closest = lowest(run, &Moment::gap);
    EXPECT_GE(closest.value, space - 0.1) << "at " << closest.t.value_or(0) << " s";
  }
};

TEST(R5, StaysForTheReportedTalk) {
  TalkBounds bounds;
  for (const double heading : kHeadings) {
    SCOPED_TRACE(testing::Message() << "heading " << heading);
    bounds.check(result_of(run_track(turned(fault_track("walk-up-to-talk"), heading))), 1.2);
  }
}

TEST(R5, StaysForATalkFromAnyDistance) {
  TalkBounds bounds;
  for (std::size_t tuning = 0; tuning < kTunings.size(); ++tuning) {
    for (const int size : {1, 3}) {
      const Play start = Play(37).set(kTunings[tuning]).stand(1);
      const Vec offset = result_of(start.take(size)).last().offset();
      for (const double speed : {0.8, kWalk}) {
        for (const double left : {0.9, 0.7}) {
          SCOPED_TRACE(testing::Message() << "tuning " << tuning << ", " << size << " followers, at " << speed
                                          << " m/s to within " << left << " m");
          Play play = Play(start).stand(0.8).toward(heading(offset) - 37);
          bounds.check(result_of(play.move(speed, (glm::length(offset) - left) / speed).stand(8).take(size)), 1.8);
        }
      }
    }
  }
}

TEST(R5, StaysForAPlayerWhoTurnsAsTheySetOff) {
  TalkBounds bounds;
  for (const char* name : {"sneak", "bodyguard", "combat"}) {
    const Play start = Play().preset(character(name)).stand(1);
    const Vec offset = start.run().last().offset();
    const double metres = glm::length(offset) - character(name).get("distance.personal_space") - 0.1;
    for (const double speed : {0.7, 1.1}) {
      SCOPED_TRACE(testing::Message() << name << ", " << speed << " m/s");
      bounds.check(Play(start).move(speed, metres / speed).toward(heading(offset)).stand(8).run(), 1.4);
    }
  }
}

// Times at which it set off from a standstill while the player was still under way.
std::vector<double> bursts(const Result& run) {
  constexpr double kStanding = 0.02;  // m/s
  constexpr double kMoving = 0.05;
  const double end = player_moving(run).high;
  std::vector<double> times;
  bool moving = false;
  for (const Reading& speed : Smoothness(run).speed) {
    if (!moving && speed.value > kMoving && speed.t <= end) times.push_back(speed.t.value_or(0));
    moving = speed.value > (moving ? kStanding : kMoving);
  }
  return times;
}

struct SteadyBounds {
  Bound changes = upper_bound_on("state_changes", 10);
  Bound starts = upper_bound_on("bursts", 1);

  void check(const Party& party) {
    for (const Result& run : party) {
      changes.check({static_cast<double>(run.count(KITE_EVENT_STATE))},
                    who(run) + " (" + run.states().substr(0, 100) + ")");
      starts.check(tally(bursts(run)), who(run));
      EXPECT_FALSE(bursts(run).empty()) << who(run) << " never set off";
    }
  }
};

void expect_a_steady_creep(const std::vector<Track>& tracks) {
  SteadyBounds bounds;
  Bound pace = upper_bound_on("speed", 0.5);
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    for (const int size : {1, 4}) {
      SCOPED_TRACE(testing::Message() << "track " << index << ", " << size << " followers");
      const Party party = party_of(run_track(tracks[index], 60, {}, size));
      bounds.check(party);
      for (const Result& run : party) pace.check(peak(Smoothness(run).speed), who(run));
    }
  }
}

TEST(R7, CreepsAfterTheReportedCreep) { expect_a_steady_creep({fault_track("slow-creep")}); }

TEST(R7, CreepsAtOtherPaces) {
  expect_a_steady_creep({Play().stand(1).move(0.08, 40).stand(5).path(),
                         Play(37).stand(1).move(0.12, 40).stand(5).path(),
                         Play(-118).stand(1).move(0.2, 30).stand(5).path()});
}

TEST(R7, DoesNotTrembleBeforeAPlayerWhoCreepsBack) {
  for (const double speed : {0.12, 0.16, 0.25}) {
    for (const double turn : {180.0, 150.0, 110.0, -135.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, turned by " << turn);
      for (const Result& run : party_of(Play().move(kWalk, 5).move(speed, 25).toward(turn).take(4))) {
        EXPECT_EQ(run.reversals(17), 0) << who(run);  // by then the fan has swung round, and it has its new place
        EXPECT_LT(run.last().ahead(), 0) << who(run);
      }
    }
  }
}

TEST(R7, NeverTurnsItsBackOnTheWayThatItCreeps) {
  const Result run = Play().move(kWalk, 5).move(0.12, 25).toward(180).run();
  const double changes_place = run.first([](const Moment& now) { return now.follower.velocity().x > 0; }, 7);
  const auto facing = [](const Moment& now) { return std::abs(now.follower.body.facing); };
  ASSERT_GT(changes_place, 8.5);
  EXPECT_GT(lowest(run, facing, 7, changes_place - 0.5).value, 135);
}

TEST(R7, TurnsLittleBesideAPlayerWhoWeavesSlowly) {
  for (const double speed : {0.3, 0.5}) {
    const Result run = Play()
                           .stand(1)
                           .move(speed, 8)
                           .toward(180)
                           .with(&ScriptStep::weave_angle, 35.0)
                           .with(&ScriptStep::weave_hz, 0.9)
                           .run();
    double own = 0;
    double theirs = 0;
    for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
      const Moment& now = run.moments[tick];
      const Moment& before = run.moments[tick - 1];
      own += std::abs(wrap_degrees(now.follower.body.facing - before.follower.body.facing));
      theirs += std::abs(wrap_degrees(now.player.facing - before.player.facing));
    }
    EXPECT_LT(own, 0.75 * theirs) << speed << " m/s";
  }
}

TEST(R7, KeepsGoingThroughTheReportedTaps) {
  SteadyBounds bounds;
  for (const int size : {1, 4}) {
    SCOPED_TRACE(testing::Message() << size << " followers");
    bounds.check(party_of(run_track(fault_track("stick-taps"), 60, {}, size)));
  }
}

TEST(R7, KeepsGoingThroughOtherTaps) {
  SteadyBounds bounds;
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const auto& [held, released] : {std::pair{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.45}, {0.37, 0.6}}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, held " << held << " s, released " << released << " s");
      Play play = Play(37).stand(1);
      for (int tap = 0; tap < 25; ++tap) play.move(speed, held).stand(released);
      bounds.check({play.stand(6).run()});
    }
  }
}

TEST(R7, KeepsUpWithTapsThatAreEachShorterThanItsDelay) {
  for (const double released : {0.55, 0.6, 0.65, 0.7, 0.75}) {
    for (const double held : {0.3, 0.35}) {
      Play play = Play().stand(1);
      for (int tap = 0; tap < 20; ++tap) play.move(2.7, held).stand(released);
      for (const Result& run : party_of(play.take(4))) {
        SCOPED_TRACE(testing::Message() << "held " << held << " s, released " << released << " s, " << who(run));
        EXPECT_GT(run.range(&Moment::speed, 5).low, 0.3);
      }
    }
  }
}

TEST(R7, KeepsAnEvenPaceBehindTapsWithHardlyAPause) {
  for (const auto& [speed, held] : {std::pair{4.4, 0.33}, {5.0, 0.25}}) {
    Play play = Play().stand(1);
    for (int tap = 0; tap < 25; ++tap) play.move(speed, held).stand(0.3);
    EXPECT_LT(play.run().range(&Moment::speed, 8).width(), 0.6) << speed << " m/s";
  }
}

TEST(R7, ChasesAChainOfDashesWithoutAPause) {
  SteadyBounds bounds;
  for (const auto& [metres, seconds] : {std::pair{2.0, 0.5}, {3.0, 0.6}, {3.0, 1.0}}) {
    Play play = Play(-118).stand(1);
    for (int dash = 0; dash < 15; ++dash) play.stand(seconds).with(&ScriptStep::dash, metres);
    play.stand(8);
    for (const int size : {1, 4}) {
      SCOPED_TRACE(testing::Message() << metres << " m every " << seconds << " s, " << size << " followers");
      bounds.check(party_of(play.take(size)));
    }
  }
}

TEST(R7, KeepsAnEvenPaceBehindAChainOfDashes) {
  for (const auto& [metres, seconds] : {std::pair{2.0, 0.5}, {3.0, 0.7}, {3.0, 1.0}}) {
    Play play = Play(52).stand(1);
    for (int dash = 0; dash < 20; ++dash) play.stand(seconds).with(&ScriptStep::dash, metres);
    EXPECT_LT(play.run().range(&Moment::speed, 1 + 12 * seconds).width(), 1)
        << metres << " m every " << seconds << " s";
  }
}

}  // namespace
}  // namespace kite::test
