// The view from above: drawing in metres.
#pragma once

#include "sandbox/world/scene.hpp"

namespace kite::sandbox {

// Where the view from above is looking.
struct TopView {
  static constexpr double kDefaultZoom = 34;

  lab::Vec centre{};
  double zoom = kDefaultZoom;  // pixels a metre, at the base scale
  bool follows = true;
  int entries_seen = 0;   // see Stage::entries()
  lab::TickRange framed;  // the last loop that the view was fitted to
};

struct Canvas {
  ImDrawList& list;
  ImVec2 corner;
  ImVec2 size;
  const TopView& camera;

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

  // The corners of the ground in view.
  lab::Vec low() const { return ground_at(corner + ImVec2(0, size.y)); }
  lab::Vec high() const { return ground_at(corner + ImVec2(size.x, 0)); }

  void line(lab::Vec from, lab::Vec to, ImU32 colour, float thickness) const {
    list.AddLine(at(from), at(to), colour, px(thickness));
  }
  void ring(lab::Vec centre, double radius, ImU32 colour, float thickness) const {
    list.AddCircle(at(centre), length(radius), colour, 72, px(thickness));
  }
};

// scene.cpp: the ground, the bodies and every overlay.
void draw_scene(const Canvas& canvas, const Scene& scene, Labels& labels, Foresight& foresight);
// The nearest that a click on this point would select, or null.
const lab::FollowerFrame* follower_at(const Scene& scene, const Canvas& canvas, lab::Vec point);

// level_scene.cpp: the level, and how a follower finds its way through it.
void draw_level(const Canvas& canvas, const Scene& scene);
void fill_polygons(const Canvas& canvas, const std::vector<lab::Polygon>& polygons, ImU32 ink);
void draw_spawn(const Canvas& canvas, lab::Vec position, double facing, ImU32 ink);
void draw_walkable_ground(const Canvas& canvas, const Scene& scene);
void draw_route(const Canvas& canvas, const lab::FollowerFrame& follower);
void draw_spots(const Canvas& canvas, const kite_explanation& why);

// storeys_scene.cpp: meshes, and what moves in a level. The storey shown is the player's, or the one being edited.
// From 1 on that storey, down to the little that is left of what lies above or below it.
float visibility(const Scene& scene, double height);
void draw_mesh(const Canvas& canvas, const Scene& scene, const SharedLevel& level);
void draw_moving_parts(const Canvas& canvas, const Scene& scene, const lab::Level& level);

// orders_scene.cpp
void draw_order(const Canvas& canvas, const Scene& scene, const lab::FollowerFrame& follower);
void draw_gaze(const Canvas& canvas, const lab::FollowerFrame& follower, double radius, ImU32 ink);
void draw_prediction(const Canvas& canvas, const Scene& scene, const lab::FollowerFrame& follower,
                     Foresight& foresight);

// camera_cone.cpp
void draw_camera_cone(const Canvas& canvas, const Scene& scene);

}  // namespace kite::sandbox
