// A game's pose, checked and taken in. It comes on every frame, so it is read where it lies and never copied.
#pragma once

#include "follow/api/boundary.hpp"

namespace kite::follow {

// A field that no flag vouches for is never read.
class PoseReader {
 public:
  // Whatever the game's struct lacks must be zero.
  explicit PoseReader(const kite_player_pose& pose) : pose_(pose) {}

  kite_status check() const {
    if (pose_.size < sizeof pose_ && lacks_a_flagged_field()) return KITE_ERROR_STRUCT_SIZE;
    const bool usable = is_usable(pose_.position) && is_usable(pose_.facing) && is_usable(pose_.height) &&
                        is_usable(pose_.ground) && (pose_.flags == 0 || are_flagged_fields_usable());
    return usable ? KITE_OK : KITE_ERROR_VALUE;
  }

  void write_to(Pose& pose) const {
    pose.position = from_c(pose_.position);
    pose.facing = pose_.facing;
    pose.height = pose_.height;
    pose.ground = from_c(pose_.ground);
    pose.teleported = has(KITE_POSE_TELEPORTED);
    pose.has_camera = has_camera();
    pose.camera_facing = has_camera() ? pose_.camera_facing : 0;
    pose.has_camera_position = has(KITE_POSE_HAS_CAMERA_POSITION);
    pose.camera_position = pose.has_camera_position ? from_c(pose_.camera_position) : kZero;
    pose.has_velocity = has(KITE_POSE_HAS_VELOCITY);
    pose.velocity = pose.has_velocity ? from_c(pose_.velocity) : kZero;
    pose.radius = has(KITE_POSE_HAS_RADIUS) ? pose_.radius : 0;
    pose.has_attention = has(KITE_POSE_HAS_ATTENTION);
    pose.attention = pose.has_attention ? from_c(pose_.attention) : kZero;
  }

  Pose read() const {
    Pose pose;
    write_to(pose);
    return pose;
  }

 private:
  bool has(uint32_t flags) const { return (pose_.flags & flags) != 0; }
  bool has_camera() const { return has(KITE_POSE_HAS_CAMERA | KITE_POSE_HAS_CAMERA_POSITION); }

  bool lacks_a_flagged_field() const {
    const auto ends_before = [&](std::size_t offset, const auto& field) { return pose_.size < offset + sizeof field; };
    return (has_camera() && ends_before(offsetof(kite_player_pose, camera_facing), pose_.camera_facing)) ||
           (has(KITE_POSE_HAS_CAMERA_POSITION) &&
            ends_before(offsetof(kite_player_pose, camera_position), pose_.camera_position)) ||
           (has(KITE_POSE_HAS_VELOCITY | KITE_POSE_HAS_RADIUS) && pose_.size < offsetof(kite_player_pose, ground)) ||
           (has(KITE_POSE_HAS_ATTENTION) && ends_before(offsetof(kite_player_pose, attention), pose_.attention));
  }

  bool are_flagged_fields_usable() const {
    return (!has_camera() || is_usable(pose_.camera_facing)) &&
           (!has(KITE_POSE_HAS_CAMERA_POSITION) || is_usable(pose_.camera_position)) &&
           (!has(KITE_POSE_HAS_VELOCITY) || is_usable(pose_.velocity)) &&
           (!has(KITE_POSE_HAS_RADIUS) || (pose_.radius >= 0.01 && pose_.radius <= 3)) &&
           (!has(KITE_POSE_HAS_ATTENTION) || is_usable(pose_.attention));
  }

  const kite_player_pose& pose_;
};

// Runs `work` on a reader of the pose, if it is sound.
template <typename Work>
kite_status with_pose(const kite_player_pose* given, const Work& work) {
  if (const kite_status status = check_struct(given); status != KITE_OK) return status;
  kite_player_pose padded;
  const bool is_whole = given->size >= sizeof padded;
  if (!is_whole) read_struct(given, padded);
  const PoseReader reader(is_whole ? *given : padded);
  const kite_status status = reader.check();
  return status == KITE_OK ? work(reader) : status;
}

}  // namespace kite::follow
