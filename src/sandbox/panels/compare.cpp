// A/B: pinning presets as ghosts, the article's four comparisons, and how each differs.
#include <fmt/format.h>

#include "sandbox/language/language.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/rival_style.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

std::string value_text(const Parameter& which, double value) {
  if (!which.choices.empty()) return tr(which.format(value).c_str());
  return fmt::format("{:.3g}", value);
}

// Each value of `other` that differs, beside the one on show.
void draw_differences(const Preset& shown, const Preset& other, ImU32 ink) {
  const std::vector<Setting> changed = differences(shown, other);
  if (changed.empty()) return wrapped_text("The same values as on show.", colour::kMuted);
  if (!ImGui::BeginTable("differences", 3, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("label", ImGuiTableColumnFlags_WidthStretch);
  for (const char* column : {"other", "shown"}) ImGui::TableSetupColumn(column, ImGuiTableColumnFlags_WidthFixed);
  for (const Setting& setting : changed) {
    const Parameter& which = parameter(setting.key);
    ImGui::TableNextColumn();
    text(which.info.label, colour::kMuted);
    mark_item("difference in " + which.key);
    ImGui::TableNextColumn();
    text(value_text(which, setting.value), ink);
    ImGui::TableNextColumn();
    text("/  " + value_text(which, shown[which]) + ' ' + which.info.unit);
    tooltip("The value on show.");
  }
  ImGui::EndTable();
}

void draw_pin_buttons(Workspace& workspace, FileCommands& files) {
  Comparison& comparison = workspace.session.comparison;
  const Moment& moment = workspace.session.moment;
  const std::string label =
      moment.setup().presets.size() > 1 ? tr("The party") : workspace.shelf.preset_name(*moment.preset());
  ImGui::BeginDisabled(comparison.ghosts().size() == kMostGhosts);
  if (button("Pin these", "Keep the values on show as a ghost, and tune on against it."))
    workspace.notices.attempt([&] { comparison.pin(label, moment.setup(), moment.selected()); });
  ImGui::SameLine();
  if (button("Pin...", "Run another preset behind the same player.")) ImGui::OpenPopup("pin");
  ImGui::EndDisabled();
  ImGui::SameLine();
  checkbox("Side by side", comparison.side_by_side, "A view for each, in place of one view of them all.");
  if (!ImGui::BeginPopup("pin")) return;
  if (ImGui::IsWindowAppearing())
    workspace.shelf.find_own(*workspace.project, workspace.project.path(), workspace.settings.recent_files);
  for (const ShelvedFile& file : workspace.shelf.own_presets) {
    ImGui::PushID(&file);
    if (choice(file.name, false, file.notes)) workspace.opener.pin(file.path);
    ImGui::PopID();
  }
  for (const PresetFile& file : workspace.shelf.presets) {
    if (choice(file.preset.name.c_str(), false, file.preset.notes.c_str())) workspace.opener.pin(file.path);
  }
  ImGui::Separator();
  if (choice("A file...")) files.pin();
  ImGui::EndPopup();
}

void draw_alternatives(Comparison& comparison, const Preset& shown, Notices& notices) {
  if (!ImGui::BeginTable("alternatives", 2)) return;
  for (const Alternative& alternative : kAlternatives) {
    ImGui::TableNextColumn();
    bool is_on = comparison.shows(alternative);
    if (checkbox(alternative.label, is_on, alternative.help))
      notices.attempt([&] { comparison.toggle(alternative, shown); });
  }
  ImGui::EndTable();
}

}  // namespace

void draw_compare(Workspace& workspace, FileCommands& files) {
  Session& session = workspace.session;
  if (session.moment.preset() == nullptr) return;
  const Preset shown = *session.moment.preset();
  draw_pin_buttons(workspace, files);
  draw_alternatives(session.comparison, shown, workspace.notices);
  Comparison& comparison = session.comparison;
  if (comparison.has_what_if()) {
    ImGui::Separator();
    text("Before", colour_of(std::nullopt));
    const Setup recorded = session.moment.original().setup_at(session.moment.tick());
    const auto found = recorded.presets.find(session.moment.selected());
    if (found != recorded.presets.end()) draw_differences(shown, found->second, colour_of(std::nullopt));
  }
  for (std::size_t index = 0; index < comparison.ghosts().size(); ++index) {
    const Ghost& ghost = comparison.ghosts()[index];
    ImGui::PushID(static_cast<int>(index));
    ImGui::Separator();
    const bool unpinned = button("×", "Remove this ghost.");
    ImGui::SameLine();
    text(name_of(ghost.label, ghost.colour), colour_of(ghost.colour));
    draw_differences(shown, ghost.pins.of(session.moment.selected()).over(shown), colour_of(ghost.colour));
    ImGui::PopID();
    if (unpinned) comparison.unpin(index);
  }
}

}  // namespace kite::sandbox
