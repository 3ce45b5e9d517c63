// Effort follows need, on open ground: cases N1 and N9.
#include <algorithm>
#include <cstdlib>

#include "lab/dice.hpp"
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"

namespace kite::test {
namespace {

struct StrollBounds {
  Bound acceleration = upper_bound_on("acceleration", 3);
  Bound jerk = upper_bound_on("jerk", 15);
  Bound surges = upper_bound_on("surges", 1);

  void check(const Result& run) {
    const Smoothness motion(run);
    acceleration.check(peak(motion.acceleration));
    jerk.check(peak(motion.jerk));
    surges.check(tally(motion.surges(0.1)));
    expect_at_rest(run);
  }
};

TEST(N1, SetsOffWalksAndStopsInOneGentleSurge) {
  StrollBounds bounds;
  for (const double heading : kHeadings) {
    SCOPED_TRACE(testing::Message() << "heading " << heading);
    bounds.check(Play(heading).stand(1).move(kWalk, 8).stand(8).run());
  }
}

TEST(N1, HoldsAtOtherPacesAndLengthsOfWalk) {
  StrollBounds bounds;
  for (const double speed : {0.8, 1.2, kWalk, 1.8}) {
    for (const double seconds : {4.0, 11.3}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s for " << seconds << " s");
      bounds.check(Play(37).stand(1).move(speed, seconds).stand(8).run());
    }
  }
}

TEST(N1, HoldsWithOtherTunings) {
  StrollBounds bounds;
  for_each_kind([&](Play play) { bounds.check(play.stand(1).move(kWalk, 8).stand(8).run()); });
}

Play playing_with(const char* name) { return Play().preset(character(name)); }

TEST(N1, JitterNeverMakesALateStarterLunge) {
  const Track clean = Play().stand(1).move(kWalk, 3).path();
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed, 0);
    const auto shake = [&](double /*t*/, PlayerFrame& pose) {
      pose.position += Vec{dice.between(-0.02, 0.02), dice.between(-0.02, 0.02)};
    };
    for (const Result& run : party_of(run_track(altered(clean, shake, 120), 120, character("reluctant-escort"), 4))) {
      const auto wanted = [](const Moment& now) { return glm::length(to_vec(now.follower.why.wanted_velocity)); };
      EXPECT_LT(highest(run, wanted).value, 2 * kWalk) << "seed " << seed << ", " << who(run);
    }
  }
}

TEST(N1, CharactersWhoWalkBehindStopInOneGo) {
  for (const char* name : {"bodyguard", "child", "combat", "mounted", "reluctant-escort", "sneak"}) {
    for (const double speed : {1.2, kWalk}) {
      const Result run = playing_with(name).move(speed, 9).stand(3).run();
      EXPECT_EQ(Smoothness(run).surges(0.1).size(), 1U) << name << " at " << speed << " m/s";
    }
  }
}

// It hears of the stop too late not to walk on past the player.
TEST(N1, OneWhoWalksAbreastPausesBeforeItStepsBack) {
  for (const double speed : {1.3, kWalk, 1.8}) {
    const Result run = playing_with("town").move(speed, 9).stand(6).run();
    const double stopped = run.first([](const Moment& now) { return now.speed() < 0.1; }, 9);
    EXPECT_LT(run.range(&Moment::speed, stopped, stopped + 0.4).high, 0.1) << speed << " m/s";
    expect_at_rest(run);
  }
}

// With weak brakes or a short Max, its slot is nearer than it could stop in.
TEST(F2, HoldsASteadyRunWithoutTremblingWhateverItsBrakesAndMax) {
  Bound acceleration = upper_bound_on("acceleration", 0.2);
  for (const auto& [max, accel] : {std::pair{5.0, 3.5}, {5.0, 4.5}, {4.0, 6.0}, {3.0, 8.0}, {2.5, 8.0}}) {
    for (const double speed : {4.5, kRun}) {
      SCOPED_TRACE(testing::Message() << "Max " << max << ", " << accel << " m/s², " << speed << " m/s");
      Play play = Play(37).set("distance.min", 1.1).set("distance.max", max);
      Result run = play.set("motion.max_accel", accel).set("motion.max_decel", 1.3 * accel).move(speed, 24).run();
      EXPECT_EQ(run.entered(KITE_STATE_CATCH_UP, 16), INFINITY);
      std::erase_if(run.moments, [](const Moment& now) { return now.t < 16; });
      acceleration.check(peak(Smoothness(run).acceleration));
    }
  }
}

// Its changes of speed, in m/s².
std::vector<double> gains(const Result& run) {
  std::vector<double> all;
  for (std::size_t tick = 1; tick < run.moments.size(); ++tick)
    all.push_back((run.moments[tick].speed() - run.moments[tick - 1].speed()) * run.hz);
  return all;
}

TEST(N1, AStrollBeginsGentlyAndEndsWithoutAStamp) {
  for (const double heading : kHeadings) {
    for (const double turn : {-70.0, -110.0}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", turning " << turn);
      const Result run = Play(heading).stand(1).stand(12).toward(turn).run();
      ASSERT_GT(run.walked(), 1);
      const std::vector<double> stroll = gains(run);
      EXPECT_LT(std::ranges::max(stroll), 1.5);
      EXPECT_GT(std::ranges::min(stroll), -1.4);
    }
  }
}

TEST(N9, FollowsRealWalksAsGentlyAsRealCompanions) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  std::vector<Reading> accelerations;
  double jolts = 0;
  double minutes = 0;
  std::string where;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(data) / "walks")) {
    const std::string name = to_text(entry.path().filename());
    if (!name.starts_with("ucy")) continue;
    const Result run = result_of(run_track(read_file(entry.path(), kMegabyte)));
    const Smoothness motion(run);
    accelerations.insert(accelerations.end(), motion.acceleration.begin(), motion.acceleration.end());
    const std::vector<double> times = motion.jolts(15);
    jolts += static_cast<double>(times.size());
    minutes += run.last().t / 60;
    where += "\n" + name + " jolts at " + testing::PrintToString(times);
  }
  ASSERT_GT(minutes, 1);
  std::ranges::sort(accelerations, {}, &Reading::value);
  upper_bound_on("acceleration_p95", 2).check({accelerations[accelerations.size() * 95 / 100].value});
  SCOPED_TRACE(where);
  upper_bound_on("jolts_a_minute", 2).check({jolts / minutes});
}

}  // namespace
}  // namespace kite::test
