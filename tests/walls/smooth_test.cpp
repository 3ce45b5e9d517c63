// A party moves smoothly among walls: cases N2 and N3.
#include <fmt/ranges.h>

#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"
#include "walls/among_walls.hpp"
#include "walls/map_routes.hpp"

namespace kite::test {
namespace {

struct DoorBounds {
  Bound acceleration = upper_bound_on("acceleration", 3);
  Bound jerk = upper_bound_on("jerk", 15);
  Bound surges = upper_bound_on("surges", 3);

  void check(const Take& take) {
    expect_sound(take);
    for (const Result& run : party_of(take)) {
      const Smoothness motion(run);
      acceleration.check(peak(motion.acceleration), who(run));
      jerk.check(peak(motion.jerk), who(run));
      surges.check(tally(motion.surges(0.2)), who(run));
    }
  }
};

TEST(N2, APartyWalksGentlyThroughADoor) {
  DoorBounds bounds;
  for (const double heading : kHeadings) {
    SCOPED_TRACE(testing::Message() << "heading " << heading);
    bounds.check(Play(heading).in(turned(door_at(12, 0.2), heading)).stand(1).move(kWalk, 18).stand(9).take(4));
  }
}

TEST(N2, HoldsForOtherDoorsPacesAndParties) {
  DoorBounds bounds;
  for (const double thickness : {0.2, 1.5}) {
    for (const double speed : {1.1, kWalk}) {
      for (const int size : {1, 2, 4}) {
        SCOPED_TRACE(testing::Message() << thickness << " m thick, " << speed << " m/s, " << size << " followers");
        bounds.check(
            Play(37).in(turned(door_at(8, thickness), 37)).stand(1).move(speed, 22 / speed).stand(9).take(size));
      }
    }
  }
}

TEST(N2, RunnersDriftBackToTheirSlotsAfterADoor) {
  for (const double thickness : {0.2, 2.0}) {
    for (const Result& run : party_of(Play().in(door_at(50, thickness)).move(kRun, 17).take(4))) {
      const double through = run.first([](const Moment& now) { return now.position().x > 53; });
      EXPECT_LT(run.range(&Moment::speed, through).high, 1.25 * kRun) << who(run);
      EXPECT_LT(run.last().gap(), run.at(8).gap() + 0.1) << who(run);
    }
  }
}

TEST(N2, FilesInAtASlantWithoutLosingItsStride) {
  for (const double thickness : {0.2, 3.0}) {
    for (const double speed : {1.2, kWalk}) {
      SCOPED_TRACE(testing::Message() << thickness << " m thick, " << speed << " m/s");
      const auto slant = [](const Moment& now) { return std::abs(heading(now.follower.velocity())); };
      for (Result run : party_of(Play().in(door_at(12, thickness)).move(speed, 20 / speed).take(4))) {
        std::erase_if(run.moments, [](const Moment& now) { return now.t < 4 || now.position().x > 12; });
        EXPECT_LT(slant(std::ranges::max(run.moments, {}, slant)), 30) << who(run);
        EXPECT_GT(std::ranges::min(run.moments, {}, &Moment::speed).speed(), 0.4 * speed) << who(run);
      }
    }
  }
}

TEST(N2, KeepsItsStrideAtADoorThatThePlayerMeetsAtASlant) {
  for (const double slant : {-35.0, -25.0, 25.0, 35.0}) {
    for (const double speed : {1.2, kWalk}) {
      SCOPED_TRACE(testing::Message() << slant << " degrees, " << speed << " m/s");
      Play play = Play(slant).in(door_at(0, 2)).from(Vec(-0.3, 0) - direction(slant) * (8 * speed));
      for (const Result& run : party_of(play.move(speed, 8).move(speed, 6).toward(0).take(2)))
        EXPECT_GT(run.range(&Moment::speed, 4).low, 0.4 * speed) << who(run);
    }
  }
}

TEST(N2, OneWhoWalksAheadDropsBackInTimeForAWideDoor) {
  const Preset dog = character("dog");
  for (const double half : {0.65, 0.7, 0.75}) {
    const Level door = level_of({box(14, half, 16, 9), box(14, -9, 16, -half)});
    for (const Result& run : party_of(Play().in(door).preset(dog).from({0, 0.1}).move(kWalk, 14).take(2)))
      EXPECT_GT(run.range(&Moment::speed, 4).low, 0.3 * kWalk) << 2 * half << " m wide, " << who(run);
  }
}

TEST(C3, OneLeftFarBehindRunsOnRoundAPostThatItHasSwungWideOf) {
  for (const Vec post : {Vec(22.9, 4.5), Vec(22.7, 4.75), Vec(23, 5), Vec(23.1, 5.5), Vec(22.9, 6)}) {
    const Level alley = level_of({box(-40, 0.6, 21, 40), box(-40, -9, 20, -0.6),
                                  box(post.x - 0.25, post.y - 0.25, post.x + 0.25, post.y + 0.25)});
    Play play = Play().in(alley).set("distance.max", 3).set("motion.cornering", 0.5);
    const Result run = play.move(kRun, 3.95).move(kRun, 6).toward(90).run();
    const double out = run.first([](const Moment& now) { return now.position().y > 1.2; });
    EXPECT_GT(run.range(&Moment::speed, out).low, 1) << "a post at " << post.x << ", " << post.y;
  }
}

TEST(N2, KeepsToThePlayersSideOfAFence) {
  for (const double aside : {0.5, 0.85}) {
    for (const double metres : {0.65, 3.0, 15.0}) {
      for (const double speed : {kWalk, 3.0}) {
        SCOPED_TRACE(testing::Message() << aside << " m aside, " << metres << " m long, " << speed << " m/s");
        const Level fence = level_of({box(15, aside, 15 + metres, aside + 0.1)});
        for (const Result& run : party_of(Play().in(fence).move(speed, 36 / speed).take(2))) {
          EXPECT_EQ(run.reversals(3), 0) << who(run);
          EXPECT_GT(run.range(&Moment::speed, 3).low, 0.6 * speed) << who(run);
        }
      }
    }
  }
}

TEST(N2, GoesOnRoundAPostThatHidesThePlayer) {
  for (const double turn : {-8.0, -25.0, -45.0}) {
    for (const double beyond : {-0.8, -0.2, 0.5}) {
      SCOPED_TRACE(testing::Message() << turn << " degrees, " << beyond << " m beyond the turn");
      const Level post = level_of({box(15 + beyond, 0.7, 15.6 + beyond, 0.9)});
      const Result run = Play().in(post).move(kWalk, 10).move(kWalk, 6).toward(turn).run();
      EXPECT_EQ(run.reversals(3), 0);
      EXPECT_GT(run.range(&Moment::speed, 3).low, 0.25 * kWalk);
    }
  }
}

TEST(N2, OneWhoWalksAheadDropsBackForADoorWithoutStopping) {
  const Preset dog = character("dog");
  for (const double heading : kHeadings) {
    const Result run = Play(heading).preset(dog).in(turned(door_at(18, 0.2), heading)).move(kWalk, 16).run();
    EXPECT_GT(run.range(&Moment::speed, 4).low, 0.4 * kWalk) << heading;
  }
}

TEST(N2, RegainsItsPlaceWithoutBreakingIntoAJog) {
  for (const double heading : kHeadings) {
    SCOPED_TRACE(testing::Message() << "heading " << heading);
    const Take take = Play(heading).in(turned(door_at(12, 0.2), heading)).stand(1).move(kWalk, 18).stand(9).take(4);
    for (const Result& run : party_of(take)) EXPECT_LT(run.range(&Moment::speed).high, 2.1) << who(run);
  }
}

TEST(N2, KeepsToAWalkOnTheOutsideOfATurn) {
  for (const double turn : {-80.0, -60.0, -30.0, 30.0, 60.0, 80.0}) {
    SCOPED_TRACE(testing::Message() << "turn " << turn);
    const Take take = Play(0).move(kWalk, 8).move(kWalk, 10).toward(turn).take(4);
    for (const Result& run : party_of(take)) EXPECT_LT(run.range(&Moment::speed).high, 2.15) << who(run);
  }
}

TEST(N2, KeepsItsLinePastASideStreet) {
  for (const double heading : kHeadings) {
    for (const double width : {1.0, 1.5}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << width << " m wide");
      const Level street = level_of({box(4, 1, 20, 6), box(20 + width, 1, 60, 6), box(4, -6, 60, -1)});
      const Take take = Play(heading).in(turned(street, heading)).move(kWalk, 20).take();
      for (std::size_t tick = take.tick_at(10); tick < take.size(); ++tick)
        ASSERT_NEAR(glm::length(take.frame(tick).followers[0].velocity()), kWalk, 0.1) << take.time_of(tick) << " s";
    }
  }
}

TEST(N2, StopsGentlyInACorridor) {
  DoorBounds bounds;
  const Level corridor = level_of({box(6, 0.5, 60, 3), box(6, -3, 60, -0.5)});
  for (const double min : {1.2, 1.5}) {
    for (const double seconds : {15.0, 15.03, 15.06, 15.09}) {
      SCOPED_TRACE(testing::Message() << "Min " << min << ", after " << seconds << " s");
      bounds.check(Play().in(corridor).set("distance.min", min).move(kWalk, seconds).stand(6).take());
    }
  }
}

TEST(N2, StopsInACorridorWithoutSteppingBack) {
  Bound stepping_back = upper_bound_on("m/s backward", 0.05);
  for (const double heading : kHeadings) {
    for (const double speed : {1.1, 1.3, kWalk}) {
      for (const int size : {1, 4}) {
        SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << speed << " m/s, " << size << " followers");
        const Level corridor = level_of({box(6, 0.6, 60, 3), box(6, -3, 60, -0.6)});
        const Take take = Play(heading).in(turned(corridor, heading)).move(speed, 30 / speed).stand(5).take(size);
        double fastest = 0;
        for (std::size_t tick = take.tick_at(30 / speed); tick < take.size(); ++tick) {
          for (const FollowerFrame& follower : take.frame(tick).followers)
            fastest = std::max(fastest, -unturned(follower.velocity(), heading).x);
        }
        stepping_back.check({fastest});
      }
    }
  }
}

