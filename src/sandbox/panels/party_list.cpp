// The top of the sidebar: the members by name, colour and state, and the selected one's character.
#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/workspace/at_stake.hpp"

namespace kite::sandbox {
namespace {

bool square_button(const char* sign, const char* name, const char* help, bool enabled) {
  ImGui::SameLine(0, px(3));
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(sign, {ImGui::GetFrameHeight(), 0});
  ImGui::EndDisabled();
  mark_item(name);
  tooltip(help);
  return pressed;
}

void draw_party_heading(Workspace& work) {
  const std::size_t size = work.session.moment.setup().presets.size();
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  heading("Party");
  ImGui::SameLine(right - label_width("Edit all") - 3 * ImGui::GetFrameHeight() - px(12));
  checkbox("Edit all", work.session.selection.edits_all,
           "On: sliders, the preset picker and Revert change the whole party. Off: only the selected follower.");
  ImGui::BeginDisabled(!work.session.moment.is_live());
  if (square_button("+", "Add a follower", "Add a copy of this follower.", size < KITE_MAX_FOLLOWERS))
    work.notices.attempt([&] { work.party.add(); });
  if (square_button("-", "Remove the follower", "Remove this follower.", size > 1)) remove_selected_member(work);
  ImGui::EndDisabled();
}

// Gives whether it was clicked.
bool draw_member_row(const lab::FollowerFrame& follower, const Cast& cast, bool is_selected) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
  ImGui::PushID(follower.follower);
  const bool clicked = ImGui::InvisibleButton("member", {std::max(1.0F, size.x), size.y});
  ImGui::PopID();
  mark_item(fmt::format("Follower {}", follower.follower + 1));
  if (is_selected || ImGui::IsItemHovered())
    list.AddRectFilled(corner, corner + size, is_selected ? faded(colour::kFill, 0.7F) : colour::kControl, px(4));
  const ImU32 ink = rgb(cast.look(follower.follower).colour);
  list.AddCircleFilled(corner + ImVec2(px(11), size.y / 2), px(5.5F), ink);
  const ImVec2 badge = badge_size(follower.why.state);
  const ImVec4 room{corner.x, corner.y, corner.x + size.x - badge.x - px(8), corner.y + size.y};
  list.AddText(nullptr, 0, corner + ImVec2(px(23), ImGui::GetStyle().FramePadding.y), ink,
               cast.name(follower.follower).c_str(), nullptr, 0, &room);
  draw_badge(list, corner + ImVec2(size.x - badge.x - px(4), (size.y - badge.y) / 2), follower.why.state);
  return clicked;
}

void draw_members(Session& session, const Cast& cast) {
  const float most_rows = ImGui::GetWindowHeight() > px(600) ? 4.5F : 2.5F;
  const lab::Frame frame = session.moment.frame();
  const float rows = std::clamp(static_cast<float>(frame.followers.size()), 1.0F, most_rows);  // 0 would fill the pane
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  ImGui::BeginChild("members", {0, rows * ImGui::GetFrameHeight()});
  for (const lab::FollowerFrame& follower : frame.followers) {
    if (draw_member_row(follower, cast, follower.follower == session.moment.selected()))
      session.selection.member = follower.follower;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void draw_preset_picker(Workspace& work, FileCommands& files) {
  const PresetDocument& character = work.party.member().character;
  const std::string name = work.shelf.preset_name(character.preset) + (character.is_modified() ? " *" : "");
  if (!begin_list("Preset", name, ImGui::GetContentRegionAvail().x - label_width("Name and look") - px(20)))
    return tooltip("The character that the selected follower plays.");
  if (ImGui::IsWindowAppearing()) work.shelf.find_own(*work.project, work.project.path(), work.settings.recent_files);
  for (const ShelvedFile& file : work.shelf.own_presets) {
    ImGui::PushID(&file);
    if (choice(file.name, false, file.notes)) work.opener.open(file.path);
    ImGui::PopID();
  }
  if (!work.shelf.own_presets.empty()) ImGui::Separator();
  for (const lab::PresetFile& file : work.shelf.presets) {
    if (choice(file.preset.name.c_str(), false, file.preset.notes.c_str())) work.opener.open(file.path);
  }
  ImGui::Separator();
  if (choice("Open a preset...")) files.open();
  ImGui::EndCombo();
}

void draw_file_buttons(Workspace& work, FileCommands& files) {
  if (!work.party.shows_own_values()) {
    if (button("Tune from these", "Make the values at the playhead your own.")) adopt_shown_values(work);
    ImGui::SameLine();
    return text("As recorded", colour::kMuted);
  }
  const bool is_project = work.keeps_a_project();
  if (button("Save", is_project ? "Save the project: the party, its contexts, the level and the checks (Ctrl+S)."
                                : "Save the preset as a file of your own (Ctrl+S)."))
    files.save();
  ImGui::SameLine();
  if (button("Export", is_project ? "Write a preset for each member in each context, for the game to load (Ctrl+E)."
                                  : "Write every value to a JSON file that the game loads (Ctrl+E)."))
    files.export_for_game();
  ImGui::SameLine();
  const std::size_t context = work.session.selection.context;
  const bool is_plain = work.project->is_plain(context);
  ImGui::BeginDisabled(differences(work.party.preset(), work.party.preset_before_changes()).empty() &&
                       !(is_plain && work.party.member().character.is_modified()));
  if (button("Revert",
             is_plain ? "Go back to the preset as it was opened or last saved." : "Drop your changes in this context."))
    revert_values(work);
  ImGui::EndDisabled();
  if (is_plain) return;
  ImGui::SameLine();
  text(tr("{} only", context_name(work.project->contexts.at(context))), colour::kAccent);
  tooltip(
      "A value that you change now holds in this context alone. Change it in the first context for it to carry into "
      "all.");
}

void draw_live_export(const LiveExport& live) {
  const ExportLink* link = live.link();
  if (link == nullptr) return;
  const std::string name = typed_name(lab::to_text(link->target.filename()));
  if (live.failure().empty()) {
    wrapped_text(tr("Changes go to {}", name), colour::kAccent);
  } else {
    wrapped_text(tr("Changes are not reaching {}", name), colour::kError);
  }
  mark_item("Live export");
  tooltip(live.failure().empty() ? lab::to_text(link->target) : live.failure());
}

}  // namespace

void draw_party(Workspace& workspace, FileCommands& files) {
  draw_party_heading(workspace);
  if (workspace.session.moment.preset() == nullptr) return;
  draw_members(workspace.session, workspace.cast);
  draw_preset_picker(workspace, files);
  ImGui::SameLine();
  if (button("Name and look", "Name this follower, and choose its figure, height and colour."))
    ImGui::OpenPopup("card");
  if (ImGui::BeginPopup("card")) {
    draw_member_card(workspace.party);
    ImGui::EndPopup();
  }
  draw_file_buttons(workspace, files);
  draw_live_export(workspace.live_export);
}

}  // namespace kite::sandbox
