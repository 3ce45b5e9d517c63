// Times as a clock shows them.
#pragma once

#include <cmath>
#include <optional>
#include <string_view>

namespace kite::lab {

// Seconds from "1:02.5", "00:01:02.500", "11:59:58 PM" or "2026-03-01T00:01:02.500Z". A date counts from 1970.
std::optional<double> read_clock(std::string_view written);

// Keeps a log's times running on where its clock starts again: at midnight, at one o'clock, or on the hour.
class RunningClock {
 public:
  // A row's time in seconds, and how many colons it was written with.
  double next(double shown, std::ptrdiff_t colons);

 private:
  double last_shown_ = NAN;
  double period_ = 0;  // s after which it has been seen to start again
  double offset_ = 0;  // s
};

}  // namespace kite::lab
