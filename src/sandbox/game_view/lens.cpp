#include "sandbox/game_view/lens.hpp"

#include <algorithm>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace kite::sandbox {

using lab::Vec3;

// The camera aims over the player's head. The picture is shifted, rather than the camera tilted, to bring their body
// to the middle, so that upright lines stay upright for a level camera and its frame has the edges that are measured.
Lens::Lens(const lab::CameraPose& camera, const lab::CameraRig& rig, double shape)
    : eye_(camera.position, camera.height) {
  constexpr double kCentreHeight = 0.95;  // m above the player's feet
  constexpr double kMostShift = 0.7;      // of half the picture's height
  const lab::Vec level = lab::direction(camera.facing);
  const lab::Vec tilt = lab::direction(camera.pitch);
  const double zoom = 1 / std::tan(lab::radians(rig.field_of_view / 2));
  const lab::Vec centre = lab::rotated({rig.distance, kCentreHeight - rig.height}, camera.pitch);
  const double shift = std::min(-centre.y / centre.x * zoom * shape, kMostShift);
  ahead_ = {level * tilt.x, -tilt.y};
  right_ = Vec3(level.y, -level.x, 0) * zoom;
  down_ = Vec3(level * -tilt.y, -tilt.x) * (zoom * shape) - ahead_ * shift;
  edge_normals_ = {glm::normalize(ahead_ + right_), glm::normalize(ahead_ - right_), glm::normalize(ahead_ + down_),
                   glm::normalize(ahead_ - down_)};
}

Vec3 Lens::ray(lab::Vec spot) const {
  return glm::normalize(Vec3(spot, 1) * glm::inverse(glm::dmat3(right_, down_, ahead_)));
}

double Lens::scale_at(Vec3 point) const {
  return glm::length(right_) / 2 / std::max(glm::dot(point - eye_, ahead_), 0.3);
}

bool Lens::sees(Vec3 centre, double radius) const {
  return std::ranges::all_of(edge_normals_, [&](Vec3 normal) { return glm::dot(centre - eye_, normal) > -radius; });
}

}  // namespace kite::sandbox
