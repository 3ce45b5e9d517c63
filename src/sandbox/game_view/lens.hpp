// From places in the world to places in the picture, and back.
#pragma once

#include <array>

#include "lab/camera/block.hpp"
#include "lab/camera/camera.hpp"

namespace kite::sandbox {

class Lens {
 public:
  Lens() = default;
  // `shape` is the picture's width over its height.
  Lens(const lab::CameraPose& camera, const lab::CameraRig& rig, double shape);

  lab::Vec3 eye() const { return eye_; }
  // As a SceneVertex has it.
  lab::Vec3 operator()(lab::Vec3 point) const { return along(point - eye_); }
  lab::Vec3 along(lab::Vec3 way) const { return {glm::dot(way, right_), glm::dot(way, down_), glm::dot(way, ahead_)}; }
  // The way from the eye through a spot, from -1 to 1 across and down the picture.
  lab::Vec3 ray(lab::Vec spot) const;
  // The share of the picture's width that a metre fills there.
  double scale_at(lab::Vec3 point) const;
  bool sees(lab::Vec3 centre, double radius) const;
  // Of the picture's four edges, pointing in.
  const std::array<lab::Vec3, 4>& edge_normals() const { return edge_normals_; }

 private:
  lab::Vec3 eye_{};
  lab::Vec3 right_{};
  lab::Vec3 down_{};
  lab::Vec3 ahead_{};
  std::array<lab::Vec3, 4> edge_normals_{};
};

}  // namespace kite::sandbox
