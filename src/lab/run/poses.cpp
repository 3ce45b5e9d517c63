#include "lab/run/poses.hpp"

#include <algorithm>

#include "lab/camera/camera.hpp"

namespace kite::lab {

Poses::Poses(const Take& take, std::size_t tick) : hz_(take.hz) {
  for (std::size_t then = tick - std::min(tick, camera_memory(hz_, {})); then <= tick; ++then)
    add(take.frame(then).player);
}

void Poses::add(const PlayerFrame& player) {
  const auto needed = static_cast<std::ptrdiff_t>(camera_memory(hz_, {}));
  if (std::ssize(recent_) > 2 * needed) recent_.erase(recent_.begin(), recent_.end() - needed);
  recent_.push_back(player);
}

kite_player_pose Poses::latest() const {
  const PlayerFrame& player = recent_.back();
  const CameraPose camera = camera_after(recent_, hz_, {});
  // Warps keep out of the view of a camera that somebody turns. Without one, they go by the player's facing.
  const std::uint32_t flags = std::uint32_t{KITE_POSE_HAS_CAMERA_POSITION} |
                              (player.teleported ? std::uint32_t{KITE_POSE_TELEPORTED} : 0U) |
                              (player.has_camera ? std::uint32_t{KITE_POSE_HAS_CAMERA} : 0U);
  return {sizeof(kite_player_pose),
          flags,
          {player.position.x, player.position.y},
          player.facing,
          player.has_camera ? player.camera_facing : camera.facing,
          {camera.position.x, camera.position.y},
          player.height,
          {},
          0,
          player.ground,
          {}};
}

}  // namespace kite::lab
