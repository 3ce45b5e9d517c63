// The Judge menu and window.
#include "sandbox/ui/desk.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

constexpr std::array kTabs{std::pair{"Check", &draw_check_grid}, std::pair{"Fit", &draw_fit},
                           std::pair{"Hunt", &draw_hunt}};

}  // namespace

void draw_judge_menu(Desk& desk) {
  if (menu_item("Scores")) desk.tab_to_show = "Scores";
  for (const auto& [label, tab] :
       {std::pair{"Check scenarios...", "Check"}, {"Fit to an example...", "Fit"}, {"Hunt for faults...", "Hunt"}}) {
    if (!menu_item(label)) continue;
    desk.judge.is_open = true;
    desk.judge.tab_to_show = tab;
  }
  ImGui::Separator();
  bool& shown = desk.settings.overlays.safe_ranges;
  if (menu_choice("Safe ranges on the main sliders", shown)) shown = !shown;
}

void draw_judge_window(Desk& desk) {
  JudgePane& pane = desk.judge;
  if (!pane.is_open || desk.sharing.is_busy()) return;
  const ImVec2 screen = ImGui::GetMainViewport()->Size;
  ImGui::SetNextWindowSize({std::min(screen.x, px(660)), std::min(screen.y, px(470))}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowPos({screen.x - px(5), px(28)}, ImGuiCond_FirstUseEver, {1, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, colour::kPanel);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool is_drawn = ImGui::Begin(tr_label("Judge").c_str(), &pane.is_open, ImGuiWindowFlags_NoCollapse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (is_drawn && ImGui::BeginTabBar("studies")) {
    for (const auto& [label, draw] : kTabs) {
      if (!begin_tab(label, pane.tab_to_show == label)) continue;
      if (pane.tab_to_show == label) pane.tab_to_show.clear();
      if (desk.session.shown_preset() != nullptr) desk.workspace.attempt([&, draw_tab = draw] { draw_tab(desk); });
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }
  ImGui::End();
}

bool draw_progress(double share) {
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, faded(colour::kAccent, 0.6F));
  ImGui::ProgressBar(static_cast<float>(share), {px(150), 0});
  ImGui::PopStyleColor();
  ImGui::SameLine();
  return button("Cancel");
}

}  // namespace kite::sandbox
