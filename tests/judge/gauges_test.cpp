// Measures that scenarios expect, on motions whose answers are known.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "judge/made_up.hpp"
#include "support/play.hpp"

namespace kite::test {
namespace {

// `keys` are those of an expectation, without its bounds.
void expect_reading(const MadeUp& run, const char* keys, double value, double within = 0.01) {
  const auto bounded = [&](double middle) {
    return run.faults(fmt::format(R"({{{}, "at_least": {}, "at_most": {}}})", keys, middle - within, middle + within));
  };
  EXPECT_EQ(bounded(value), "") << keys;
  EXPECT_NE(bounded(value + 3 * within), "") << keys;
}

TEST(Gauges, MeasureACircle) {
  const MadeUp run{20, still_at({0, 0}), {[](double t) { return direction(90 * t) * 2.0; }}};
  const double rate = radians(90);
  expect_reading(run, R"("measure": "cornering", "from": 1)", 2 * rate * rate);
  expect_reading(run, R"("measure": "smooth_acceleration")", 2 * rate * rate, 0.02);
  expect_reading(run, R"("measure": "accel_p95")", 2 * rate * rate, 0.02);
  expect_reading(run, R"("measure": "jerk")", 2 * rate * rate * rate, 0.03);
  expect_reading(run, R"("measure": "in_aim_share")", 0.25);
  expect_reading(run, R"("measure": "to_the_left", "at": 3)", -2);
  expect_reading(run, R"("measure": "slip", "at": 4)", 90, 1);
  expect_reading(run, R"("measure": "slip", "at": 1)", 0, 1);
}

TEST(Gauges, CountJoltsAndSurgesOverTheThresholdThatIsGiven) {
  // Its speed steps up by 0.12 m/s at 2 s, back at 4 s, and up by 1 m/s at 6 s and again at 6.3 s.
  const auto course = [](double t) {
    const auto since = [&](double start) { return std::max(0.0, t - start); };
    return Vec(0.12 * (since(2) - since(4)) + since(6) + since(6.3), 2);
  };
  const MadeUp run{10, still_at({0, 0}), {course}};
  expect_reading(run, R"("measure": "surges")", 1);
  expect_reading(run, R"("measure": "surges", "over": 0.1)", 2);
  expect_reading(run, R"("measure": "jolts")", 1);
  expect_reading(run, R"("measure": "jolts", "over": 10)", 3);
  expect_reading(run, R"("measure": "jolts_per_minute", "from": 5)", 12, 0.1);
  expect_reading(run, R"("measure": "jolts_per_minute", "over": 500)", 0);
}

TEST(Gauges, GiveTheShareOfTheTimeThatTheViewIsBlocked) {
  const MadeUp run{10, still_at({0, 0}), {[](double t) { return t < 3 ? Vec(2, -0.3) : Vec(-1, 2); }}};
  expect_reading(run, R"("measure": "blocks_view_share")", 0.3);
  expect_reading(run, R"("measure": "blocks_view_share", "from": 2, "to": 4)", 0.5);
}

}  // namespace
}  // namespace kite::test
