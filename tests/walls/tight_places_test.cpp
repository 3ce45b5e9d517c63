// Walls, rooms, doors, dead ends, bridges and bystanders: cases W1 to W5 and W7.
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

// Runs `check` with the player and the level turned together, for each size of party.
template <typename Check>
void for_each_turn(const Level& level, std::initializer_list<int> sizes, const Check& check) {
  for (const double heading : kHeadings) {
    for (const int size : sizes) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << size << " followers");
      check(Play(heading).in(turned(level, heading)), size, heading);
    }
  }
}

TEST(Walls, WhereThereIsRoomItFollowsAsInTheOpen) {
  for (const int size : {1, 4}) {
    Play play = Play(37)
                    .stand(1)
                    .move(kWalk, 4)
                    .move(kRun, 4)
                    .move(kRun, 3)
                    .toward(60)
                    .stand(6)
                    .move(kWalk, 3)
                    .move(kWalk, 4)
                    .toward(-110)
                    .stand(6)
                    .stand(7)
                    .toward(170);
    const Take open = play.take(size);
    const Take walled = play.in(level_of({box(-30, -30, 30, -29)})).take(size);
    for (int follower = 0; follower < size; ++follower)
      EXPECT_LT(furthest_apart(result_of(open, follower), result_of(walled, follower)), 0.05)
          << follower << " of " << size;
  }
}

TEST(W1, TakesTheNearestGoodSpotBesideAWall) {
  for (const double wall : {0.4, 0.8, 1.3}) {
    SCOPED_TRACE(wall);
    for_each_turn(level_of({box(4, wall, 80, wall + 3)}), {1, 4}, [](const Play& start, int size, double /*heading*/) {
      for (const double speed : {kWalk, kRun}) {
        SCOPED_TRACE(speed);
        const Take take = Play(start).move(speed, 12).stand(8).take(size);
        expect_sound(take);
        EXPECT_LE(result_of(take).count(KITE_EVENT_SIDE), 1);
        EXPECT_LT(result_of(take).range(&Moment::speed, 9, 12).width(), 0.2);
      }
    });
  }
  const Result run = Play().in(level_of({box(4, 0.5, 80, 3)})).move(kWalk, 12).run();
  EXPECT_EQ(run.last().follower.why.side, KITE_SIDE_RIGHT);
  EXPECT_GT(run.last().angle(), 25);
}

TEST(W2, RestsInSightOfThePlayerOrQueuesOutsideTheDoor) {
  const Level room = level_of({box(5.9, 0.5, 6, 1.6), box(5.9, -1.6, 6, -0.5), box(6, 1.5, 9.1, 1.6),
                               box(6, -1.6, 9.1, -1.5), box(9, -1.5, 9.1, 1.5)});
  for_each_turn(room, {1, 4, 8}, [&](const Play& start, int size, double heading) {
    for (const double depth : {6.8, 7.5, 8.4}) {
      SCOPED_TRACE(depth);
      const Take take = Play(start).move(kWalk, depth / kWalk).stand(10).take(size);
      expect_sound(take);
      for (const FollowerFrame& follower : take.frame(take.last_tick()).followers) {
        const Vec at = unturned(follower.position(), heading);
        EXPECT_TRUE(at.x < 5.9 || (at.x < 9 && std::abs(at.y) < 1.5)) << "beyond a wall, at " << at.x << ", " << at.y;
        EXPECT_GT(glm::length(at - Vec(5.95, 0)), 0.55) << "in the doorway";
      }
    }
  });
}

TEST(W3, FilesThroughADoorOrCorridorAndFansOutAgain) {
  for (const double length : {0.2, 6.0}) {
    const Level wall = level_of({box(12, 0.5, 12 + length, 6), box(12, -6, 12 + length, -0.5)});
    for_each_turn(wall, {4}, [&](const Play& start, int size, double heading) {
      for (const double speed : {kWalk, kRun}) {
        SCOPED_TRACE(testing::Message() << length << " m long, " << speed << " m/s");
        const Take take = Play(start).move(speed, 34 / speed).stand(9).take(size);
        expect_sound(take);
        for (int follower = 0; follower < size; ++follower) {
          const Result run = result_of(take, follower);
          const auto through = [&](Vec at) { return unturned(at, heading).x > 12 + length; };
          EXPECT_LT(run.first([&](const Moment& now) { return through(now.position()); }) -
                        run.first([&](const Moment& now) { return through(now.player.position); }),
                    5);
          EXPECT_LT(run.walked(), 41);
          EXPECT_EQ(run.at(33 / speed).follower.why.way, KITE_WAY_FAN);
        }
      }
    });
  }
}

TEST(W3, FollowsASharpTurnJustBeyondADoor) {
  for_each_turn(level_of({box(12, 0.5, 12.2, 30), box(12, -30, 12.2, -0.5)}), {4, 8},
                [](const Play& start, int size, double /*heading*/) {
                  for (const double speed : {kWalk, kRun}) {
                    for (const double acceleration : {20.0, kSuddenly}) {
                      SCOPED_TRACE(testing::Message() << speed << " m/s, " << acceleration << " m/s2");
                      expect_sound(Play(start)
                                       .player(&PlayerTuning::acceleration, acceleration)
                                       .move(speed, 12.8 / speed)
                                       .move(speed, 10 / speed)
                                       .toward(90)
                                       .stand(10)
                                       .take(size));
                    }
                  }
                });
}

