// The article's table of alternatives: case F13.
#include "support/cases.hpp"

namespace kite::test {
namespace {

// How far the follower strays from the player's path, once it has reached the start of it.
double furthest_from_path(const Result& run) {
  const double joined =
      run.first([&](const Moment& now) { return glm::length(now.position() - run.at(0).player.position) < 0.3; });
  double furthest = 0;
  for (const Moment& now : run.moments) {
    if (now.t < std::min(joined + 0.5, 3.0)) continue;
    double nearest = 1e9;
    for (const Moment& then : run.moments) {
      if (then.t <= now.t) nearest = std::min(nearest, glm::length(now.position() - then.player.position));
    }
    furthest = std::max(furthest, nearest);
  }
  return furthest;
}

TEST(F13, TrailRetracesThePlayersPath) {
  for (const double acceleration : {20.0, kSuddenly}) {
    for (const double speed : {kWalk, 3.0, kRun}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, " << acceleration << " m/s2");
      Play play = Play(37)
                      .player(&PlayerTuning::acceleration, acceleration)
                      .move(speed, 4)
                      .move(speed, 3)
                      .toward(90)
                      .move(speed, 3)
                      .toward(-20);
      play.move(speed, 2).with(&ScriptStep::curve, 70).move(speed, 3).with(&ScriptStep::weave_angle, 30).stand(7);
      EXPECT_GT(furthest_from_path(play.run()), 0.8);
      const Result run = play.set("style.route", 1).run();
      EXPECT_LT(furthest_from_path(run), 0.2);
      EXPECT_EQ(run.broken_cap(), "");
      EXPECT_GE(run.range(&Moment::gap).low, 0.7);
      EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
      EXPECT_LT(run.last().gap(), 1.9);
    }
  }
}

TEST(F13, InstantAnswersWithoutTauOrConfirm) {
  const Result run = Play().set("style.response", 1).stand(1).move(kWalk, 3).run();
  EXPECT_LE(run.first([](const Moment& now) { return now.speed() > 0; }), 1 + 3 * kTick);
  EXPECT_GT(Play().set("style.response", 1).stand(1).move(kWalk, 0.07).stand(2).run().walked(), 0);
}

TEST(F13, SetVelocityHasNoAccelerationCap) {
  const Result run = Play()
                         .set("style.velocity", 1)
                         .player(&PlayerTuning::acceleration, kSuddenly)
                         .stand(1)
                         .move(kRun, 4)
                         .stand(8)
                         .run();
  const double moved = run.first([](const Moment& now) { return now.speed() > 0; });
  EXPECT_GT(run.at(moved + 3 * kTick).speed(), 5);
  EXPECT_EQ(run.broken_cap(), "");
  expect_at_rest(run);
}

TEST(F13, FixedKeepsTheRestSlotOnItsStartingSide) {
  for (const double speed : {kWalk, kRun}) {
    const Result run = Play(37).set("style.slot", 1).move(speed, 10).move(speed, 14).toward(170).run();
    EXPECT_EQ(run.count(KITE_EVENT_SIDE), 0);
    for (const double t : {10.0, 24.0}) {
      EXPECT_NEAR(run.at(t).gap(), 1.5, 0.1);
      EXPECT_NEAR(run.at(t).angle(), 75, 5);
      EXPECT_GT(glm::dot(run.at(t).offset(), direction(run.at(t).player.facing + 90)), 0);
    }
  }
}

}  // namespace
}  // namespace kite::test
