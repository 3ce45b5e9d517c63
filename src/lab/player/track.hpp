// A player's positions over time, from a CSV file.
#pragma once

#include <vector>

#include "lab/io/files.hpp"
#include "lab/player/player_path.hpp"

namespace kite::lab {

// Rows are joined by straight lines, which cannot overshoot and do not depend on the direction of the axes.
class Track final : public PlayerPath {
 public:
  explicit Track(std::string_view csv_bytes);
  // Or a row at a time, with NaN for no facing, and then finish().
  Track() = default;
  void add_row(std::size_t line, double time, Vec position, double facing);
  void finish();
  std::vector<double> times() const;

  double start_time() const override { return start_time_; }
  std::unique_ptr<PlayerPath> copy() const override { return std::make_unique<Track>(*this); }
  double duration() const override { return rows_.back().time; }
  PlayerFrame frame(std::size_t tick, double hz) override;

 private:
  struct Row {
    double time;  // from the first row
    Vec position;
    double facing;
  };
  void face_the_way_of_travel();
  bool jumps_to(std::size_t index) const;

  std::vector<Row> rows_;
  double start_time_ = 0;
  bool has_facing_ = false;
};

std::unique_ptr<Track> open_track(const Path& path);

}  // namespace kite::lab
