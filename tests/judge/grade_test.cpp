// Each measure, on traces whose answers are known; and real pairs of walkers.
#include "lab/grade/grade.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "lab/dice.hpp"
#include "lab/take/trace.hpp"
#include "lab/take/trace_file.hpp"
#include "support/play.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;
using Walk = std::function<Vec(double)>;

struct Logging {
  double seconds = 20;
  double hz = 60;
  double noise = 0;  // m, at most
  int decimals = 6;
};

Grade grade_of(const std::string& csv) {
  const Take take = read_trace(csv, {});
  return grade(take, {0, take.last_tick()}, 0).value_or(Grade());
}

Grade grade_of(const Walk& player, const Walk& follower, Logging log = {}) {
  Dice dice(1, 1);
  const auto noisy = [&](Vec at) { return at + Vec{dice.between(-1, 1), dice.between(-1, 1)} * log.noise; };
  std::string csv = "t,player_x,player_y,x,y\n";
  for (int row = 0; row <= log.seconds * log.hz; ++row) {
    const double t = row / log.hz;
    const Vec one = noisy(player(t));
    const Vec two = noisy(follower(t));
    csv +=
        fmt::format("{0:.{5}f},{1:.{5}f},{2:.{5}f},{3:.{5}f},{4:.{5}f}\n", t, one.x, one.y, two.x, two.y, log.decimals);
  }
  return grade_of(csv);
}

double value(const Grade& grade, const char* key) { return grade[key].value_or(NAN); }
Walk late(const Walk& walk, double delay, Vec offset = {-1, 1.2}) {
  return [=](double t) { return walk(t - delay) + offset; };
}

Vec steady(double t) { return {1.5 * t, 0}; }
Vec standing(double /*t*/) { return {0, 0}; }
Vec surging(double t) { return {2 * t + 0.8 * std::sin(0.9 * t) + 0.3 * std::sin(2.1 * t), 0}; }
Vec rhythmic(double t) { return {2 * t + 0.3 * std::sin(3 * t), 0}; }
Vec swerving(double t) { return {4 * std::cos(0.5 * t), 4 * std::sin(0.5 * t)}; }
// Off at 1 s with 4 m/s², at 2 m/s from 1.5 s, and braking at 6 s.
Vec start_and_stop(double t) {
  const auto push = [&](double from) { return t > from ? 2 * (t - from) * (t - from) : 0; };
  return {push(1) - push(1.5) - push(6) + push(6.5), 0};
}

TEST(Grade, FindsAKnownDelayInAnyKindOfMotionAndLogging) {
  for (const Walk& walk : {Walk(start_and_stop), Walk(surging), Walk(rhythmic), Walk(swerving)}) {
    for (const double delay : {0.0, 0.13, 0.42, 1.1}) {
      for (const Logging log : {Logging{}, {20, 30, 0, 3}, {20, 10, 0, 4}, {20, 144, 0, 5}}) {
        EXPECT_NEAR(value(grade_of(walk, late(walk, delay), log), "reaction_delay"), delay, 0.05)
            << walk(3).x << " at " << log.hz << " Hz";
      }
    }
  }
  for (const Logging log : {Logging{70, 25, 0.03, 3}, {70, 2.5, 0.01, 3}})
    EXPECT_NEAR(value(grade_of(surging, late(surging, 0.62), log), "reaction_delay"), 0.62, 0.05) << log.hz;
}

TEST(Grade, GivesNoDelayWhereTheDataCannotTell) {
  const Walk ramp = [](double t) { return Vec(t + 0.1 * t * t, 0); };
  for (const Walk& walk : {Walk(steady), Walk(standing), ramp})
    EXPECT_FALSE(grade_of(walk, late(walk, 0.4))["reaction_delay"]);
  EXPECT_FALSE(grade_of(steady, late(steady, 0.4), {20, 25, 0.02})["reaction_delay"]) << "noise alone";
  EXPECT_FALSE(grade_of(surging, standing)["reaction_delay"]);
  EXPECT_FALSE(grade_of(surging, late(surging, -0.3))["reaction_delay"]) << "it leads";
  EXPECT_FALSE(grade_of(surging, late(surging, 0.4), {60, 1})["reaction_delay"]) << "too sparse";
}

