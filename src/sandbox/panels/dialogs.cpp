// What appears over the window: questions, and the work that killed sandboxes left.
#include <chrono>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

void draw_question(const Question& question, Notices& notices, FileCommands& files) {
  constexpr std::array kSaves{"", "Save the preset", "Save the level", "Save the recording", "Save the project"};
  if (!begin_dialog("Before going on")) return;
  for (const std::string& line : kite::text::split(question.text, '\n')) text(line);
  ImGui::Spacing();
  std::vector<Answer> answers;
  if (question.unsaved != Question::Unsaved::kNothing)
    answers.push_back(
        {kSaves.at(static_cast<std::size_t>(question.unsaved)), [&] { files.save_unsaved(question.unsaved); }});
  if (question.other) answers.push_back(*question.other);
  answers.push_back(question.go_ahead);
  answers.push_back({"Cancel", [] {}});
  const Answer* given = ImGui::IsKeyPressed(ImGuiKey_Escape) ? &answers.back() : nullptr;
  for (const Answer& answer : answers) {
    if (button(answer.label)) given = &answer;
    ImGui::SameLine();
  }
  if (given != nullptr) {
    notices.question.reset();
    ImGui::CloseCurrentPopup();
    notices.attempt(given->action);
  }
  ImGui::EndPopup();
}

std::string age_of(const LeftBehind& left) {
  using namespace std::chrono;
  const auto age = duration_cast<minutes>(std::filesystem::file_time_type::clock::now() - left.written);
  if (age < 2h) return tr("{} min ago", age.count());
  return age < 48h ? tr("{} hours ago", duration_cast<hours>(age).count())
                   : tr("{} days ago", duration_cast<days>(age).count());
}

void draw_recovery(Workspace& workspace) {
  Recovery& recovery = workspace.recovery;
  if (!begin_dialog("Unsaved work")) return;
  text("Kite did not close properly. This work was kept.");
  std::function<void()> chosen;
  if (ImGui::BeginTable("left", 4,
                        ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
    for (std::size_t index = 0; index < recovery.list().size(); ++index) {
      const LeftBehind& left = recovery.list()[index];
      ImGui::PushID(&left);
      for (const std::string& words : {typed_name(left.name), age_of(left), tr("Takes: {}", left.takes)}) {
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        text(words);
      }
      ImGui::TableNextColumn();
      if (button("Restore")) chosen = [&, index] { recovery.restore(index, workspace); };
      ImGui::SameLine();
      if (button("Discard")) chosen = [&, index] { recovery.discard(index); };
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  if (button("Later", "It stays under File > Unsaved work, and is offered at the next launch.") ||
      ImGui::IsKeyPressed(ImGuiKey_Escape))
    recovery.is_offered = false;
  if (chosen) workspace.notices.attempt(chosen);
  if (!recovery.is_offered) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void draw_loading(LevelLoader& loader) {
  if (!begin_dialog("A large level")) return;
  text(loader.stage());
  if (progress_bar(loader.share()) || ImGui::IsKeyPressed(ImGuiKey_Escape)) loader.cancel();
  ImGui::EndPopup();
}

}  // namespace

bool has_dialog(const Workspace& workspace, const FileCommands& files) {
  return files.browser.is_open() || workspace.notices.question || workspace.opener.map_choice ||
         workspace.opener.log_choice || workspace.recovery.is_offered || workspace.loader.is_busy();
}

void draw_dialogs(Workspace& workspace, FileCommands& files) {
  Notices& notices = workspace.notices;
  if (files.browser.is_open()) {
    files.browser.draw(notices.list.empty() ? "" : notices.list.back().text);
  } else if (workspace.loader.is_busy()) {
    draw_loading(workspace.loader);
  } else if (notices.question) {
    draw_question(Question(*notices.question), notices, files);
  } else if (workspace.opener.map_choice) {
    draw_map_dialog(workspace, *workspace.opener.map_choice);
  } else if (workspace.opener.log_choice) {
    draw_log_dialog(workspace.opener, *workspace.opener.log_choice, notices);
  } else if (workspace.recovery.is_offered) {
    draw_recovery(workspace);
  }
}

}  // namespace kite::sandbox
