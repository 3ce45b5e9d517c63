// The world's pane: the camera, the mouse, and the words laid over the scene.
#include <fmt/format.h>

#include <algorithm>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

void follow_player(Camera& camera, const Canvas& canvas, lab::Vec player) {
  constexpr double kLag = 0.12;  // s; a little, so that starts and stops can be felt
  const lab::Vec offset = player - camera.centre;
  const bool out_of_sight = canvas.length(glm::length(offset)) > std::max(canvas.size.x, canvas.size.y) * 0.6F;
  camera.centre += offset * (out_of_sight ? 1 : 1 - std::exp(-ImGui::GetIO().DeltaTime / kLag));
}

void handle_mouse(Desk& desk, const Canvas& canvas) {
  const ImGuiIO& io = ImGui::GetIO();
  Camera& camera = desk.camera;
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(
      "ground", canvas.size,
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  mark_item("World");
  const lab::Vec pointed = canvas.ground_at(io.MousePos);
  if (desk.is_editing()) handle_editor_mouse(desk, canvas);
  if (!desk.is_editing() && desk.overlays.handles && drag_handles(desk, canvas)) return;
  const bool dragging = (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !desk.editor.is_pressed()) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (ImGui::IsItemActive() && dragging) {
    camera.follows = false;
    camera.centre += canvas.ground_at(io.MousePos - io.MouseDelta) - pointed;
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    camera.zoom = std::clamp(camera.zoom * std::pow(1.15, io.MouseWheel), 1.0, 300.0);
    if (!camera.follows) camera.centre += pointed - canvas.ground_at(io.MousePos);
  }
  if (!ImGui::IsItemClicked() || desk.editor.is_pressed()) return;
  double nearest = std::max(0.45, px(8) / canvas.pixels_per_metre());
  for (const lab::FollowerFrame& follower : desk.frame.followers) {
    const double gap = glm::length(follower.position() - pointed);
    if (gap < nearest) desk.session.stage.selected = follower.follower;
    nearest = std::min(nearest, gap);
  }
}

std::pair<std::string, ImU32> status_of(const Session& session) {
  const std::string& title = session.take().title;
  const std::string paused = session.paused ? " (paused)" : "";
  if (session.is_replaying()) {
    return {fmt::format("Replay of {}{}{}", title.empty() ? "your recording" : title,
                        session.has_unsaved_recording() ? ", not yet saved" : "", paused),
            colour::kWarning};
  }
  if (!session.is_live()) return {"Looking back" + paused, colour::kWarning};
  if (session.is_recording()) return {"Recording" + paused, colour::kError};
  if (session.tour_place() > 0)
    return {fmt::format("Tour {} of {}: {}{}", session.tour_place(), session.tour_length(), title, paused),
            colour::kText};
  return {(session.stage.is_scripted() ? title : "You drive") + paused, colour::kText};
}

const char* hint_for(const Session& session) {
  if (!session.is_live()) return "P plays or pauses  ·  drag in the plots to seek  ·  W A S D goes back to driving";
  if (session.tour_place() > 0)
    return "Press W A S D, or move a stick, to take over  ·  N skips ahead  ·  F1 lists the controls";
  if (session.stage.is_scripted()) return "Press W A S D, or move a stick, to take over  ·  F1 lists the controls";
  return "W A S D walk  ·  Shift run  ·  F sprint  ·  Space dash  ·  Q E turn  ·  R record  ·  F1 more";
}

void draw_words(const Canvas& canvas, const Desk& desk) {
  const Session& session = desk.session;
  const auto [status, ink] = status_of(session);
  ImGui::SetCursorScreenPos(canvas.corner + ImVec2(px(12), px(7)));
  ImGui::BeginGroup();
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 1.2F);
  text(status, ink);
  ImGui::PopFont();
  const std::string caption = desk.is_editing() ? "" : session.setup().caption;  // the tools are in its place
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size = ImGui::CalcTextSize(caption.c_str(), nullptr, false, canvas.size.x - px(24));
  if (!caption.empty())
    canvas.list.AddRectFilled(at - ImVec2(px(4), 0), at + size + ImVec2(px(4), px(1)), faded(colour::kGround, 0.85F),
                              px(4));
  canvas.list.AddText(nullptr, 0, at, colour::kSlot, caption.c_str(), nullptr, canvas.size.x - px(24));
  ImGui::EndGroup();
  // Backed, since walls may lie under it.
  canvas.list.AddRectFilled(canvas.corner + ImVec2(0, canvas.size.y - px(28)), canvas.corner + canvas.size,
                            faded(colour::kGround, 0.8F));
  canvas.list.AddText(canvas.corner + ImVec2(px(12), canvas.size.y - px(24)), colour::kMuted,
                      desk.is_editing() ? editor_hint(desk.editor) : hint_for(session));
}

void draw_view_buttons(Desk& desk, const Canvas& canvas) {
  ImGui::SetCursorScreenPos(canvas.corner + ImVec2(canvas.size.x - px(252), px(7)));
  ImGui::Checkbox("Follow", &desk.camera.follows);
  mark_item("Follow the player");
  tooltip("Keep the player in the middle (C). Drag to pan, and scroll to zoom.");
  ImGui::SameLine();
  if (button(desk.is_editing() ? "End editing" : "Edit level", "Draw walls, hazards and bystanders (L)."))
    toggle_editor(desk);
  ImGui::SameLine();
  if (button("Overlays")) ImGui::OpenPopup("overlays");
  if (ImGui::BeginPopup("overlays")) {
    draw_overlay_switches(desk.overlays);
    ImGui::EndPopup();
  }
}

}  // namespace

void draw_world(Desk& desk) {
  const Canvas canvas{*ImGui::GetWindowDrawList(), ImGui::GetWindowPos(), ImGui::GetWindowSize(), desk.camera};
  canvas.list.AddRectFilled(canvas.corner, canvas.corner + canvas.size, colour::kGround, px(6));
  ImGui::SetCursorScreenPos(canvas.corner);
  desk.editor.work_on(desk.session.stage.level().level());
  if (!desk.is_editing()) desk.editor.cancel();
  handle_mouse(desk, canvas);
  // A level's spawn may be far from where the view was left.
  if (desk.session.is_live() && desk.session.stage.entries() != desk.camera.entries_seen) {
    desk.camera = {desk.frame.player.position, desk.camera.zoom, true, desk.session.stage.entries()};
  }
  if (desk.camera.follows) follow_player(desk.camera, canvas, desk.frame.player.position);
  draw_scene(canvas, desk);
  if (desk.is_editing()) draw_editor(desk, canvas);
  if (!desk.is_editing() && desk.overlays.handles) draw_handles(canvas, desk);
  draw_words(canvas, desk);
  draw_view_buttons(desk, canvas);
  draw_notices(desk);
}

}  // namespace kite::sandbox
