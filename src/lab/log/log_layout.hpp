// Which columns of a log hold what, given the user's options.
#pragma once

#include "lab/io/error.hpp"
#include "lab/log/csv.hpp"
#include "lab/log/log_options.hpp"

namespace kite::lab {

// Each of these two gives a time, then the player's x, y and facing. Throws a UserError for options that make no sense.
// A track's last is the height.
std::vector<CsvColumn> track_columns(const LogOptions& options);
// Then the follower's x, y and facing, its name, its state, its target's x and y, the player's height and its own.
std::vector<CsvColumn> trace_columns(const LogOptions& options);

using Layout = std::vector<CsvColumn> (*)(const LogOptions&);

// Whether the log has that layout, whichever of its axes is up.
bool has_layout(std::string_view bytes, Layout layout, LogOptions options);
// The same options, with the axes filled in if the user gave none and the log's y is its height.
LogOptions with_axes_found(std::string_view bytes, Layout layout, LogOptions options, const Warn& warn);

inline double facing_from_log(double logged, const LogOptions& options) {
  return options.facing_zero + (options.clockwise ? -logged : logged);
}

}  // namespace kite::lab
