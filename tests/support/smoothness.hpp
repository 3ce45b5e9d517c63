// How smoothly a follower moves, from its positions alone.
#pragma once

#include "support/bound.hpp"
#include "support/play.hpp"

namespace kite::test {

// The sizes of velocity, acceleration and jerk on each tick. Each is a difference of vectors 0.1 s apart, and is timed
// at the middle of the positions that it comes from.
struct Smoothness {
  explicit Smoothness(const Result& run);

  std::vector<Reading> speed;
  std::vector<Reading> acceleration;
  std::vector<Reading> jerk;

  // When speed had risen by `size` (m/s), from a standstill or after a fall of as much.
  std::vector<double> surges(double size) const;
  // When each spell of jerk over `limit` (m/s³) began. Spells under 0.25 s apart are one.
  std::vector<double> jolts(double limit) const;
};

Reading peak(const std::vector<Reading>& readings);
double rms_after(const std::vector<Reading>& readings, double from);
// How many there are, timed at the last.
Reading tally(const std::vector<double>& times);

}  // namespace kite::test
