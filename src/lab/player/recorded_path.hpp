// A player who goes exactly where one went before.
#pragma once

#include <optional>
#include <vector>

#include "lab/limits.hpp"
#include "lab/player/player_path.hpp"

namespace kite::lab {

inline constexpr const char* kLeadInCaption = "Lead-in: the followers find their places.";

struct PathRow {
  std::size_t tick = 0;
  Vec position{};
  double facing = 0;
  std::optional<double> camera_facing;
  bool teleport = false;  // the player waits at the row before, and jumps here
  double height = 0;
};

// Rows are joined by straight lines. It ignores the level, as a track does.
class RecordedPath final : public PlayerPath {
 public:
  double row_hz = kDefaultHz;
  double lead_in = 0;  // s at the start, in which the followers find their places
  double start = 0;    // s on the level's clock, which walkers and platforms keep to
  bool has_heights = false;
  std::vector<PathRow> rows;  // two or more, by tick, from tick 0

  std::unique_ptr<PlayerPath> copy() const override { return std::make_unique<RecordedPath>(*this); }
  double start_time() const override { return start; }
  double duration() const override { return static_cast<double>(rows.back().tick) / row_hz; }
  PlayerFrame frame(std::size_t tick, double hz) override;
  std::string caption() const override;

 private:
  bool is_leading_in_ = false;
};

// A scenario's "player.path".
RecordedPath path_from_json(const JsonObject& object);
Json path_to_json(const RecordedPath& path);

}  // namespace kite::lab
