// Drawing in metres.
#pragma once

#include "sandbox/ui/desk.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

struct Canvas {
  ImDrawList& list;
  ImVec2 corner;
  ImVec2 size;
  const Camera& camera;

  double pixels_per_metre() const { return camera.zoom * px(1); }
  float length(double metres) const { return static_cast<float>(metres * pixels_per_metre()); }

  // Relative to the camera first, so that floats lose nothing far from the origin.
  ImVec2 at(lab::Vec point) const {
    return corner + size * 0.5F + ImVec2(length(point.x - camera.centre.x), -length(point.y - camera.centre.y));
  }

  lab::Vec ground_at(ImVec2 pixel) const {
    const ImVec2 offset = pixel - corner - size * 0.5F;
    return camera.centre + lab::Vec(offset.x, -offset.y) / pixels_per_metre();
  }

  void line(lab::Vec from, lab::Vec to, ImU32 colour, float thickness) const {
    list.AddLine(at(from), at(to), colour, px(thickness));
  }
  void ring(lab::Vec centre, double radius, ImU32 colour, float thickness) const {
    list.AddCircle(at(centre), length(radius), colour, 72, px(thickness));
  }
};

// scene.cpp: the ground, the bodies and every overlay.
void draw_scene(const Canvas& canvas, const Desk& desk);

}  // namespace kite::sandbox
