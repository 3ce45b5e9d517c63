#include "lab/log/log_layout.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/log/axes.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

using Names = std::vector<std::string>;

CsvColumn time_column(const LogOptions& options) {
  Names clocks{"t", "time", "timestamp", "seconds", "elapsed", "elapsed_time", "game_time", "时间"};
  const Names counts{"frame", "frames", "frame_count", "frame_number", "frame_index", "tick", "帧"};
  clocks.insert(options.fps ? clocks.begin() : clocks.end(), counts.begin(), counts.end());
  CsvColumn column{"t", clocks, Quantity::kTime, true};
  const bool says_frames = means_frames(text::lower_case(options.time_unit));
  if (!options.fps) {
    if (says_frames) throw UserError("--time-unit is frames; give their rate too, such as --fps 60");
    column.scale = given_scale("--time-unit", options.time_unit, Quantity::kTime);
    return column;
  }
  if (!options.time_unit.empty() && !says_frames) throw UserError(tr("give --time-unit or --fps, not both"));
  if (!(*options.fps >= 0.01 && *options.fps <= 1e6))
    throw UserError(fmt::format("--fps is {}; it should be the frames in a second, such as 60", *options.fps));
  column.scale = 1 / *options.fps;
  return column;
}

Axes axes_of(const LogOptions& options) { return read_axes("--axes", options.axes.empty() ? "x,y" : options.axes); }

CsvColumn length_column(std::string name, const Axis& axis, const Names& owners, bool required,
                        const LogOptions& options) {
  Names headings;
  for (const std::string& owner : owners) {
    for (const char* word : {"", "pos", "position", "location"}) headings.push_back(owner + word + axis.letter);
    for (const char* word : {"pos", "position", "坐标"}) headings.push_back(owner + axis.letter + word);
  }
  return {std::move(name), headings, Quantity::kLength,
          required,        nullptr,  given_scale("--length-unit", options.length_unit, Quantity::kLength),
          axis.sign};
}

// `name` goes before "x" and "y" in Kite's own names, and `owners` before those in a log's.
void add_place(std::vector<CsvColumn>& columns, const std::string& name, const Names& owners, bool required,
               const LogOptions& options) {
  char own_letter = 'x';
  const Axes axes = axes_of(options);
  for (const Axis& axis : axes.ground)
    columns.push_back(length_column(name + own_letter++, axis, owners, required, options));
}

CsvColumn track_height_column(const LogOptions& options) {
  CsvColumn column = length_column("height", {axes_of(options).up, 1}, {"player", ""}, false, options);
  column.headings.insert(column.headings.begin(), {"player_height", "height"});
  if (!options.has_storeys) column.headings.clear();
  return column;
}

// Another program's column of that name may hold anything, so what is no number is no height.
CsvColumn trace_height_column(const std::string& name, const Names& owners, const LogOptions& options) {
  CsvColumn column =
      length_column(name, {axes_of(options).up, 1}, options.has_storeys ? owners : Names(), false, options);
  column.headings.insert(column.headings.begin(), name);
  column.is_lenient = true;
  return column;
}

void add_body(std::vector<CsvColumn>& columns, const std::string& name, const Names& owners,
              const LogOptions& options) {
  add_place(columns, name, owners, true, options);
  Names headings;
  for (const std::string& owner : owners) headings.push_back(owner + "facing");
  columns.push_back({name + "facing", headings, Quantity::kAngle, false, nullptr,
                     given_scale("--angle-unit", options.angle_unit, Quantity::kAngle)});
}

