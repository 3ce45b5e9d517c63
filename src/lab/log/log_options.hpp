// How another program's log is to be read.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kite::lab {

// As typed. Empty text means not given.
struct LogOptions {
  std::string time_unit;
  std::optional<double> fps;  // the time is a count of frames
  std::string length_unit;
  std::string angle_unit;
  std::string axes;                  // the log's axes that are Kite's x and y, such as "x,-z"
  std::vector<std::string> columns;  // NAME=HEADING
  double facing_zero = 0;            // degrees: Kite's facing where the log's is 0
  bool clockwise = false;
  bool has_storeys = false;  // of the level that a track is for. Otherwise its heights are not even read
  std::string encoding{};    // as iconv names it
};

}  // namespace kite::lab
