#include "sandbox/judge/judge_window.hpp"

namespace kite::sandbox {

void JudgeWindow::open_at(const std::string& tab) {
  is_open_ = true;
  tab_to_show_ = tab;
}

void JudgeWindow::draw(Workspace& workspace, FileCommands& files) {
  if (!is_open_) return;
  const ImVec2 screen = ImGui::GetMainViewport()->Size;
  ImGui::SetNextWindowSize({px(700), px(500)}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSizeConstraints({0, 0}, screen - ImVec2(px(10), px(33)));
  ImGui::SetNextWindowPos({screen.x - px(5), px(28)}, ImGuiCond_Appearing, {1, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, colour::kPanel);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool is_drawn = ImGui::Begin(control_label("Judge").c_str(), &is_open_, ImGuiWindowFlags_NoCollapse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  const auto tab = [&](const char* label, const std::function<bool()>& draw_it) {
    if (!begin_tab(label, tab_to_show_ == label)) return;
    if (tab_to_show_ == label) tab_to_show_.clear();
    if (workspace.session.moment.preset() != nullptr) workspace.notices.attempt([&] { is_open_ &= !draw_it(); });
    ImGui::EndTabItem();
  };
  if (is_drawn && ImGui::BeginTabBar("studies")) {
    tab("Check", [&] {
      draw_own_checks(workspace.project, workspace.cast, workspace.party.number());
      return draw_check_grid(workspace, files.browser, checked_step_);
    });
    tab("Fit", [&] { return draw_fit(workspace, files, fit_); });
    tab("Hunt", [&] { return draw_hunt(workspace, files.browser, hunt_); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void show_run(Workspace& workspace, lab::Take take, const lab::Failure* failure,
              const std::vector<std::size_t>& members) {
  Session& session = workspace.session;
  // Under its members' own numbers, the run shows their names, and an edit reaches the right one.
  const std::vector<int> numbers = workspace.project->party.cast(KITE_MAX_FOLLOWERS);
  const auto number_of = [&](int follower) {
    const auto place = static_cast<std::size_t>(follower);
    return numbers.at(place < members.size() ? members[place] : place);
  };
  for (lab::Command& command : take.commands) {
    std::visit(
        [&](auto& action) {
          if constexpr (requires { action.follower; })
            action.follower = action.follower == lab::kEveryFollower ? action.follower : number_of(action.follower);
        },
        command.action);
  }
  take = lab::simulate_again(take);
  if (failure != nullptr) take.marks = {{failure->tick, failure->in_english()}};
  session.show(session.library.keep_from_elsewhere(std::move(take), false, true));
  if (failure == nullptr) return;
  session.transport.pause_at(failure->tick);
  session.selection.member = number_of(failure->follower);
  workspace.notices.tell(Notice::Kind::kWarning, failure->what());
}

}  // namespace kite::sandbox
