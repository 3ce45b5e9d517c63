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
void draw_scene(const Canvas& canvas, const Desk& desk);
// Another version, in a view of its own.
void draw_scene_of(const Canvas& canvas, const Desk& desk, const Rival& rival);

// The nearest that a click on this point would select, or null.
const lab::FollowerFrame* follower_at(const Desk& desk, const Canvas& canvas, lab::Vec point);

// level_scene.cpp: the level, and how a follower finds its way through it.
void draw_level(const Canvas& canvas, const Desk& desk, const SharedLevel& shared);
void fill_polygons(const Canvas& canvas, const std::vector<lab::Polygon>& polygons, ImU32 ink);
void draw_spawn(const Canvas& canvas, lab::Vec position, double facing, ImU32 ink);
void draw_walkable_ground(const Canvas& canvas, const Desk& desk);
void draw_route(const Canvas& canvas, const lab::FollowerFrame& follower);
void draw_spots(const Canvas& canvas, const kite_explanation& why);

// storeys_scene.cpp: meshes, and what moves in a level. The storey shown is the player's, or the one being edited.
// From 1 on that storey, down to the little that is left of what lies above or below it.
float visibility(const Desk& desk, double height);
void draw_mesh(const Canvas& canvas, const Desk& desk, const SharedLevel& level);
void draw_moving_parts(const Canvas& canvas, const Desk& desk, const lab::Level& level);

// orders_scene.cpp
void draw_order(const Canvas& canvas, const Desk& desk, const lab::FollowerFrame& follower);
void draw_gaze(const Canvas& canvas, const lab::FollowerFrame& follower, double radius, ImU32 ink);
void draw_prediction(const Canvas& canvas, const Desk& desk, const lab::FollowerFrame& follower);
void draw_speech(const Canvas& canvas, const Desk& desk, const lab::FollowerFrame& follower);
// On a right-click on the item that was last added.
void offer_orders(Desk& desk, const Canvas& canvas);

// handles.cpp: Min, Max and the fan's edges. Gives whether one has the mouse, which goes to the item last added.
bool drag_handles(Desk& desk, const Canvas& canvas);
void draw_handles(const Canvas& canvas, const Desk& desk);

// camera/camera_cone.cpp
void draw_camera_cone(const Canvas& canvas, const Desk& desk);

// editor_view.cpp: the level editor. The mouse goes to the item that was last added.
void handle_editor_mouse(Desk& desk, const Canvas& canvas);
void draw_editor(Desk& desk, const Canvas& canvas);

// editor_tools.cpp
void draw_editor_tools(Desk& desk, const Canvas& canvas);
const char* editor_hint(const LevelEditor& editor);

}  // namespace kite::sandbox