TEST(Grade, ReadsKitesOwnTauFromItsTrace) {
  for (const double tau : {0.2, 0.42, 0.9}) {
    std::string csv;
    write_trace(Play(20).set("timing.reaction_delay", tau).stand(1).move(kWalk, 4).stand(7).move(kRun, 3).take(3),
                [&](std::string_view rows) { csv += rows; });
    EXPECT_NEAR(value(grade_of(csv), "reaction_delay"), tau, 0.05);
    EXPECT_EQ(read_trace(csv, {}).frame(200).followers.at(2).why.state, KITE_STATE_FOLLOW);
  }
}

TEST(Grade, MeasuresDistanceWobbleTimePastMaxAndBreaches) {
  const Grade swinging =
      grade_of(steady, [](double t) { return steady(t) - Vec(3 + 2.5 * std::sin(std::numbers::pi * t), 0); });
  EXPECT_NEAR(value(swinging, "distance_min"), 0.5, 1e-4);
  EXPECT_NEAR(value(swinging, "distance_max"), 5.5, 1e-4);
  EXPECT_NEAR(value(swinging, "distance_mean"), 3, 0.01);
  EXPECT_NEAR(value(swinging, "distance_wobble"), 2.5 / std::sqrt(2), 0.01);
  EXPECT_NEAR(value(swinging, "time_past_max"), 20 * std::acos(0.8) / std::numbers::pi, 0.2);
  EXPECT_EQ(value(swinging, "personal_space_breaches"), 10);
  ASSERT_EQ(swinging.worst.size(), 5U);
  EXPECT_STREQ(swinging.worst[0].kind, "personal_space");
  EXPECT_EQ(swinging.worst[0].tick % 120, 90U);
  EXPECT_NEAR(value(grade_of(steady, late(steady, 0.4)), "distance_wobble"), 0, 1e-5);
}

TEST(Grade, MeasuresAccelerationAndJerkThroughRoundingNoiseAndWarps) {
  const Walk circling = [](double t) { return Vec(2 * std::cos(1.5 * t), 2 * std::sin(1.5 * t)); };
  EXPECT_NEAR(value(grade_of(standing, circling), "peak_accel"), 4.5, 0.02);
  EXPECT_NEAR(value(grade_of(standing, circling), "peak_jerk"), 6.75, 0.1);
  EXPECT_NEAR(value(grade_of(standing, circling, {20, 60, 0, 3}), "peak_accel"), 4.5, 0.4);
  EXPECT_NEAR(value(grade_of(standing, circling, {20, 25, 0.01}), "peak_accel"), 4.5, 0.5);
  EXPECT_NEAR(value(grade_of(standing, start_and_stop), "peak_accel"), 4, 0.02);
  const Grade warped = grade_of(steady, [](double t) { return steady(t) + Vec(t < 5 ? -30 : -2, 0); });
  EXPECT_LT(value(warped, "peak_accel"), 0.01);
  EXPECT_EQ(value(warped, "warps"), 1);
  EXPECT_EQ(value(warped, "stop_and_go"), 0);
}

TEST(Grade, CountsJoltsAndSurgesAndFindsTheUsualAcceleration) {
  // Four steps of 4 m/s², each a jerk of 30 m/s³ for a moment, and a tenth of the time at that acceleration.
  const Grade abrupt = grade_of(standing, start_and_stop, {10});
  EXPECT_NEAR(value(abrupt, "jolts_per_minute"), 24, 1e-6);
  EXPECT_EQ(value(abrupt, "surges"), 1);
  EXPECT_NEAR(value(abrupt, "accel_p95"), 4, 0.01);
  EXPECT_NEAR(value(grade_of(standing, start_and_stop, {60}), "accel_p95"), 0, 0.01);
  for (const Logging log : {Logging{}, {20, 25, 0.01}}) {
    const Grade smooth = grade_of(steady, rhythmic, log);
    EXPECT_EQ(value(smooth, "jolts_per_minute"), 0);
    EXPECT_EQ(value(smooth, "surges"), 9);
    EXPECT_NEAR(value(smooth, "accel_p95"), 2.7, 0.25);
  }
  const Grade warped = grade_of(steady, [](double t) { return steady(t) + Vec(t < 5 ? -30 : -2, 0); });
  EXPECT_EQ(value(warped, "jolts_per_minute") + value(warped, "surges"), 0);
}

