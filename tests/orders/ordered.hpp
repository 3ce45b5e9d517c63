// What the cases for orders share.
#pragma once

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"

namespace kite::test {

inline Polygon box(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

inline Level walled(std::vector<Polygon> walls) {
  Level level;
  level.walls = std::move(walls);
  return level;
}

// A long wall at x = 10, with a door 1 m wide at y = 0.
inline Level wall_with_a_door() { return walled({box(10, 0.5, 10.3, 15), box(10, -15, 10.3, -0.5)}); }

inline std::vector<double> times_of(const Result& run, int type) {
  std::vector<double> times;
  for (const Event& event : run.events) {
    if (event.type == type) times.push_back(static_cast<double>(event.tick) / run.hz);
  }
  return times;
}

// The bounds of case N1.
inline void expect_gentle(const Result& run) {
  const Smoothness smoothness(run);
  EXPECT_LE(peak(smoothness.acceleration).value, 3) << peak(smoothness.acceleration).t.value_or(0);
  EXPECT_LE(peak(smoothness.jerk).value, 15) << peak(smoothness.jerk).t.value_or(0);
}

inline double degrees_apart(double one, double other) { return std::abs(wrap_degrees(one - other)); }

}  // namespace kite::test
