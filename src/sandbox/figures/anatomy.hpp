// What the biped and the quadruped share.
#pragma once

#include "sandbox/figures/figure.hpp"

namespace kite::sandbox {

// A part of the body's own directions.
struct Bearing {
  explicit Bearing(double facing) : ahead(lab::direction(facing), 0), left(-ahead.y, ahead.x, 0) {}

  lab::Vec3 ahead;
  lab::Vec3 left;
  lab::Vec3 up{0, 0, 1};

  lab::Vec3 operator()(double forward, double leftward, double upward) const {
    return ahead * forward + left * leftward + up * upward;
  }
  // Tipped so that `up` moves by `lean` for each metre of its height.
  Bearing leaning(lab::Vec lean) const;
};

// Into the acceleration, as far as keeps a body from falling over, up to a limit. It is a tangent.
lab::Vec lean_of(const Stride& stride);
// The joint between two bones, bent towards `bend`. They straighten and stretch if the ends are too far apart.
lab::Vec3 joint_between(lab::Vec3 root, lab::Vec3 tip, double upper, double lower, lab::Vec3 bend);
// A foot in the air is drawn in to where its leg reaches. One on the ground stays put, unless the body has been
// carried right away from it, as on a link.
lab::Vec3 within_reach(lab::Vec3 root, lab::Vec3 tip, double reach, const Foot& foot);
// m that the hips sink to follow the feet down stairs.
double sinking_of(const Stride& stride, double leg_length);
std::uint32_t mixed_colour(std::uint32_t from, std::uint32_t to, double share);

Legs biped_legs(double height);
Legs quadruped_legs(double height);
PosedFigure pose_biped(const lab::Look& look, const Stride& stride);
PosedFigure pose_quadruped(const lab::Look& look, const Stride& stride);

}  // namespace kite::sandbox
