// Bodies unlike a person's: a heavy character and a horse. Cases C3 and C4.
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"

namespace kite::test {
namespace {

// The step that ends at `now`.
Vec stride_to(const Result& run, const Moment& now) { return now.position() - run.at(now.t - 1 / run.hz).position(); }

// Degrees a second by which its direction of travel turns; 0 below `least_speed` (m/s), where that means little.
double course_rate(const Result& run, const Moment& now, double least_speed) {
  const Vec before = stride_to(run, run.at(now.t - 1 / run.hz));
  const Vec after = stride_to(run, now);
  if (std::min(glm::length(before), glm::length(after)) * run.hz < least_speed) return 0;
  return std::abs(wrap_degrees(heading(after) - heading(before))) * run.hz;
}

constexpr double kTurnAt = 12;  // s: time enough for a heavy body to have caught up

Play heavy_turn(double heading, double speed, double turn) {
  return Play(heading).set("motion.max_accel", 3.5).move(speed, kTurnAt).move(speed, 8).toward(turn);
}

TEST(C3, SlowsForATurnInsteadOfSkiddingWide) {
  Bound pace = upper_bound_on("share_of_pace_in_the_turn", 0.8);
  Bound wide = upper_bound_on("metres_wide", 2.5);  // from a run, τ and braking in a straight line alone take 1.9
  for (const double speed : {4.5, kRun}) {
    for (const double turn : {90.0, -90.0, 120.0, -120.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, turn " << turn);
      const Result run = heavy_turn(37, speed, turn).run();
      const Vec outward = direction(37 + turn - std::copysign(90, turn));
      const auto share = [&](const Moment& now) { return glm::length(stride_to(run, now)) * run.hz / speed; };
      const auto outside = [&](const Moment& now) {
        return glm::dot(now.position() - run.last().player.position, outward);
      };
      pace.check(lowest(run, share, kTurnAt, kTurnAt + 3));
      wide.check(highest(run, outside, kTurnAt));
    }
  }
}

TEST(C3, CorneringHasItsOwnCap) {
  Bound share = upper_bound_on("share_of_the_cap", 1.05);  // braking within a tick shows as a little cornering
  for (const double cornering : {1.0, 0.6, 0.3}) {
    for (const double speed : {3.0, kRun}) {
      for (const double turn : {45.0, -90.0}) {
        SCOPED_TRACE(testing::Message() << "cornering " << cornering << ", " << speed << " m/s, turn " << turn);
        const Result run = heavy_turn(-118, speed, turn).set("motion.cornering", cornering).run();
        const auto sideways = [&](const Moment& now) {
          return radians(course_rate(run, now, 2)) * glm::length(stride_to(run, now)) * run.hz / (3.5 * cornering);
        };
        share.check(highest(run, sideways, 1));
      }
    }
  }
}

TEST(C3, CatchingUpHasItsOwnAngle) {
  Bound error = upper_bound_on("slot_degrees_off", 10);  // F1's leeway
  for (const double heading : kHeadings) {
    double last_aside = -1;
    for (const double angle : {0.0, 30.0, 60.0}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", catch-up angle " << angle);
      Play play = Play(heading).set({{"motion.max_accel", 3.5}, {"catch_up.angle", angle}});
      const Result run = play.move(kRun, kTurnAt).move(kRun, 12).with(&ScriptStep::dash, 10).run();
      const Moment& now = run.at(kTurnAt + 3);
      ASSERT_EQ(now.state(), KITE_STATE_CATCH_UP);
      const double slot = angle_from_rear(to_vec(now.follower.why.slot) - now.player.position, now.player.facing);
      error.check({std::abs(slot - angle), now.t});
      const auto aside = [=](const Moment& then) { return std::abs(glm::dot(then.offset(), direction(heading + 90))); };
      const double furthest = highest(run, aside, now.t).value;
      EXPECT_GT(furthest, last_aside) << "a wider angle should bring it up further from the player's line";
      last_aside = furthest;
    }
  }
}

Preset horse(double turn_radius) {
  return preset_with({{"distance.body_radius", 0.8},
                      {"distance.personal_space", 1.4},
                      {"distance.min", 3},
                      {"distance.max", 9},
                      {"party.spacing", 2.2},
                      {"motion.max_speed", 10},
                      {"motion.turn_radius", turn_radius},
                      {"motion.sidestep", 0}});
}

void for_each_ride(const std::function<void(const Result&)>& check) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    const double radius = seed % 2 == 0 ? 1.5 : 3;
    SCOPED_TRACE(testing::Message() << "seed " << seed << ", turning radius " << radius);
    for (const Result& run : party_of(keyboard_play(seed, 20).preset(horse(radius)).take(seed < 6 ? 1 : 3))) {
      EXPECT_GT(run.walked(), 10) << who(run);
      check(run);
    }
  }
}

