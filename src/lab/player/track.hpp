// A player's positions over time, from a CSV file.
#pragma once

#include <vector>

#include "lab/io/files.hpp"
#include "lab/log/review.hpp"
#include "lab/player/player_path.hpp"

namespace kite::lab {

// Rows are joined by straight lines, which cannot overshoot and do not depend on the direction of the axes.
class Track final : public PlayerPath {
 public:
  explicit Track(std::string_view csv_bytes, const LogOptions& options = {}, const Warn& warn = ignore_warning);
  // Or a row at a time, with NaN for no facing or height, and then finish().
  Track() = default;
  void add_row(std::size_t line, double time, Vec position, double facing, double height = NAN);
  void finish();
  // Before finish(), for the player's track: tells the user of whatever suggests that it was misread.
  void review(StatedUnits stated, const LogOptions& options, const Warn& warn) const;
  // Throws a UserError if rows that share a time look like several bodies.
  void review_repeats(const Warn& warn) const;
  std::vector<double> times() const;
  std::span<const LoggedPose> rows() const { return rows_; }
  std::vector<Gap> gaps() const { return gaps_in(rows_, start_time_); }

  double start_time() const override { return start_time_; }
  std::unique_ptr<PlayerPath> copy() const override { return std::make_unique<Track>(*this); }
  double duration() const override { return rows_.back().time; }
  PlayerFrame frame(std::size_t tick, double hz) override;

 private:
  using Row = LoggedPose;

  void face_the_way_of_travel();
  bool jumps_to(std::size_t index) const;

  std::vector<Row> rows_;
  double start_time_ = 0;
  bool has_facing_ = false;
  bool has_height_ = false;
  std::size_t repeats_ = 0;  // rows that took the place of another with the same time
  std::size_t distant_repeats_ = 0;
  std::size_t first_repeat_line_ = 0;
};

std::unique_ptr<Track> open_track(const Path& path, const LogOptions& options, const Warn& warn);

}  // namespace kite::lab
