// Signs that a log was not read as it was meant, and the option that would probably mend that.
#pragma once

#include <span>

#include "lab/geometry.hpp"
#include "lab/io/error.hpp"
#include "lab/log/log_options.hpp"

namespace kite::lab {

struct LoggedPose {
  double time;  // from the first row
  Vec position;
  double facing;
  double height = 0;
};

// The user's word on a unit is final.
struct StatedUnits {
  bool time = false;
  bool length = false;
};

// Throws a UserError if the speeds are impossible throughout, and warns if there is too little to be sure.
void review_speeds(std::span<const LoggedPose> rows, StatedUnits stated, const Warn& warn);
// Such as "--time-unit ms"; empty if no other unit would explain the speeds.
std::string likelier_units(std::span<const LoggedPose> rows, StatedUnits stated);
// Warns if the body would face where it goes under another convention, and does not under this one.
void review_facing(std::span<const LoggedPose> rows, const LogOptions& options, const Warn& warn);
void review_gaps(std::span<const LoggedPose> rows, double start_time, const Warn& warn);

}  // namespace kite::lab
