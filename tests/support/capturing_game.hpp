// A game that keeps a history, at a frame rate of its own.
#pragma once

#include "lab/run/strays.hpp"
#include "support/journeys.hpp"

namespace kite::test {

// A navmesh: a hall, a ramp, a landing, and a gallery that leads back.
inline constexpr const char* kRampAndGallery =
    "v 0 0 0\nv 10 0 0\nv 10 0 -2\nv 0 0 -2\nv 16 3 0\nv 16 3 -2\nv 19 3 0\nv 19 3 -6\nv 16 3 -6\nv 16 3 -4\n"
    "v 0 3 -4\nv 0 3 -6\nf 1 2 3 4\nf 2 5 6 3\nf 5 7 8 9 10 6\nf 11 10 9 12\n";

struct Pacing {
  double hz = 60;
  double unevenness = 0;  // each frame is longer or shorter by up to this share
};

class CapturingGame {
 public:
  // The player follows `path`. With 0 `seconds` it keeps no history.
  CapturingGame(const Venue& venue, const Track& path, int party_size, Pacing pacing = {}, double seconds = 30);

  // `each_frame` is called before each step, when the pose is still its to change.
  void play_until(double end, const std::function<void(kite_player_pose&)>& each_frame = nullptr);
  void add(int seat, const Preset& preset = {});
  std::string capture() const;
  kite_world* world() const { return world_.get(); }

  kite_player_id player = 0;
  FollowerIds followers;
  double time = 0;

 private:
  kite_player_pose pose_at(double when);

  std::unique_ptr<kite_world, decltype(&kite_world_destroy)> world_;

 public:
  LevelHost host;

 private:
  Track path_;
  Pacing pacing_;
  std::size_t frames_ = 0;
};

// Any warning fails the test.
Take take_from(const std::string& capture, const std::shared_ptr<const Level>& level = nullptr);
// m between the game's followers and their redraw with nothing changed, at the worst.
double worst_stray(const Take& take);

}  // namespace kite::test
