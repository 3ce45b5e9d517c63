// Signs that a log was not read as it was meant, and the option that would probably mend that.
#pragma once

#include <span>
#include <vector>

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
// Such as "--time-unit ms"; empty if no other unit would explain the speeds, and the follower's usual distance if any.
std::string likelier_units(std::span<const LoggedPose> rows, StatedUnits stated, double distance = 0);
// Warns if a follower at these distances from the player is almost never within twice its Max.
void review_distances(std::vector<double> distances, double max, std::span<const LoggedPose> player, StatedUnits stated,
                      const Warn& warn);
// Warns if the body would face where it goes under another convention, and does not under this one.
void review_facing(std::span<const LoggedPose> rows, const LogOptions& options, const Warn& warn);

inline constexpr double kShortestGap = 0.5;  // s

// The times of the rows on either side of missing ones.
struct Gap {
  double from;
  double to;
  auto operator<=>(const Gap&) const = default;
};

// A short one in which the body plainly stood is no gap, since some loggers write only what moves.
std::vector<Gap> gaps_in(std::span<const LoggedPose> rows, double start_time);
void review_gaps(std::span<const Gap> gaps, const Warn& warn);

}  // namespace kite::lab