TEST(Grade, CountsStopsReversalsAndSideChanges) {
  const Walk hobbling = [](double t) { return Vec(6 * std::floor(t / 4) + 2 * std::min(3.0, std::fmod(t, 4)) - 3, 1); };
  const Walk pacing = [](double t) { return Vec(std::sin(t) * 1.5, 2); };
  const Walk crossing = [](double t) { return steady(t) + Vec(-2, std::cos(t)); };
  const auto counts = [](const Grade& grade) {
    return std::vector{value(grade, "stop_and_go"), value(grade, "reversals"), value(grade, "side_changes")};
  };
  for (const Logging log : {Logging{}, {20, 25, 0.01}}) {
    EXPECT_THAT(counts(grade_of(steady, hobbling, log)), testing::ElementsAre(4, 0, 0));
    EXPECT_THAT(counts(grade_of(standing, pacing, log)), testing::ElementsAre(0, 6, 0));
    EXPECT_THAT(counts(grade_of(steady, crossing, log)), testing::ElementsAre(0, 0, 6));
    EXPECT_EQ(value(grade_of(pacing, late(pacing, 0.4), log), "reversals"), 0) << "the player turned back first";
  }
}

TEST(Grade, TellsATrainFromAKiteAndSeesWhatTheCameraDoes) {
  EXPECT_GT(value(grade_of(swerving, late(swerving, 1, {0, 0})), "on_path_share"), 0.98);
  EXPECT_EQ(value(grade_of(swerving, [](double t) { return swerving(t - 1) * 0.8; }), "on_path_share"), 0);

  const auto seen = [](Vec offset) {
    const Grade grade = grade_of(steady, late(steady, 0, offset));
    return std::vector{value(grade, "in_frame_share"), value(grade, "blocks_view_share"), value(grade, "hidden_share"),
                       value(grade, "camera_turn_mean")};
  };
  EXPECT_THAT(seen({2, -2.5}), testing::ElementsAre(1, 0, 0, 0));
  EXPECT_THAT(seen({2, -0.3}), testing::ElementsAre(1, 1, 0, 0));
  EXPECT_THAT(seen({3, 0.56}), testing::ElementsAre(1, testing::_, 1, testing::Gt(0)));
  EXPECT_THAT(seen({-4, 0}), testing::ElementsAre(0, 0, 0, testing::Gt(60)));
}

TEST(Grade, ReadsHeadingsInWordsAndFollowersByName) {
  const Take take = read_trace(
      "Time (ms);Follower;Player X;player-y;X (cm);Y (cm)\n0;Ann;1;2;300;400\n0;小狗;1;2;0;0\n"
      "500;Ann;1;2;300;400\n500;小狗;1;2;50;0\n",
      {});
  EXPECT_EQ(take.frame(0).player.position, Vec(1, 2));
  EXPECT_EQ(take.frame(0).followers.at(0).position(), Vec(3, 4));
  EXPECT_EQ(take.frame(take.last_tick()).followers.at(1).position(), Vec(0.5, 0));
}

TEST(Grade, RefusesATraceThatItWouldMisread) {
  EXPECT_THAT(error_of([] { read_trace("t,x,y\n0,0,0\n1,1,1\n", {}); }), HasSubstr("player_x"));
  EXPECT_THAT(error_of([] { read_trace("t,player_x,player_y,x,y\n0,0,0,1,1\n", {}); }), HasSubstr("at least 2 rows"));
  EXPECT_THAT(error_of([] { read_trace("t,player_x,player_y,x,y\n0,0,0,1,1\n0,0,0,2,2\n1,0,0,1,1\n", {}); }),
              HasSubstr("line 3"));
}

TEST(Grade, GivesHumanFiguresForRealPairs) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  int pairs = 0;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(data) / "pairs")) {
    if (entry.path().extension() != ".csv") continue;
    SCOPED_TRACE(entry.path());
    ++pairs;
    const Grade walker = grade_of(read_file(entry.path(), kMegabyte));
    EXPECT_THAT(value(walker, "reaction_delay"), testing::AllOf(testing::Gt(0.1), testing::Lt(2)));
    EXPECT_LT(value(walker, "peak_accel"), 4);
    EXPECT_LT(value(walker, "accel_p95"), 2);
    EXPECT_EQ(value(walker, "on_path_share") > 0.8, to_text(entry.path().filename()).starts_with("juelich"))
        << "single file";
  }
  EXPECT_GT(pairs, 0);
}

}  // namespace
}  // namespace kite::test