TEST(C4, AHorseMovesAlongItsFacing) {
  Bound slip = upper_bound_on("degrees_off_its_facing", 5);  // a tick's turn at 300 degrees a second
  for_each_ride([&](const Result& run) {
    const auto off_facing = [&](const Moment& now) {
      const Vec stride = stride_to(run, now);
      if (glm::length(stride) * run.hz < 0.1) return 0.0;
      return std::abs(std::remainder(heading(stride) - now.follower.body.facing, 180.0));  // it may back up
    };
    slip.check(highest(run, off_facing, 1), who(run));
  });
}

TEST(C4, AHorseWalksNoTighterThanItsTurningRadius) {
  Bound tightness = upper_bound_on("turning_radii_per_radius", 1.05);  // as its speed changes within a tick
  for_each_ride([&](const Result& run) {
    const auto share = [&](const Moment& now) {
      const double rate = radians(course_rate(run, now, 1));
      return rate == 0 ? 0 : run.preset.get("motion.turn_radius") * rate / (glm::length(stride_to(run, now)) * run.hz);
    };
    tightness.check(highest(run, share, 1), who(run));
  });
}

TEST(C4, AHorseFollowsAndComesToRestWithoutATouch) {
  Bound gap = lower_bound_on("closest", 0.8 + 0.3);
  for (const double speed : {kWalk, kRun}) {
    for (const double turn : {0.0, 90.0, -90.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s, turn " << turn);
      const Result run = Play(37).preset(horse(2)).stand(1).move(speed, 6).move(speed, 6).toward(turn).stand(15).run();
      gap.check(lowest(run, &Moment::gap));
      EXPECT_LT(last_astir(run), run.last().t - 2);
      EXPECT_LE(run.last().gap(), run.preset.get("distance.max"));
    }
  }
}

TEST(C4, AHorseHoldsItsHeadingSteady) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const double turn : {20.0, -45.0, 90.0}) {
      const Result run = Play(37).preset(horse(2)).stand(1).move(speed, 6).move(speed, 10).toward(turn).stand(8).run();
      EXPECT_LE(run.swerves(0), 6) << speed << " m/s, turn " << turn;
    }
  }
}

TEST(C4, HorsesThatSetOffAtAWalkAreNotTakenForStuck) {
  for (const double heading : {0.0, 70.0, 180.0}) {
    for (const Result& run : party_of(Play().preset(horse(2)).stand(1).move(kWalk, 10).toward(heading).take(4))) {
      const auto recovers = [](const Moment& now) { return now.follower.why.state == KITE_STATE_RECOVER; };
      EXPECT_TRUE(std::ranges::none_of(run.moments, recovers)) << who(run) << ", heading " << heading;
    }
  }
}

TEST(C4, ContactIsAtTheSumOfTheTwoRadii) {
  EXPECT_EQ(Preset().get("distance.player_radius"), 0.3);
  Bound error = upper_bound_on("metres_off_the_sum", 2 * kWalk * kTick);
  for (const double radius : {0.3, 0.15, 0.6}) {
    SCOPED_TRACE(testing::Message() << "player radius " << radius);
    // It is too slow to get out of the way of a player who walks through it.
    Play play = Play(37).preset(horse(2)).set({{"distance.player_radius", radius}, {"motion.max_speed", 0.1}}).stand(1);
    const double way = heading(play.run().last().offset()) - 37;
    const Result run = play.move(kWalk, 3).toward(way).run();
    const auto contact = std::ranges::find(run.events, int{KITE_EVENT_CONTACT}, &Event::type);
    ASSERT_NE(contact, run.events.end());
    const Moment& then = run.moments.at(contact->tick);
    error.check({std::abs(then.gap() - (0.8 + radius)), then.t});
  }
}

}  // namespace
}  // namespace kite::test
