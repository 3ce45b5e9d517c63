// Players who walk, run, turn and stop, worked out beforehand so that every contender follows the same ones.
#pragma once

#include <memory>
#include <vector>

#include "lab/level/level.hpp"
#include "lab/limits.hpp"
#include "lab/shapes/plane.hpp"
#include "lab/take/take.hpp"

namespace kite::bench {

using lab::Vec;

inline constexpr double kTick = 1 / lab::kDefaultHz;
inline constexpr std::size_t kPartySize = 4;
inline constexpr double kBodyRadius = 0.3;  // m

struct Pose {
  Vec position;
  double facing;
};

struct Scene {
  std::shared_ptr<const lab::Level> level;
  lab::navigation::Box ground;
  std::vector<std::vector<Pose>> poses;  // by tick, then by player
  double dt = kTick;                     // s from one tick to the next
  bool shares_ground = false;            // players walk through one another

  std::size_t players() const { return poses.front().size(); }
};

// On open ground each player keeps to a field of their own. In a level they all roam it.
Scene make_scene(const lab::Level& level, std::size_t players, double seconds);

// The same moves at half the frame rate.
Scene at_half_rate(const Scene& scene);
// The same moves, after which everybody stands for `seconds`.
Scene with_a_rest(Scene scene, double seconds);

// The first player and their party on open ground, as the sandbox would record them.
lab::Take record(const Scene& scene);

// Followers, a party for each player.
class Contender {
 public:
  virtual ~Contender() = default;

  // All that a game does in a frame: gives the poses, steps, and reads where everybody is into `positions`.
  virtual void step(std::size_t tick) = 0;

  std::vector<Vec> positions;
};

}  // namespace kite::bench
