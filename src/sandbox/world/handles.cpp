#include "sandbox/world/handles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kRingGripAt = -35;  // degrees, just above the ring's label

struct Handle {
  const char* key;
  const char* name;
  ImU32 ink;
  Vec centre;
  double radius;  // m from the centre to the grip
  double bearing;
  double side;  // KITE_SIDE_* for an edge of the fan; 0 for a ring

  bool is_ring() const { return side == 0; }
  Vec grip() const { return centre + direction(bearing) * radius; }
  std::string landmark() const { return std::string(key) + (side < 0 ? ".right_handle" : ".handle"); }
};

// The selected follower's, less those that are switched off, have no effect, or are too small to aim at.
std::vector<Handle> handles_on(const Canvas& canvas, const Scene& scene) {
  const FollowerFrame* follower = scene.selected();
  const Preset* preset = scene.moment.preset();
  if (follower == nullptr || preset == nullptr || canvas.length(follower->why.max_distance) < px(40)) return {};
  const kite_explanation& why = follower->why;
  std::vector<Handle> handles;
  if (scene.overlays.rings) {
    const Vec player = scene.frame.player.position;
    // The grips are a little apart, so that either can be taken when Min meets Max.
    const bool close = canvas.length(why.max_distance - why.min_distance) < px(14);
    handles.push_back(
        {"distance.min", "Min", state_colour(KITE_STATE_SETTLE), player, why.min_distance, kRingGripAt, 0});
    handles.push_back({"distance.max", "Max", state_colour(KITE_STATE_CATCH_UP), player, why.max_distance,
                       close ? -kRingGripAt : kRingGripAt, 0});
  }
  if (!scene.overlays.fan || !follower->follows() || preset->get("style.route") != 0) return handles;

  const SlotCurves curves(*preset);
  const auto add_edges = [&](const char* key, const char* name, double urgency) {
    const SlotCurves::Slot slot = curves.at(urgency);
    // Beyond the slot, and so clear of the follower and its label.
    const double radius = slot.distance + preset->get("distance.body_radius") + px(28) / canvas.pixels_per_metre();
    for (const double side : {KITE_SIDE_LEFT, KITE_SIDE_RIGHT}) {
      handles.push_back(
          {key, name, colour::kSlot, to_vec(why.fan_origin), radius, why.fan_heading + 180 - side * slot.angle, side});
    }
  };
  add_edges("fan.rest_angle", "Rest angle", 0);
  if (preset->get("style.slot") == 0) add_edges("fan.run_angle", "Run angle", 1);
  return handles;
}

// The nearest grip, or else a ring's line. Both give way to a follower, so that it can be clicked.
const Handle* pointed_at(const std::vector<Handle>& handles, const Scene& scene, const Canvas& canvas) {
  const Vec point = canvas.ground_at(ImGui::GetIO().MousePos);
  if (follower_at(scene, canvas, point) != nullptr) return nullptr;
  const Handle* nearest = nullptr;
  float least = px(9);
  for (const Handle& handle : handles) {
    const float miss = canvas.length(glm::length(handle.grip() - point));
    if (miss < least) nearest = &handle;
    least = std::min(least, miss);
  }
  if (nearest != nullptr) return nearest;
  least = px(4);
  for (const Handle& handle : handles) {
    const float miss = std::abs(canvas.length(glm::length(point - handle.centre) - handle.radius));
    if (!handle.is_ring() || miss >= least) continue;
    nearest = &handle;
    least = miss;
  }
  return nearest;
}

Grab grab_of(const Handle& handle, const Preset& preset, const Canvas& canvas) {
  const double value = preset.get(handle.key);
  // A back row's ring is a fixed depth beyond the preset's Max, until that would make it more than twice as large.
  const bool doubled = handle.is_ring() && std::abs(handle.radius - 2 * value) < 1e-3;
  return {handle.key,
          value,
          ImGui::GetIO().MousePos,
          canvas.pixels_per_metre() * (doubled ? 2 : 1),
          canvas.at(handle.centre),
          handle.side};
}