TEST(N3, DoesNotRunPastADoorInTheWallBesideIt) {
  Bound short_of_the_frame = lower_bound_on("m from its centre to the door's far side", 0.15);
  // The harder that the player corners, the nearer to the wall they can run.
  for (const auto [acceleration, aside] : {std::pair{200.0, 0.5}, {200.0, 0.8}, {20.0, 1.1}}) {
    for (const double heading : kHeadings) {
      Play play(heading);
      play.player(&PlayerTuning::acceleration, acceleration).move(kRun, 3).move(kRun, 2).toward(90).stand(8);
      const double door = unturned(play.run().last().player.position, heading).x;
      for (const double half : {0.45, 0.5, 0.7}) {
        SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << 2 * half << " m wide, " << aside
                                        << " m off");
        const Level level =
            level_of({box(-8, aside, door - half, aside + 0.2), box(door + half, aside, 30, aside + 0.2)});
        const Take take = Play(play).in(turned(level, heading)).take(2);
        expect_sound(take);
        for (const Result& run : party_of(take)) {
          double furthest = 0;
          for (const Moment& moment : run.moments) {
            if (const Vec at = unturned(moment.position(), heading); at.y < aside) furthest = std::max(furthest, at.x);
          }
          short_of_the_frame.check({door + half - furthest}, who(run));
        }
      }
    }
  }
}

