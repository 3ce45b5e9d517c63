// Above the parameters: whose they are, and who joins or leaves.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

std::string member_label(const Workspace& workspace, int number) {
  const Session& session = workspace.session;
  const PresetDocument& document = session.stage.party().document(number);
  const lab::Preset& preset = session.is_live() ? document.preset : session.setup().presets.at(number);
  return plain_label(fmt::format("{}: {}{}", number + 1, tr(workspace.preset_name(preset)),
                                 session.is_live() && document.is_modified() ? " *" : ""));
}

void draw_member_list(Workspace& workspace) {
  Session& session = workspace.session;
  const auto& presets = session.setup().presets;
  const int shown = session.stage.selected_in(session.setup());
  ImGui::SetNextItemWidth(std::max(px(50), ImGui::GetContentRegionAvail().x - px(142)));
  if (!ImGui::BeginCombo("##member", member_label(workspace, shown).c_str(), ImGuiComboFlags_HeightLargest)) {
    mark_item("Member");
    tooltip("The follower that the panels show. You can also click one in the world.");
    return;
  }
  for (const auto& [number, preset] : presets) {
    if (ImGui::Selectable(member_label(workspace, number).c_str(), number == shown)) session.stage.selected = number;
    mark_item(fmt::format("Follower {}", number + 1));
  }
  ImGui::EndCombo();
}

bool square_button(const char* sign, const char* name, const char* help, bool enabled) {
  ImGui::SameLine(0, px(3));
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(sign, {ImGui::GetFrameHeight(), 0});
  ImGui::EndDisabled();
  mark_item(name);
  tooltip(help);
  return pressed;
}

}  // namespace

void draw_party(Desk& desk) {
  Session& session = desk.session;
  const std::size_t size = session.setup().presets.size();
  if (size == 0) return;
  draw_member_list(desk.workspace);
  ImGui::BeginDisabled(!session.is_live());
  if (square_button("+", "Add a follower", "Add a copy of this follower.", size < KITE_MAX_FOLLOWERS))
    desk.workspace.attempt([&] { session.stage.add_member(); });
  if (square_button("-", "Remove the follower", "Remove this follower.", size > 1))
    desk.workspace.remove_selected_member();
  ImGui::EndDisabled();
  ImGui::SameLine();
  checkbox("Edit all", session.stage.edits_all,
           "On: sliders, the preset picker and Revert change the whole party. Off: only this follower.");
}

}  // namespace kite::sandbox
