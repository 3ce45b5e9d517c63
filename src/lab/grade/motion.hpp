// What positions alone say about one follower: the raw material of every measure.
#pragma once

#include "lab/take/take.hpp"

namespace kite::lab {

// One body's positions at an even rate, and their derivatives over a span wide enough to quiet its noise.
struct BodyPath {
  BodyPath() = default;
  // `carried` marks samples that count as jumps however short they are.
  BodyPath(std::vector<Vec> positions, double hz, double logged_interval, const std::vector<bool>& carried = {});

  std::vector<Vec> position;
  std::vector<Vec> velocity;  // these three are zero where a jump is within the span
  std::vector<Vec> acceleration;
  std::vector<Vec> jerk;
  std::vector<std::size_t> jumps;  // samples reached by a warp, a dash or a link
  double noise = 0;                // m, as a standard deviation
  double span = 0;                 // s to either side

  double speed(std::size_t index) const { return glm::length(velocity[index]); }
  bool jumps_in(std::size_t first, std::size_t last) const;
};

// All is as seen from the player's ground, so that to stand on a ship is to stand.
class Motion {
 public:
  // The follower's first unbroken stay within `range`. It is empty if there is none. In a trace, the stays
  // between missing rows are joined, by a jump of both bodies.
  Motion(const Take& take, TickRange range, int number);

  double hz;
  double logged_interval;  // s
  BodyPath player;
  BodyPath follower;
  std::vector<double> player_facing;
  std::vector<double> follower_facing;
  std::vector<double> rise;  // m from the player's feet up to the follower's

  std::size_t size() const { return player_facing.size(); }
  std::size_t tick_of(std::size_t index) const;
  std::size_t samples_in(double seconds) const { return static_cast<std::size_t>(std::lround(seconds * hz)); }
  Vec offset(std::size_t index) const { return follower.position[index] - player.position[index]; }
  double gap(std::size_t index) const { return gap_between({}, {offset(index), rise[index]}); }
  // To the nearest point that the player has passed lately.
  double off_path(std::size_t index) const;

  // Its jumps, apart from those over missing rows.
  std::vector<std::size_t> warps() const;
  // It stood, and set off again, while the player kept going.
  std::vector<std::size_t> stop_and_go() const;
  // It turned back, which the player had not.
  std::vector<std::size_t> reversals() const;
  // It crossed to the other side of the player's line of travel.
  std::vector<std::size_t> side_changes() const;

 private:
  struct Stay {
    std::size_t first_index;
    std::size_t first_tick;
  };

  std::vector<Stay> stays_;
};

}  // namespace kite::lab