std::vector<CsvColumn> renamed(std::vector<CsvColumn> columns, const LogOptions& options) {
  if (!(std::abs(options.facing_zero) <= 360))
    throw UserError(fmt::format("--facing-zero is {}; it should be from -360 to 360", options.facing_zero));
  Names names;
  for (const CsvColumn& column : columns) names.push_back(column.name);
  for (const std::string& pair : options.columns) {
    const std::size_t equals = pair.find('=');
    const auto column = std::ranges::find(columns, text::lower_case(trimmed(pair.substr(0, equals))), &CsvColumn::name);
    if (equals == std::string::npos || column == columns.end()) {
      throw UserError(fmt::format("--columns has \"{}\"; each should be NAME=HEADING, where NAME is one of {}",
                                  text::abridged(pair), text::join(names, ", ")));
    }
    std::string_view heading = trimmed(std::string_view(pair).substr(equals + 1));
    column->sign = heading.starts_with('-') ? -1 : 1;
    heading.remove_prefix(heading.starts_with('-') ? 1 : 0);
    column->headings = heading.empty() ? Names() : Names{std::string(heading)};
    column->must_exist = !heading.empty();
  }
  return columns;
}

LogOptions with_y_up(LogOptions options) {
  options.axes = "x,z";
  return options;
}

}  // namespace

std::vector<CsvColumn> track_columns(const LogOptions& options) {
  std::vector columns{time_column(options)};
  add_body(columns, "", {"player", ""}, options);  // a trace is a track too: the player's, not the follower's
  columns.push_back(track_height_column(options));
  return renamed(columns, options);
}

std::vector<CsvColumn> trace_columns(const LogOptions& options) {
  std::vector columns{time_column(options)};
  add_body(columns, "player_", {"player"}, options);
  const Names followers{"", "follower", "companion", "npc"};
  add_body(columns, "", followers, options);
  columns.push_back({"follower", {"follower"}, Quantity::kLabel, false});
  columns.push_back({"state", {"state"}, Quantity::kLabel, false});
  add_place(columns, "target_", {"target"}, false, options);
  columns.push_back(trace_height_column("player_height", {"player"}, options));
  columns.push_back(trace_height_column("height", followers, options));
  columns.push_back({"order", {"order"}, Quantity::kLabel, false});
  return renamed(columns, options);
}

bool has_layout(std::string_view bytes, Layout layout, LogOptions options) {
  // Names that belong to the other layout only mean that it is not this one.
  try {
    return has_columns(bytes, layout(options)) ||
           (options.axes.empty() && has_columns(bytes, layout(with_y_up(std::move(options)))));
  } catch (const UserError&) {
    return false;
  }
}

LogOptions with_axes_found(std::string_view bytes, Layout layout, LogOptions options, const Warn& warn) {
  constexpr double kLeastSpread = 0.5;  // m
  const std::vector<CsvColumn> flat = layout(options);
  if (!options.axes.empty() || flat[2].must_exist) return options;
  const std::vector<CsvColumn> upright = layout(with_y_up(options));
  if (!has_columns(bytes, upright)) return options;

  std::array<double, 2> low{HUGE_VAL, HUGE_VAL};
  std::array<double, 2> high{-HUGE_VAL, -HUGE_VAL};
  const bool has_y = has_columns(bytes, flat);
  std::vector<CsvColumn> both{flat[0], flat[1], flat[2], upright[2]};
  both.back().name = "z";
  both.back().required = false;
  if (has_y) {
    read_csv(bytes, both, [&](std::size_t /*line*/, std::span<const double> row) {
      for (std::size_t axis = 0; axis < 2; ++axis) {
        low[axis] = std::fmin(low[axis], row[2 + axis]);
        high[axis] = std::fmax(high[axis], row[2 + axis]);
      }
    });
  }
  const double y_spread = high[0] - low[0];
  const double z_spread = high[1] - low[1];
  if (!has_y || z_spread > std::max(y_spread, kLeastSpread * (y_spread > 0 ? 1 : 0))) {
    warn(
        tr("x and z were read as the ground, with y up; give --axes x,z to confirm it, or x,-z if left and right are "
           "swapped, or x,y"));
    return with_y_up(std::move(options));
  }
  if (z_spread > std::max(0.5 * y_spread, kLeastSpread))
    warn(tr(
        "x and y were read as the ground, but z changes nearly as much; give --axes x,y to confirm it, or x,z if y is "
        "up"));
  return options;
}

}  // namespace kite::lab
