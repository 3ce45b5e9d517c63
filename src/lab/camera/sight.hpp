// What a camera sees of a follower, with the player's body alone in the way.
#pragma once

#include "lab/camera/camera.hpp"

namespace kite::lab {

inline constexpr double kLaneLength = 6;    // m ahead of the player that they want to see
inline constexpr double kBodyMiddle = 0.9;  // m above a follower's feet

struct Sighting {
  bool in_frame = false;     // its middle is within the field of view, hidden or not
  bool blocks_view = false;  // in frame, and covering the player or the lane ahead of them
  bool hidden = false;       // in frame, with its middle behind the player's body, or a wall
  double turn = 0;           // degrees round the player that bring it in frame and not hidden; 180 if none does

  bool is_seen() const { return in_frame && !hidden; }
};

// It leaves out the turn. `lane` is in metres.
Sighting sight(const CameraPose& camera, const CameraRig& rig, const Place& player, const Place& follower,
               double lane = kLaneLength);
// For a level camera that cannot see a follower on the player's floor.
double turn_to_find(const CameraPose& camera, const CameraRig& rig, Vec player, Vec follower);

}  // namespace kite::lab