// Jolts over `jerk` (m/s³) for each follower and each minute that the player travels, on the routes taken at `speed`.
void expect_few_jolts(double speed, double jerk, double most) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  double jolts = 0;
  double minutes = 0;
  std::string where;
  for_each_map_route(to_path(data), [&](const MapRoute& route) {
    if (route.speed != speed) return;
    for (const Result& run : party_of(run_track(route.track, 60, {}, 4, route.level))) {
      const std::vector<double> times = Smoothness(run).jolts(jerk);
      jolts += static_cast<double>(times.size());
      minutes += player_moving(run).width() / 60;
      if (!times.empty()) where += fmt::format("\n{}, {}: at {:.2f} s", route.name, who(run), fmt::join(times, ", "));
    }
  });
  ASSERT_GT(minutes, 0);
  SCOPED_TRACE(where);
  upper_bound_on("jolts_a_minute", most).check({jolts / minutes});
}

TEST(N3, SeldomJoltsWalkingOverRealMaps) { expect_few_jolts(kWalk, 15, 1); }

TEST(N3, SeldomJoltsRunningOverRealMaps) { expect_few_jolts(kRun, 50, 3); }

Level street(double left, double right) { return level_of({box(5, left, 200, 9), box(5, -9, 200, -right)}); }

TEST(N1, APartyStopsInAStreetWithoutSteppingBack) {
  for (const double half : {1.1, 1.25, 1.45, 1.6}) {
    for (const double speed : {1.2, kWalk}) {
      SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << speed << " m/s");
      for (const Result& run : party_of(Play().in(street(half, half)).move(speed, 20).stand(6).take(4))) {
        EXPECT_EQ(run.reversals(20), 0) << who(run);
        EXPECT_GE(run.last().gap(), 1.4) << who(run);
      }
    }
  }
}

