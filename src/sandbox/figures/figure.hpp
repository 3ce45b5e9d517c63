// A body in one pose, made of rounded parts.
#pragma once

#include "lab/project/look.hpp"
#include "sandbox/figures/gait.hpp"

namespace kite::sandbox {

// Two balls and the cone between them.
struct BodyPart {
  lab::Vec3 from{};
  lab::Vec3 to{};
  double from_radius = 0;
  double to_radius = 0;
  std::uint32_t colour = 0;  // 0xRRGGBB
  lab::Vec3 across{};        // a unit vector, along which it is `width` times as thick
  double width = 1;
  bool is_detail = false;  // too small to cast a shadow, or to show on a ghost
  double dome = 1;         // less presses the balls flat, down to the ends of a cylinder at 0
};

struct PosedFigure {
  std::vector<BodyPart> parts;
  lab::Vec3 hips{};
  lab::Vec3 chest{};
  lab::Vec3 head{};   // its centre
  lab::Vec3 gaze{};   // the way that the head points
  lab::Vec3 crown{};  // the top of the head
  lab::Vec extent{};  // m from the centre to its front and to its side
};

Legs legs_of(const lab::Look& look);
PosedFigure pose_figure(const lab::Look& look, const Stride& stride);

}  // namespace kite::sandbox
