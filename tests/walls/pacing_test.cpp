// A walker among walls changes pace gradually, and no more often than it must: cases N1 and N2.
#include "support/readings.hpp"
#include "support/smoothness.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

Result during(Result run, double from, double to) {
  std::erase_if(run.moments, [&](const Moment& now) { return now.t < from || now.t > to; });
  return run;
}

TEST(N2, FallsInAndFansOutWithNoMoreEffortThanPeopleUse) {
  Bound acceleration = upper_bound_on("acceleration", 1.3);
  for (const double heading : kHeadings) {
    for (const int size : {1, 2, 4}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << size << " followers");
      for (const Result& run : party_of(Play(heading).in(turned(door_at(12, 0.2), heading)).move(kWalk, 18).take(size)))
        acceleration.check(peak(Smoothness(during(run, 3, 18)).acceleration), who(run));
    }
  }
}

Play round_a_bend(double width, double speed) {
  const double half = 0.5 * width;
  const Level bend = level_of({box(6, half, 30, 9), box(6, -30, 16 - half, -half), box(16 + half, -30, 30, half)});
  return Play().in(bend).move(speed, 16 / speed).move(speed, 12).toward(-90);
}

TEST(N2, AFileClosesUpAfterABendWithoutARush) {
  for (const double width : {0.9, 1.0, 1.2}) {
    for (const Result& run : party_of(round_a_bend(width, kWalk).take(4)))
      EXPECT_LT(run.range(&Moment::speed, 4).high, 1.6 * kWalk) << width << " m wide, " << who(run);
  }
}

TEST(N2, DoesNotSlowForABendUntilItGetsThere) {
  for (const double width : {1.0, 1.2}) {
    const Result run = round_a_bend(width, kWalk).run();
    const double near = run.first([](const Moment& now) { return now.position().x > 15; });
    EXPECT_GT(run.range(&Moment::speed, 9, near).low, 0.85 * kWalk) << width << " m wide";
  }
}

// Any nearer, and the wall may cover its rest slot.
TEST(N1, StopsInOneGoWhenThePlayerStopsShortOfAWall) {
  for (const double slant : {-40.0, -30.0, -15.0, 0.0, 15.0, 30.0, 40.0}) {
    for (const double short_by : {1.2, 1.6, 2.0}) {
      const Vec start = Vec(-short_by, 0) - direction(slant) * (8 * kWalk);
      const Result run = Play(slant).in(level_of({box(0, -30, 1, 30)})).from(start).move(kWalk, 8).stand(6).run();
      EXPECT_EQ(Smoothness(run).surges(0.2).size(), 1U) << slant << " degrees, " << short_by << " m short";
    }
  }
}

TEST(N1, TheLastOfAFileSlowsToItsPlaceInOneSpell) {
  for (const double beyond : {6.5, 7.5}) {
    const double stop = (12 + beyond) / kWalk;
    for (const Result& run : party_of(Play().in(door_at(12, 0.2)).move(kWalk, stop).stand(6).take(4))) {
      const double slows = run.first([](const Moment& now) { return now.speed() < 0.9 * kWalk; }, stop);
      const double stands = run.first([](const Moment& now) { return now.speed() < 0.1; }, slows);
      const Result slowing = during(run, slows, stands - 0.4);
      for (const Moment& now : slowing.moments)
        EXPECT_LT(run.at(now.t + 0.4).speed(), now.speed() - 0.05) << beyond << " m on, " << who(run);
    }
  }
}

}  // namespace
}  // namespace kite::test
