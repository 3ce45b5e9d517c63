#include "sandbox/figures/anatomy.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/figures/cadence.hpp"

namespace kite::sandbox {

using lab::Vec;
using lab::Vec3;

Bearing Bearing::leaning(Vec lean) const {
  Bearing tipped = *this;
  tipped.up = glm::normalize(up + Vec3(lean, 0));
  tipped.left = glm::normalize(glm::cross(tipped.up, ahead));
  tipped.ahead = glm::cross(tipped.left, tipped.up);
  return tipped;
}

Vec lean_of(const Stride& stride) {
  constexpr double kMost = 0.42;
  const Vec upright = stride.acceleration / kGravity;
  return upright / std::hypot(1.0, glm::length(upright) / kMost);
}

Vec3 joint_between(Vec3 root, Vec3 tip, double upper, double lower, Vec3 bend) {
  const double span = std::max(glm::distance(root, tip), 1e-6);
  if (span >= upper + lower) return glm::mix(root, tip, upper / (upper + lower));
  const Vec3 way = (tip - root) / span;
  const double along = std::clamp((span * span + upper * upper - lower * lower) / (2 * span), -upper, upper);
  const Vec3 out = bend - way * glm::dot(bend, way);
  return root + way * along + out * (std::sqrt(upper * upper - along * along) / std::max(glm::length(out), 1e-6));
}

Vec3 within_reach(Vec3 root, Vec3 tip, double reach, const Foot& foot) {
  constexpr double kMostStretch = 1.3;
  const double span = glm::distance(root, tip);
  if (span <= reach) return tip;
  const double stretched = std::min(span, kMostStretch * reach);
  return glm::mix(root, tip, std::lerp(stretched, reach, glm::smoothstep(0.0, 0.06 * reach, foot.lift)) / span);
}

double sinking_of(const Stride& stride, double leg_length) {
  double deepest = 0;
  for (const Foot& foot : stride.feet) deepest = std::max(deepest, stride.body.place.height - foot.sole.z);
  return std::min(0.75 * deepest, 0.25 * leg_length);
}

std::uint32_t mixed_colour(std::uint32_t from, std::uint32_t to, double share) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double channel =
        std::lerp(static_cast<double>(from >> shift & 0xFFU), static_cast<double>(to >> shift & 0xFFU), share);
    mixed |= static_cast<std::uint32_t>(channel) << shift;
  }
  return mixed;
}

Legs legs_of(const lab::Look& look) {
  return look.figure == lab::Figure::kBiped ? biped_legs(look.height) : quadruped_legs(look.height);
}

PosedFigure pose_figure(const lab::Look& look, const Stride& stride) {
  return look.figure == lab::Figure::kBiped ? pose_biped(look, stride) : pose_quadruped(look, stride);
}

}  // namespace kite::sandbox
