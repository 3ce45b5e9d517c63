// An over-the-shoulder camera, and what it sees of a follower. All is measured on the ground plane, and walls play no
// part, so that positions alone are enough. docs/camera.md has the definitions.
#pragma once

#include <array>

#include "lab/io/number_field.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

struct CameraRig {
  double distance = 3;        // m behind the player
  double offset = 0.6;        // m to their right
  double field_of_view = 80;  // degrees, from side to side
  double lag = 0.15;          // s
  bool operator==(const CameraRig&) const = default;
};

using RigField = NumberField<CameraRig>;

inline constexpr std::array kRigFields{
    RigField{"distance", "Distance", "m", "How far the camera stands behind the player.", &CameraRig::distance, 1, 10},
    RigField{"offset", "Offset", "m", "How far it stands to the player's right. Below 0 is over the left shoulder.",
             &CameraRig::offset, -2, 2},
    RigField{"field_of_view", "Field of view", "°", "From the left edge of the picture to the right.",
             &CameraRig::field_of_view, 30, 140},
    RigField{"lag", "Lag", "s", "Higher leaves the camera further behind a moving player.", &CameraRig::lag, 0, 0.5}};

Json rig_to_json(const CameraRig& rig);
CameraRig rig_from_json(const JsonObject& object);

struct CameraPose {
  Vec position{};
  double facing = 0;
};

// Turns places on the ground into the camera's terms: x is the depth ahead of it, and y is to its left.
class CameraSpace {
 public:
  explicit CameraSpace(const CameraPose& camera) : origin_(camera.position), ahead_(direction(camera.facing)) {}

  Vec operator()(Vec point) const {
    const Vec offset = point - origin_;
    return {glm::dot(offset, ahead_), ahead_.x * offset.y - ahead_.y * offset.x};
  }

 private:
  Vec origin_;
  Vec ahead_;
};

struct Sighting {
  bool in_frame = false;     // its centre is within the field of view, hidden or not
  bool blocks_view = false;  // in frame, and covering the player or the lane ahead of them
  bool hidden = false;       // in frame, with its centre behind the player's body
  double turn = 0;           // degrees round the player that bring it in frame and not hidden; 180 if none does
};

// The rig behind a player who has stood at `player` for a while.
CameraPose camera_behind(Vec player, double facing, const CameraRig& rig);
// From the take alone, so that a rig can be changed afterwards and any moment looked at.
CameraPose camera_at(const Take& take, std::size_t tick, const CameraRig& rig);
// The same for the last of `frames`, of which it needs the latest camera_memory() at most.
CameraPose camera_after(std::span<const PlayerFrame> frames, double hz, const CameraRig& rig);
std::size_t camera_memory(double hz, const CameraRig& rig);
Sighting sight(const CameraPose& camera, const CameraRig& rig, Vec player, Vec follower);

}  // namespace kite::lab
