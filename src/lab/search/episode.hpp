// The random runs that a hunt tries.
#pragma once

#include "lab/player/script.hpp"

namespace kite::lab {

inline constexpr double kGrain = 0.05;  // s: steps last whole numbers of this, so that a find reads easily

struct Episode {
  Script script;
  std::shared_ptr<const Level> level;
  std::vector<TimedOrder> orders{};
};

class Episodes {
 public:
  // The levels are taken in turn. With none: open ground, the shipped levels, and corners and gaps that are built to
  // suit a follower of that radius. Each episode ends with a stand of `last_stand` seconds.
  Episodes(std::vector<std::shared_ptr<const Level>> levels, const PlayerTuning& tuning, double body_radius,
           double last_stand);

  Episode make(std::uint64_t seed, std::size_t index) const;

 private:
  Episode make_unordered(std::uint64_t seed, std::size_t index) const;

  std::vector<std::shared_ptr<const Level>> levels_;  // null for one to be built
  PlayerTuning tuning_;
  double body_radius_;
  double last_stand_;
};

}  // namespace kite::lab
