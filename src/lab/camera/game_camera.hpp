// The camera among a level's walls, and what it sees there.
#pragma once

#include <map>

#include "lab/camera/scenery.hpp"
#include "lab/camera/sight.hpp"

namespace kite::lab {

// The height above which scenery and bodies are cut away, which is endless unless the rig is fixed.
double cutaway_height(const CameraRig& rig, double player_height);

// Each answer depends on the take up to that tick, and on nothing asked before. It remembers its workings, so keep one
// for a pass along the take, and make another once the take has changed.
class GameCamera {
 public:
  // Without a `level`, it uses the take's own at each tick.
  GameCamera(const Take& take, const CameraRig& rig, const std::shared_ptr<const Level>& level = nullptr);

  CameraPose pose(std::size_t tick);
  // Between ticks too.
  CameraPose pose_at(double time);
  Sighting sight(std::size_t tick, const Place& follower);
  // The same without the turn, which is most of the work.
  Sighting glance(std::size_t tick, const Place& follower);

 private:
  // From just over the player's head to where the rig would have the camera.
  struct Boom {
    Vec3 pivot{};
    Vec3 arm{};   // without the rig's offset
    Vec3 side{};  // that offset
    double facing = 0;
  };
  struct Sample {
    Boom boom;
    double best_side = 1;
    std::optional<double> length;
  };

  void use_level_at(std::size_t tick);
  bool is_near_walls(std::size_t tick) const;
  Boom boom_at(std::size_t tick) const;
  Sample& sample(std::size_t tick);
  template <typename Visit>
  void look_back(std::size_t tick, double seconds, const Visit& visit) const;
  double side_at(std::size_t tick);
  double free_length(const Boom& boom, double side, double radius) const;
  CameraPose pose_on(const Boom& boom, double side, double length) const;
  Sighting among_walls(const CameraPose& camera, const Place& player, const Place& follower) const;
  double turn_by_trial(std::size_t tick, const Place& follower);

  const Take& take_;
  CameraRig rig_;
  bool uses_takes_level_;
  std::optional<std::size_t> commands_seen_;
  std::shared_ptr<const Scenery> scenery_;
  std::map<std::size_t, Sample> samples_;  // by tick
};

}  // namespace kite::lab
