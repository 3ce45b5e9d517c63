// A sidebar on the left, and beside it the world over the timeline.
#include <algorithm>
#include <cmath>

#include "sandbox/shell/desk.hpp"

namespace kite::sandbox {
namespace {

constexpr ImGuiWindowFlags kNoScrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float kGap = 5;

void pane(const char* name, ImVec2 size, ImGuiWindowFlags flags, const std::function<void()>& draw) {
  if (ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags)) draw();
  ImGui::EndChild();
}

void draw_tabs(Desk& desk, const ParameterRows& rows) {
  constexpr float kLeastHeight = 190;  // with less, the whole sidebar scrolls
  constexpr std::array kTabs{"Why", "Values", "Scores", "Compare", "Camera", "Marks"};
  Workspace& work = desk.workspace;
  Session& session = work.session;
  std::string& tab = desk.tabs.shown;
  tab_row(kTabs, tab);
  if (ImGui::BeginChild(tab.c_str(),
                        {0, std::max(px(kLeastHeight), ImGui::GetContentRegionAvail().y - advice_height(rows))})) {
    if (tab == "Why") draw_state_machine(session.moment, work.cast);
    if (tab == "Why") draw_reasons(session.moment, session.transport);
    if (tab == "Values") desk.parameters.draw(rows, session.moment.selected_follower());
    if (tab == "Scores") desk.scores.draw(session, work.studies.whole_grade, work.project->camera);
    if (tab == "Compare") draw_compare(work, desk.files);
    if (tab == "Camera") draw_camera_panel(work.project, session.moment, work.settings);
    if (tab == "Marks") draw_marks(session, desk.tabs);
  }
  ImGui::EndChild();
}

void draw_sidebar(Desk& desk) {
  draw_party(desk.workspace, desk.files);
  if (desk.workspace.session.moment.preset() == nullptr) return draw_marks(desk.workspace.session, desk.tabs);
  const ParameterRows rows(desk.workspace);
  ImGui::Spacing();
  draw_main_sliders(rows);
  ImGui::Spacing();
  draw_tabs(desk, rows);
  draw_advice(rows);  // last, so that a warning's coming does not move the slider under the mouse
}

void draw_timeline(Desk& desk) {
  Workspace& work = desk.workspace;
  draw_transport_bar(work.session, desk.plots.window, desk.tabs, desk.files, work.notices);
  desk.plots.draw(work.session, work.cast, work.shelf, work.project->camera, work.settings.plots);
}

// At the base scale: all that is left once the world has just over half of the window, within reason.
float usual_timeline_height(ImVec2 room) {
  const ImVec2 window = ImGui::GetMainViewport()->Size;
  const float world = 0.503F * window.x * window.y / std::max(1.0F, room.x);
  return std::clamp((room.y - world) / px(1) - kGap, 112.0F, 330.0F);
}

void close_up() { ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y); }

void draw_world_and_timeline(Desk& desk) {
  PaneSizes& panes = desk.workspace.settings.panes;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float bottom = panes.bottom > 0 ? panes.bottom : usual_timeline_height(room);
  ImGui::BeginGroup();
  pane("world", {0, std::ceil(std::max(room.y * 0.3F, room.y - px(bottom + kGap)))}, kNoScrolling,
       [&] { desk.world.draw(desk.files, desk.sharing.is_busy()); });
  close_up();
  float dragged = bottom;
  splitter("bottom", false, room.x, dragged, -1);
  if (dragged != bottom) panes.bottom = std::clamp(dragged, 40.0F, 700.0F);
  close_up();
  ImGui::PushStyleVarY(ImGuiStyleVar_WindowPadding, px(4));
  const bool is_drawn = ImGui::BeginChild("timeline", {0, 0}, ImGuiChildFlags_AlwaysUseWindowPadding, kNoScrolling);
  ImGui::PopStyleVar();
  if (is_drawn) draw_timeline(desk);
  ImGui::EndChild();
  ImGui::EndGroup();
}

}  // namespace

void draw_layout(Desk& desk) {
  Workspace& work = desk.workspace;
  if (ImGui::BeginMainMenuBar()) {
    draw_menus(desk);
    draw_toolbar(work, desk.files, desk.gamepad);
    ImGui::EndMainMenuBar();
  }
  const ImGuiViewport& viewport = *ImGui::GetMainViewport();
  ImGui::SetNextWindowPos(viewport.WorkPos);
  ImGui::SetNextWindowSize(viewport.WorkSize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(3), px(3)});
  ImGui::Begin(
      "desk", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus | kNoScrolling);
  ImGui::PopStyleVar();

  const ImVec2 room = ImGui::GetContentRegionAvail();
  float& left = work.settings.panes.left;
  left = std::clamp(left, 180.0F, 600.0F);
  pane("sidebar", {std::min(px(left), std::max(px(250), room.x * 0.28F)), 0}, 0, [&] { draw_sidebar(desk); });
  ImGui::SameLine(0, 0);
  splitter("left", true, room.y, left, 1);
  ImGui::SameLine(0, 0);
  draw_world_and_timeline(desk);
  if (!desk.sharing.is_busy()) desk.judge.draw(work, desk.files);
  draw_dialogs(work, desk.files);
  if (desk.shows_help && !desk.has_dialog()) desk.shows_help = draw_help();
  ImGui::End();
}

}  // namespace kite::sandbox
