// What the behaviour cases vary over, since each stands for its whole kind.
#pragma once

#include <gtest/gtest.h>

#include <array>

#include "support/play.hpp"

namespace kite::test {

inline constexpr std::array kHeadings{0.0, 37.0, -118.0};
inline constexpr double kTick = 1.0 / 60;
inline constexpr double kSuddenly = 10000;  // m/s²: a player with no inertia

// The defaults, and sensible departures from them.
inline const std::vector<std::vector<Setting>> kTunings{
    {},
    {{"timing.reaction_delay", 0.2}, {"distance.min", 1.1}, {"distance.max", 4}, {"fan.rest_angle", 45}},
    {{"timing.reaction_delay", 0.7},
     {"distance.min", 2.5},
     {"distance.max", 8},
     {"fan.rest_angle", 90},
     {"fan.run_angle", 15}},
    {{"timing.reaction_delay", 0}, {"side.start", 1}, {"motion.max_accel", 12}, {"motion.max_decel", 7}}};

// Runs `check` on a Play for every heading and tuning.
template <typename Check>
void for_each_kind(const Check& check) {
  for (const double heading : kHeadings) {
    for (std::size_t tuning = 0; tuning < kTunings.size(); ++tuning) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", tuning " << tuning);
      check(Play(heading).set(kTunings[tuning]));
    }
  }
}

inline void expect_at_rest(const Result& run) {
  const double min = run.preset.get("distance.min");
  EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
  EXPECT_GE(run.last().gap(), min - 0.1);
  EXPECT_LE(run.last().gap(), min + 0.4);
  EXPECT_NEAR(run.last().angle(), run.preset.get("fan.rest_angle"), 10);
}

}  // namespace kite::test