TEST(F2, HoldsItsPaceInsideMaxInAStreet) {
  Bound acceleration = upper_bound_on("acceleration", 0.2);
  const Play narrow_band = Play().set("distance.min", 2.2).set("distance.max", 3.6).set("fan.run_angle", 30);
  const Play close_friend = Play().preset(character("close-friend"));
  for (const auto& [start, half, speed] :
       {std::tuple{narrow_band, 0.95, 3.0}, {narrow_band, 1.15, 2.4}, {close_friend, 0.7, kRun}}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << speed << " m/s");
    const Level level = level_of({box(8, half, 130, 9), box(8, -9, 130, -half)});
    Result run = Play(start).in(level).move(speed, 22).run();
    EXPECT_EQ(run.entered(KITE_STATE_CATCH_UP, 14), INFINITY);
    std::erase_if(run.moments, [](const Moment& now) { return now.t < 14; });
    acceleration.check(peak(Smoothness(run).acceleration));
  }
}

TEST(N2, APartyOnlyDrawsInForAStreetThatIsALittleNarrow) {
  Bound aside = lower_bound_on("metres_aside", 0.55);
  Bound speed = lower_bound_on("speed", 0.75 * kWalk);
  for (const double half : {1.2, 1.4, 1.6}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide");
    for (const Result& run : party_of(Play().from({-10, 0}).in(street(half, half)).move(kWalk, 20).take(4))) {
      aside.check(lowest(run, [](const Moment& now) { return std::abs(now.position().y); }), who(run));
      speed.check(lowest(run, &Moment::speed, 4), who(run));
    }
  }
}

TEST(N2, NobodyFallsIntoFileForTheWallAcrossAStreetCorner) {
  for (const double half : {1.8, 2.1, 2.4}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide");
    const Level corner =
        level_of({box(-9, half, 12 - half, 30), box(-9, -9, 12 + half, -half), box(12 + half, -9, 20, 30)});
    for (const Result& run : party_of(Play().in(corner).move(kWalk, 8).move(kWalk, 6).toward(90).take(2)))
      EXPECT_GT(run.first([](const Moment& now) { return now.follower.why.way == KITE_WAY_FILE; }), 8.3) << who(run);
  }
}

TEST(N3, OneWhoRunsBesideAFileKeepsASteadyPace) {
  Bound wobble = upper_bound_on("range_of_speed", 0.1);
  for (const double right : {0.95, 1.1, 1.3}) {
    SCOPED_TRACE(testing::Message() << right << " m to the right");
    for (const Result& run : party_of(Play().in(street(0.55, right)).move(kRun, 20).take(3)))
      wobble.check({run.range(&Moment::speed, 15, 20).width()}, who(run));
  }
}

}  // namespace
}  // namespace kite::test
