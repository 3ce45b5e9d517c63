#include <fmt/format.h>

#include <algorithm>

#include "lab/camera/game_camera.hpp"
#include "sandbox/camera/shoulder_view.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

std::pair<std::string, ImU32> verdict_of(const lab::Sighting& sighting) {
  const double turn = std::ceil(sighting.turn);
  if (sighting.blocks_view) return {"Blocks the view ahead", colour::kError};
  if (sighting.hidden) return {fmt::format("Hidden: turn {:.0f}°", turn), colour::kWarning};
  if (sighting.in_frame) return {"In frame", colour::kText};
  return {fmt::format("Out of frame: turn {:.0f}°", turn), colour::kMuted};
}

void draw_verdict(const Desk& desk) {
  const lab::FollowerFrame* follower = desk.selected_follower();
  if (follower == nullptr) return;
  const auto [words, ink] = verdict_of(
      lab::GameCamera(desk.session.take(), desk.settings.camera).sight(desk.session.tick(), follower->place()));
  text(words, ink);
  mark_item("Sighting");
  tooltip("What the camera makes of the selected follower, and how far it must turn to find it.");
}

void draw_slider(lab::CameraRig& rig, const lab::RigField& field) {
  const float control_at = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x * 0.42F;
  ImGui::AlignTextToFramePadding();
  text(field.label);
  tooltip(field.help);
  ImGui::SameLine(control_at);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const std::string id = std::string("camera.") + field.key;
  const std::string format = std::string(field.unit == std::string_view("°") ? "%.0f" : "%.2f ") + field.unit;
  double& value = rig.*field.member;
  const double before = value;
  ImGui::SliderScalar(("##" + id).c_str(), ImGuiDataType_Double, &value, &field.lowest, &field.highest, format.c_str(),
                      ImGuiSliderFlags_AlwaysClamp);
  if (std::isnan(value)) value = before;
  mark_item(id);
  tooltip(field.help);
}

void draw_rig(Settings& settings) {
  for (const lab::RigField& field : lab::kRigFields) draw_slider(settings.camera, field);
  checkbox(
      "Steer by the camera", settings.steers_by_camera,
      "Forward is the way that the camera looks, rather than up the map. The camera then turns only when you turn it.");
  if (settings.camera != lab::CameraRig() && button("Reset the camera")) settings.camera = {};
}

}  // namespace

void draw_camera_panel(Desk& desk) {
  // The picture keeps its shape, and stays in sight while the sliders under it scroll.
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float height = std::floor(std::max(1.0F, std::min(room.x / 2, room.y * 0.62F)));
  const ImVec2 size{2 * height, height};
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor((room.x - size.x) / 2));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  mark_item("Shoulder view");
  draw_shoulder_view(desk, corner, size);
  tooltip("What the player would see. Z and X, or the right stick, turn the camera.");
  draw_verdict(desk);
  if (ImGui::BeginChild("rig")) draw_rig(desk.settings);
  ImGui::EndChild();
}

}  // namespace kite::sandbox
