#include "lab/player/track.hpp"

#include <algorithm>

#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "lab/log/log_file.hpp"

namespace kite::lab {
namespace {

constexpr double kShortestJump = 1;     // m; a shorter burst is uneven logging
constexpr double kLeastTravel = 0.03;   // m that say which way the player is going
constexpr double kOtherBody = 0.5;      // m between rows at one time
constexpr double kLatestTime = 1e19;    // beyond any clock, even one in nanoseconds
constexpr double kTurnTime = 0.2;       // s in which a player without a facing column comes to face a new way
constexpr double kTimeRounding = 6e-4;  // s; a time logged to three decimals still lands on its tick

}  // namespace

Track::Track(std::string_view csv_bytes, const LogOptions& options, const Warn& warn) {
  const auto read_row = [&](std::size_t line, std::span<const double> row) {
    add_row(line, row[0], {row[1], row[2]}, facing_from_log(row[3], options), row[4]);
  };
  const std::vector<bool> stated =
      read_csv(csv_bytes, track_columns(with_axes_found(csv_bytes, track_columns, options, warn)), read_row, warn);
  review_repeats(warn);
  review({stated[0], stated[1]}, options, warn);
  review_gaps(gaps(), warn);
  finish();
}

void Track::review(StatedUnits stated, const LogOptions& options, const Warn& warn) const {
  review_speeds(rows_, stated, warn);
  if (has_facing_) review_facing(rows_, options, warn);
}

void Track::review_repeats(const Warn& warn) const {
  if (repeats_ == 0) return;
  if (2 * distant_repeats_ >= rows_.size()) {
    throw UserError(
        tr("line {}: t repeats with positions far apart, as if of several bodies; keep one body's rows, or in "
           "a trace name the column that tells them apart, as in --columns follower=id",
           first_repeat_line_));
  }
  warn(tr("line {}: t repeats, in {} row(s) in all; the last row at each time is used", first_repeat_line_, repeats_));
}

std::vector<double> Track::times() const {
  std::vector<double> times(rows_.size());
  std::ranges::transform(rows_, times.begin(), &Row::time);
  return times;
}

void Track::finish() {
  if (rows_.size() < 2)
    throw UserError(tr("a track needs at least 2 rows of t,x,y under its header, and this has {}", rows_.size()));
  if (!has_facing_) face_the_way_of_travel();
}

void Track::add_row(std::size_t line, double time, Vec position, double facing, double height) {
  if (rows_.empty()) {
    start_time_ = time;
    has_facing_ = !std::isnan(facing);
    has_height_ = !std::isnan(height);
  }
  if (has_facing_ == std::isnan(facing))
    throw UserError(tr("line {}: facing is empty in some rows only; fill it in everywhere or nowhere", line));
  if (has_height_ == std::isnan(height))
    throw UserError(tr("line {}: height is empty in some rows only; fill it in everywhere or nowhere", line));
  if (std::abs(height) > kMaxCoordinate)
    throw UserError(tr("line {}: the height {} is more than {:g} m from the origin", line, height, kMaxCoordinate));
  const Row row{time - start_time_, position, has_facing_ ? wrap_degrees(facing) : 0, has_height_ ? height : 0};
  if (std::max(std::abs(position.x), std::abs(position.y)) > kMaxCoordinate) {
    throw UserError(tr("line {}: the position ({}, {}) is more than {:g} m from the origin", line, position.x,
                       position.y, kMaxCoordinate));
  }
  if (!(std::abs(time) <= kLatestTime && row.time <= kMaxSeconds)) {
    const std::string options = likelier_units(rows_, {});
    throw UserError(
        tr("line {}: t is {}, past the limit of 8 hours from the first row; if it is not in seconds, try {}", line,
           time, options.empty() ? "--time-unit or --fps" : options));
  }
  if (!rows_.empty() && row.time < rows_.back().time) {
    throw UserError(tr("line {}: t is {}; it should be later than the row before, {}", line, time,
                       start_time_ + rows_.back().time));
  }
  if (!rows_.empty() && row.time == rows_.back().time) {
    const double moved = glm::distance(row.position, rows_.back().position);
    if (moved > 0 && repeats_++ == 0) first_repeat_line_ = line;
    distant_repeats_ += moved > kOtherBody ? 1 : 0;
    rows_.pop_back();
  }
  rows_.push_back(row);
}

void Track::face_the_way_of_travel() {
  Vec from = rows_.front().position;
  bool has_moved = false;
  for (std::size_t index = 1; index < rows_.size(); ++index) {
    const Vec travel = rows_[index].position - from;
    rows_[index].facing = rows_[index - 1].facing;
    if (glm::length(travel) < kLeastTravel) continue;
    from = rows_[index].position;
    const double facing = heading(travel);
    for (std::size_t row = has_moved ? index : 0; row <= index; ++row) rows_[row].facing = facing;
    has_moved = true;
  }
}

bool Track::jumps_to(std::size_t index) const {
  if (index == 0 || index >= rows_.size()) return false;
  const Row& from = rows_[index - 1];
  const Row& to = rows_[index];
  return glm::length(to.position - from.position) > std::max(kFastestRun * (to.time - from.time), kShortestJump);
}

PlayerFrame Track::frame(std::size_t tick, double hz) {
  const double time = static_cast<double>(tick) / hz;
  auto next = std::ranges::lower_bound(rows_, time, {}, &Row::time);
  next = std::clamp(next, rows_.begin() + 1, rows_.end() - 1);
  const Row& from = *(next - 1);
  const Row& to = *next;
  const double span = to.time - from.time;
  const Vec stride = to.position - from.position;

  PlayerFrame frame;
  frame.has_height = has_height_;
  // A dash that was logged over several rows is drawn as logged. A lone jump happens all at once.
  const auto index = static_cast<std::size_t>(next - rows_.begin());
  const bool logged_dash = span <= kTurnTime && (jumps_to(index - 1) || jumps_to(index + 1));
  if (jumps_to(index) && !logged_dash) {
    const Row& row = tick > 0 && time >= to.time - kTimeRounding ? to : from;
    frame.put_at({row.position, row.height});
    frame.facing = row.facing;
    return frame;
  }
  const double elapsed = std::min(time - from.time, span);
  frame.position = elapsed == span ? to.position : from.position + stride * (elapsed / span);
  frame.height = std::lerp(from.height, to.height, elapsed / span);
  frame.velocity = glm::length(stride) > kFastestRun * span ? Vec(0) : stride / span;
  frame.facing = blend_degrees(from.facing, to.facing, elapsed / (has_facing_ ? span : std::min(span, kTurnTime)));
  return frame;
}

std::unique_ptr<Track> open_track(const Path& path, const LogOptions& options, const Warn& warn) {
  return within(to_text(path), [&] {
    return std::make_unique<Track>(read_log_file(path, track_columns, options), options,
                                   warn_within(to_text(path), warn));
  });
}

}  // namespace kite::lab
