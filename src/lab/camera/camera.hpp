// A game's camera: its rig, and where that would put it with no walls about. docs/camera.md has the definitions.
#pragma once

#include <array>

#include "lab/io/number_field.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

inline constexpr double kAimHeight = 1.9;  // m above the player's feet: what the camera looks at, and pulls in to

struct CameraRig {
  double distance = 3;         // m behind the player
  double offset = 0.6;         // m to their right
  double field_of_view = 80;   // degrees, from side to side
  double lag = 0.15;           // s
  double height = kAimHeight;  // m above their feet
  bool is_fixed = false;       // it always looks north-east, and cuts walls away instead of pulling in
  bool operator==(const CameraRig&) const = default;

  // Degrees that it looks down.
  double pitch() const { return heading({distance, height - kAimHeight}); }
};

using RigField = NumberField<CameraRig>;

inline constexpr std::array kRigFields{
    RigField{"distance", "Distance", "m", "How far the camera stands behind the player.", &CameraRig::distance, 1, 30},
    RigField{"offset", "Offset", "m", "How far it stands to the player's right. Below 0 is over the left shoulder.",
             &CameraRig::offset, -2, 2},
    RigField{"field_of_view", "Field of view", "°", "From the left edge of the picture to the right.",
             &CameraRig::field_of_view, 30, 140},
    RigField{"lag", "Lag", "s", "Higher leaves the camera further behind a moving player.", &CameraRig::lag, 0, 0.5},
    RigField{"height", "Height", "m", "How far it is above the player's feet. Higher looks further down.",
             &CameraRig::height, kAimHeight, 25}};

struct NamedRig {
  const char* key;
  const char* label;
  CameraRig rig;
};

inline constexpr std::array kRigs{NamedRig{"shoulder", "Shoulder", {}},
                                  NamedRig{"far", "Far third-person", {7.5, 0, 70, 0.2, 3.9}},
                                  NamedRig{"isometric", "Isometric", {22, 0, 32, 0.25, 19, true}}};

Json rig_to_json(const CameraRig& rig);
CameraRig rig_from_json(const JsonObject& object);

struct CameraPose {
  Vec position{};
  double facing = 0;
  double height = kAimHeight;
  double pitch = 0;  // degrees down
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

// The rig behind a player who has stood at `player` for a while.
CameraPose camera_behind(const Place& player, double facing, const CameraRig& rig);
// From the take alone, so that a rig can be changed afterwards and any moment looked at.
CameraPose camera_at(const Take& take, std::size_t tick, const CameraRig& rig);
// The same for the last of `frames`, of which it needs the latest camera_memory() at most.
CameraPose camera_after(std::span<const PlayerFrame> frames, double hz, const CameraRig& rig);
std::size_t camera_memory(double hz, const CameraRig& rig);

}  // namespace kite::lab