TEST(W4, BacksOutAtAnyWalkingPaceWithNoWarning) {
  const Level dead_end = level_of({box(6, 0.5, 12, 6), box(6, -6, 12, -0.5), box(11, -0.5, 12, 0.5)});
  for_each_turn(dead_end, {1, 4, 8}, [](const Play& start, int size, double /*heading*/) {
    for (const double speed : {0.8, kWalk, 2.0}) {
      for (const double pause : {0.02, 5.0}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s after " << pause << " s");
        expect_sound(Play(start)
                         .player(&PlayerTuning::acceleration, kSuddenly)
                         .move(speed, 10.5 / speed)
                         .stand(pause)
                         .move(speed, 14 / speed)
                         .toward(180)
                         .stand(10)
                         .take(size));
      }
    }
  });
}

TEST(W4, BacksOutRoundABendWithoutWedgingInIt) {
  for (const double half : {0.46, 0.5, 0.57, 0.64, 0.7, 0.76}) {
    const Level bend = level_of({box(2, half, 12, 6), box(2, -12, 10 - half, -half), box(10 + half, -12, 12, half)});
    for_each_turn(bend, {2, 4}, [&](const Play& start, int size, double /*heading*/) {
      for (const double depth : {3.5, 4.5, 6.0}) {
        SCOPED_TRACE(testing::Message() << 2 * half << " m wide, " << depth << " m past the bend");
        Play play = Play(start).move(kWalk, 10 / kWalk).move(kWalk, depth / kWalk).toward(-90).stand(2);
        const Take take = play.move(kWalk, depth / kWalk).toward(90).move(kWalk, 7).toward(180).take(size);
        for (int follower = 0; follower < size; ++follower)
          EXPECT_GT(result_of(take, follower).range(&Moment::gap).low, 0.55);
      }
    });
  }
}

TEST(W4, BacksOutOfADeadEndAheadOfThePlayer) {
  const Level dead_end = level_of({box(6, 0.5, 12, 6), box(6, -6, 12, -0.5), box(11, -0.5, 12, 0.5)});
  for_each_turn(dead_end, {1, 4}, [](const Play& start, int size, double heading) {
    for (const double pause : {0.02, 1.0, 6.0}) {
      SCOPED_TRACE(pause);
      const Take take = Play(start).move(kWalk, 7).stand(pause).move(kWalk, 8).toward(180).stand(9).take(size);
      expect_sound(take);
      for (int follower = 0; follower < size; ++follower) {
        const auto rests_in_doorway = [&](const Moment& now) {
          return now.state() == KITE_STATE_IDLE && glm::length(unturned(now.position(), heading) - Vec(6, 0)) < 0.5;
        };
        EXPECT_EQ(result_of(take, follower).first(rests_in_doorway), INFINITY);
      }
    }
  });
}

TEST(W4, LetsThePlayerByWhereOnlyTheOtherSideHasRoom) {
  for (const double left : {0.85, 1.0, 1.1}) {
    for (const double right : {1.1, 1.4, 1.8}) {
      const Level passage = level_of({box(-30, left, 30, 9), box(-30, -9, 30, -right)});
      for (const double pause : {0.4, 8.0}) {
        SCOPED_TRACE(testing::Message() << left << " and " << right << " m to either side, after " << pause << " s");
        const double turns_at = 8 + pause;
        const Result run = Play().in(passage).move(kWalk, 8).stand(pause).move(kWalk, 5).toward(177).run();
        EXPECT_LT(run.first([](const Moment& now) { return now.offset().x > 0; }, turns_at), turns_at + 4);
        EXPECT_GT(run.range(&Moment::gap).low, 0.6);
      }
    }
  }
}

TEST(W5, NobodyLeavesANarrowBridge) {
  const Level pit = open_level("bridge", {}, {}).level;
  for_each_turn(pit, {1, 4}, [](const Play& start, int size, double heading) {
    for (const double speed : {kWalk, kRun}) {
      SCOPED_TRACE(speed);
      expect_sound(Play(start).from(direction(heading) * -16.0).move(speed, 22 / speed).stand(10).take(size));
    }
  });
}

TEST(W7, GetsRoundABystanderNearAWall) {
  for (const double y : {0.7, 1.1, 1.4, 1.7}) {
    Level level = level_of({box(-5, 2.1, 40, 3)});
    level.bystanders.push_back({{8, y}, 0.3});
    for_each_turn(level, {1, 4}, [&](const Play& start, int size, double /*heading*/) {
      const Take take = Play(start).move(kWalk, 14).stand(8).take(size);
      expect_sound(take);
      EXPECT_LT(result_of(take).range(&Moment::gap).high, 5) << y;
    });
  }
}

}  // namespace
}  // namespace kite::test
