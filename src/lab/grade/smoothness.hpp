// How much like a person a body moves, in the terms in which people's walking is measured.
#pragma once

#include "lab/grade/motion.hpp"

namespace kite::lab {

inline constexpr double kSmoothnessSpan = 0.1;  // s between the positions that are differenced
inline constexpr double kJoltJerk = 15;         // m/s³: people on foot keep to 4 to 14
inline constexpr double kSurgeRise = 0.2;       // m/s

// The sizes of the first three differences of position, by sample. NaN where they would span a jump or an end.
class Smoothness {
 public:
  Smoothness(const BodyPath& body, double hz, double span = kSmoothnessSpan);

  std::vector<double> speed;
  std::vector<double> acceleration;
  std::vector<double> jerk;

  // Where each spell of jerk over `limit` begins. Spells under 0.25 s apart are one.
  std::vector<std::size_t> jolts(double limit = kJoltJerk) const;
  // Where the speed has risen by `rise`, from a standstill or after a fall of as much.
  std::vector<std::size_t> surges(double rise = kSurgeRise) const;

 private:
  double hz_;
};

// The least of `values` that 95% of them do not exceed. NaNs are left out, and with nothing else it is NaN.
double percentile_95(std::span<const double> values);

}  // namespace kite::lab