double dragged_value(const Grab& grab, ImVec2 mouse) {
  const Vec from(grab.mouse.x - grab.centre.x, grab.centre.y - grab.mouse.y);
  const Vec to(mouse.x - grab.centre.x, grab.centre.y - mouse.y);
  if (grab.side != 0) return std::round(grab.value - grab.side * wrap_degrees(lab::heading(to) - lab::heading(from)));
  return std::round(100 * (grab.value + (glm::length(to) - glm::length(from)) / grab.scale)) / 100;
}

void draw_handle(const Canvas& canvas, const Handle& handle, bool lit) {
  const ImVec2 grip = canvas.at(handle.grip());
  if (!handle.is_ring()) {
    canvas.line(handle.centre + direction(handle.bearing) * std::min(0.4, handle.radius), handle.grip(),
                faded(handle.ink, lit ? 0.9F : 0.14F), lit ? 1.5F : 1);
  } else if (lit) {
    canvas.ring(handle.centre, handle.radius, handle.ink, 2);
  }
  canvas.list.AddCircleFilled(grip, px(lit ? 6 : 4.5F), lit ? colour::kText : faded(handle.ink, 0.85F));
  canvas.list.AddCircleFilled(grip, px(2.8F), colour::kGround);
  landmarks()[handle.landmark()] = {grip.x - px(4), grip.y - px(4), grip.x + px(4), grip.y + px(4)};
}

void draw_handle_label(const Canvas& canvas, const Handle& handle, double value) {
  std::string words = fmt::format("{} {}", tr(handle.name), with_unit(parameter(handle.key), value));
  if (std::string_view(handle.key) == "distance.max" && handle.radius > value + 0.05)
    words += '\n' + tr("{:.1f} m for this follower", handle.radius);
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const ImVec2 padding(px(6), px(3));
  ImVec2 corner = ImGui::GetIO().MousePos + ImVec2(px(16), -size.y - px(10));
  corner.x = std::min(corner.x, canvas.corner.x + canvas.size.x - size.x - 2 * padding.x);
  corner.y = std::max(corner.y, canvas.corner.y + 2 * padding.y);
  canvas.list.AddRectFilled(corner - padding, corner + size + padding, faded(colour::kControl, 0.95F), px(4));
  canvas.list.AddText(corner, colour::kText, words.c_str());
}

}  // namespace

bool Handles::drag(const Canvas& canvas, const Scene& scene, const Tuner& tuner) {
  const ImGuiIO& io = ImGui::GetIO();
  const Preset* preset = scene.moment.preset();
  if (preset == nullptr || !ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) grab_ = {};
  pointed_ = grab_.key;
  if (preset == nullptr) return false;

  if (!grab_.key.empty()) {
    const Parameter& which = parameter(grab_.key);
    const double value = within_limits(*preset, which, dragged_value(grab_, io.MousePos));
    const bool moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    if (moved && value != (*preset)[which]) tuner.set({which.key, value});
  } else if (ImGui::IsItemClicked() || (ImGui::IsItemHovered() && !ImGui::IsAnyMouseDown())) {
    const std::vector<Handle> handles = handles_on(canvas, scene);
    if (const Handle* handle = pointed_at(handles, scene, canvas)) {
      pointed_ = handle->key;
      if (ImGui::IsItemClicked()) grab_ = grab_of(*handle, *preset, canvas);
    }
  }
  if (!pointed_.empty()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return !grab_.key.empty();
}

void Handles::reserve_in(Labels& labels, const Canvas& canvas, const Scene& scene) {
  const ImVec2 reach{px(5), px(5)};
  for (const Handle& handle : handles_on(canvas, scene))
    labels.keep_clear(canvas.at(handle.grip()) - reach, canvas.at(handle.grip()) + reach);
}

void Handles::draw(const Canvas& canvas, const Scene& scene) const {
  const std::vector<Handle> handles = handles_on(canvas, scene);
  for (const Handle& handle : handles) draw_handle(canvas, handle, handle.key == pointed_);
  const auto lit = std::ranges::find(handles, pointed_, &Handle::key);
  if (lit != handles.end()) draw_handle_label(canvas, *lit, scene.moment.preset()->get(pointed_));
}

}  // namespace kite::sandbox
