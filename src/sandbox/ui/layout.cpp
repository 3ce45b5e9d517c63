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

// So that all the tabs fit.
bool tightly(const std::function<bool()>& draw) {
  ImGui::PushStyleVarX(ImGuiStyleVar_ItemInnerSpacing, 0);
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(4));
  const bool result = draw();
  ImGui::PopStyleVar(2);
  return result;
}

void draw_inspector(Desk& desk) {
  draw_state_machine(desk);
  if (!tightly([] { return ImGui::BeginTabBar("inspector"); })) return;
  for (const auto& [label, draw] : {std::pair{"Why", &draw_reasons},
                                    {"Scores", &draw_scores},
                                    {"Compare", &draw_compare},
                                    {"Camera", &draw_camera_panel},
                                    {"Marks", &draw_marks}}) {
    if (!tightly([&, name = label] { return begin_tab(name, desk.tab_to_show == name); })) continue;
    if (desk.tab_to_show == label) desk.tab_to_show.clear();
    if (ImGui::BeginChild(label)) draw(desk);
    ImGui::EndChild();
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

void close_up() { ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y); }

void draw_top_row(Desk& desk, float height) {
  const float width = ImGui::GetContentRegionAvail().x;
  desk.settings.panes.left = std::clamp(desk.settings.panes.left, 180.0F, 600.0F);
  desk.settings.panes.right = std::clamp(desk.settings.panes.right, 180.0F, 600.0F);
  const float right = std::min(px(desk.settings.panes.right), width * 0.3F);

  pane("parameters", {std::min(px(desk.settings.panes.left), width * 0.35F), height}, 0, desk, {draw_parameters});
  ImGui::SameLine(0, 0);
  splitter("left", true, height, desk.settings.panes.left, 1);
  ImGui::SameLine(0, 0);
  pane("world", {-right - px(5), height}, kNoScrolling, desk, {draw_world});
  ImGui::SameLine(0, 0);
  splitter("right", true, height, desk.settings.panes.right, -1);
  ImGui::SameLine(0, 0);
  pane("states", {0, height}, kNoScrolling, desk, {draw_inspector});
}

}  // namespace

void draw_layout(Desk& desk) {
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
  const float bottom = desk.settings.panes.bottom > 0 ? desk.settings.panes.bottom : room.y * 0.39F / px(1);
  draw_top_row(desk, std::round(std::max(room.y * 0.3F, room.y - px(bottom + 5))));
  close_up();
  float dragged = bottom;
  splitter("bottom", false, room.x, dragged, -1);
  if (dragged != bottom) desk.settings.panes.bottom = std::clamp(dragged, 40.0F, 700.0F);
  close_up();
  pane("timeline", {0, 0}, kNoScrolling, desk, {draw_transport, draw_plots});
  draw_judge_window(desk);
  draw_dialogs(desk);
  ImGui::End();
}

}  // namespace kite::sandbox
