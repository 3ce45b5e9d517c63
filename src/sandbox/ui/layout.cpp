#include "sandbox/ui/layout.hpp"

#include <algorithm>
#include <cmath>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

constexpr ImGuiWindowFlags kNoScrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void pane(const char* name, ImVec2 size, ImGuiWindowFlags flags, Desk& desk,
          std::initializer_list<void (*)(Desk&)> panels) {
  if (ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags)) {
    for (const auto draw : panels) draw(desk);
  }
  ImGui::EndChild();
}

void close_up() { ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y); }

}  // namespace

void Layout::draw_top_row(Desk& desk, float height) {
  const float width = ImGui::GetContentRegionAvail().x;
  left_ = std::clamp(left_, 180.0F, 600.0F);
  right_ = std::clamp(right_, 180.0F, 600.0F);
  const float right = std::min(px(right_), width * 0.3F);

  pane("parameters", {std::min(px(left_), width * 0.35F), height}, 0, desk, {draw_parameters});
  ImGui::SameLine(0, 0);
  splitter("left", true, height, left_, 1);
  ImGui::SameLine(0, 0);
  pane("world", {-right - px(5), height}, kNoScrolling, desk, {draw_world});
  ImGui::SameLine(0, 0);
  splitter("right", true, height, right_, -1);
  ImGui::SameLine(0, 0);
  pane("states", {0, height}, kNoScrolling, desk, {draw_state_machine, draw_reasons});
}

void Layout::draw(Desk& desk) {
  if (ImGui::BeginMainMenuBar()) {
    draw_menus(desk);
    draw_toolbar(desk);
    ImGui::EndMainMenuBar();
  }
  const ImGuiViewport& viewport = *ImGui::GetMainViewport();
  ImGui::SetNextWindowPos(viewport.WorkPos);
  ImGui::SetNextWindowSize(viewport.WorkSize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(5), px(5)});
  ImGui::Begin(
      "desk", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus | kNoScrolling);
  ImGui::PopStyleVar();

  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float bottom = bottom_ > 0 ? bottom_ : room.y * 0.38F / px(1);
  draw_top_row(desk, std::round(std::max(room.y * 0.3F, room.y - px(bottom + 5))));
  close_up();
  float dragged = bottom;
  splitter("bottom", false, room.x, dragged, -1);
  if (dragged != bottom) bottom_ = std::clamp(dragged, 40.0F, 700.0F);
  close_up();
  pane("timeline", {0, 0}, kNoScrolling, desk, {draw_transport, draw_plots});
  draw_dialogs(desk);
  ImGui::End();
}

}  // namespace kite::sandbox
