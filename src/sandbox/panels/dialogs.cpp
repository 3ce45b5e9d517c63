// What appears over the window: questions, help and notices.
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

void recover(Desk& desk) { desk.workspace.recover(); }

void draw_question(Desk& desk, const Question& question) {
  Workspace& workspace = desk.workspace;
  if (!begin_dialog("Unsaved work")) return;
  for (const std::string& line : kite::text::split(question.text, '\n')) text(line);
  ImGui::Spacing();
  constexpr std::array kSaves{std::pair{"Save the preset", &save_preset}, std::pair{"Save the level", &save_level},
                              std::pair{"Save the recording", &ask_to_save_recording},
                              std::pair{"Restore them", &recover}};
  const auto [save_label, save] = kSaves.at(static_cast<std::size_t>(question.about));
  const bool saved = button(save_label);
  ImGui::SameLine();
  const bool dropped = button(question.go_ahead);
  ImGui::SameLine();
  if (button(question.about == Question::About::kRecovery ? "Ask next time" : "Cancel") ||
      ImGui::IsKeyPressed(ImGuiKey_Escape) || saved || dropped) {
    workspace.question.reset();
    ImGui::CloseCurrentPopup();
  }
  if (saved) save(desk);
  if (dropped) workspace.attempt(question.action);
  ImGui::EndPopup();
}

}  // namespace

void draw_dialogs(Desk& desk) {
  Workspace& workspace = desk.workspace;
  if (desk.files.is_open()) {
    desk.files.draw(workspace.notices.empty() ? "" : workspace.notices.back().text);
  } else if (workspace.question) {
    draw_question(desk, Question(*workspace.question));
  } else if (workspace.map_choice) {
    draw_map_dialog(desk, *workspace.map_choice);
  }
  draw_help(desk);
}

void draw_notices(Desk& desk) {
  std::vector<Notice>& notices = desk.workspace.notices;
  constexpr std::array kColours{colour::kText, colour::kWarning, colour::kError};
  constexpr std::array kSeconds{4.0, 12.0, 12.0};
  const ImVec2 padding{px(10), px(5)};
  const float width = std::max(px(100), ImGui::GetWindowWidth() - px(40));
  ImVec2 corner = ImGui::GetWindowPos() + ImVec2(px(10), ImGui::GetWindowHeight() - px(30));
  for (auto notice = notices.rbegin(); notice != notices.rend(); ++notice) {
    const std::string words = tr_wrapped(notice->text, width);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, width) + padding * 2;
    const ImU32 ink = kColours.at(static_cast<std::size_t>(notice->kind));
    corner.y -= size.y + px(4);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, colour::kPanel, px(5));
    list.AddRect(corner, corner + size, faded(ink, 0.6F), px(5));
    list.AddText(nullptr, 0, corner + padding, ink, words.c_str(), nullptr, width);
    // It stays while it is being read, and goes when clicked.
    const bool hovered = ImGui::IsMouseHoveringRect(corner, corner + size);
    if (!hovered && !desk.files.is_open()) notice->age += ImGui::GetIO().DeltaTime;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) notice->age = 1e9;
  }
  std::erase_if(notices,
                [&](const Notice& notice) { return notice.age > kSeconds.at(static_cast<std::size_t>(notice.kind)); });
}

}  // namespace kite::sandbox
