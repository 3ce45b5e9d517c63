// An over-the-shoulder camera, and what it sees of a follower.
#pragma once

#include "lab/io/json.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

struct CameraRig {
  double distance = 3;        // m behind the player
  double offset = 0.6;        // m to their right
  double field_of_view = 80;  // degrees, from side to side
  double lag = 0.15;          // s
  bool operator==(const CameraRig&) const = default;
};

Json rig_to_json(const CameraRig& rig);
CameraRig rig_from_json(const JsonObject& object);

struct CameraPose {
  Vec position{};
  double facing = 0;
};

struct Sighting {
  bool in_frame = false;
  bool blocks_view = false;  // of what lies ahead of the player
  bool hidden = false;       // behind the player
  double turn = 0;           // degrees that the camera must turn to find it
};

// From the take alone, so that a rig can be changed afterwards and any moment looked at.
CameraPose camera_at(const Take& take, std::size_t tick, const CameraRig& rig);
Sighting sight(const CameraPose& camera, const CameraRig& rig, Vec player, Vec follower);

}  // namespace kite::lab
