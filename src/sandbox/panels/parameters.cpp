// The parameters pane: its buttons, its groups and its search.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "sandbox/panels/panels.hpp"
#include "sandbox/panels/parameter_rows.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr const char* kPlayerGroup = "Player (match your game)";

bool is_main(const Parameter& which) { return std::ranges::count(kMainKeys, which.key) > 0; }

bool begin_group(const std::string& title, std::ptrdiff_t changes = 0) {
  const bool open = ImGui::CollapsingHeader(tr_label(title).c_str());
  mark_item(title + " group");
  if (changes == 0) return open;
  const std::string note = tr(fmt::format("{} changed", changes));
  const ImVec2 corner = ImGui::GetItemRectMax() - ImGui::CalcTextSize(note.c_str()) - ImGui::GetStyle().FramePadding;
  ImGui::GetWindowDrawList()->AddText(corner, colour::kAccent, note.c_str());
  mark_item(title + " changes");
  return open;
}

void draw_groups(Desk& desk, const ShownValues& shown) {
  std::string group;
  bool open = false;
  for (const Parameter& which : parameters()) {
    if (std::exchange(group, which.group) != which.group) {
      open = begin_group(group_title(group), std::ranges::count_if(parameters(), [&](const Parameter& member) {
                           return member.group == group && !is_main(member) && is_changed(desk.session, shown, member);
                         }));
      if (open && group == "curve") {
        if (ImGui::IsItemToggledOpen()) ImGui::SetScrollHereY(0);  // the pane is short, and the curves are tall
        draw_curve_editor(desk, shown.preset);
      }
    }
    if (open && !is_main(which)) draw_parameter(desk, shown, which);
  }
}

void draw_player(Desk& desk) {
  if (!begin_group(kPlayerGroup)) return;
  for (const TuningField& field : kTuningFields) draw_player_value(desk, field);
}

// Whether every word of `search` is somewhere in `texts`, in English or as shown.
bool matches(const std::string& search, const std::string& key, std::initializer_list<std::string> texts) {
  std::string all = key;
  for (const std::string& english : texts) all += kite::text::lower_case(' ' + english + ' ' + tr(english));
  std::istringstream words(kite::text::lower_case(search));
  for (std::string word; words >> word;) {
    if (all.find(word) == std::string::npos) return false;
  }
  return true;
}

// Values found by name come before those that only mention the words in their help.
void draw_found(Desk& desk, const ShownValues& shown) {
  const std::string& search = desk.parameters.search;
  std::string section;
  const auto is_found = [&](bool by_name, const std::string& key, const std::string& group, const char* label,
                            const char* help) {
    const bool named = matches(search, key, {label});
    if (by_name ? !named : named || !matches(search, key, {label, help})) return false;
    const std::string title = by_name ? group : "Mentioned in the help of";
    if (std::exchange(section, title) != title) text(title, colour::kMuted);
    return true;
  };
  for (const bool by_name : {true, false}) {
    for (const Parameter& which : parameters()) {
      if (is_found(by_name, which.key, group_title(which.group), which.info.label, which.info.help))
        draw_parameter(desk, shown, which);
    }
    for (const TuningField& field : kTuningFields) {
      if (is_found(by_name, fmt::format("player.{}", field.key), kPlayerGroup, field.label, field.help))
        draw_player_value(desk, field);
    }
  }
  if (section.empty()) wrapped_text("No value has those words in its name or help.", colour::kMuted);
}

// On the heading's line.
void draw_search(std::string& search) {
  ImGui::SameLine(control_column());
  ImGui::SetNextItemWidth(-reset_width());
  ImGui::InputTextWithHint("##search", tr("Search").c_str(), &search, ImGuiInputTextFlags_EscapeClearsAll);
  mark_item("Search");
  tooltip("Find a value by its name, key or help.");
  if (!search.empty() && reset_button("Clear search", "Show every value again.")) search.clear();
}

void draw_description(Stage& stage) {
  if (!begin_group("Name and notes")) return;
  std::string name = stage.document().preset.name;
  std::string notes = stage.document().preset.notes;
  ImGui::SetNextItemWidth(-FLT_MIN);
  bool edited = ImGui::InputTextWithHint("##name", tr("Name").c_str(), &name);
  mark_item("name");
  edited |= ImGui::InputTextMultiline("##notes", &notes, {-FLT_MIN, px(70)}, ImGuiInputTextFlags_WordWrap);
  if (edited) stage.describe(name, notes);
}

void draw_buttons(Desk& desk) {
  if (!desk.session.shows_own_values()) {
    if (button("Tune from these", "Make the values at the playhead your own.")) desk.workspace.adopt_shown_preset();
    ImGui::SameLine();
    text("As recorded", colour::kMuted);
    return;
  }
  const PresetDocument& document = desk.session.stage.document();
  if (button("Save", document.has_own_file() ? fmt::format("Save to {} (Ctrl+S).", verbatim(to_text(document.path())))
                                             : "Save the preset as a file of your own (Ctrl+S)."))
    save_preset(desk);
  ImGui::SameLine();
  if (button("Export", "Write every value to a JSON file that the game loads (Ctrl+E).")) ask_to_export_preset(desk);
  ImGui::SameLine();
  ImGui::BeginDisabled(!document.is_modified());
  if (button("Revert", "Go back to the preset as it was opened or last saved.")) desk.workspace.revert_preset();
  ImGui::EndDisabled();
}

}  // namespace

void draw_parameters(Desk& desk) {
  heading("Parameters");
  draw_search(desk.parameters.search);
  draw_party(desk);
  draw_buttons(desk);
  const Session& session = desk.session;
  if (session.shown_preset() == nullptr) return;
  const Preset preset = *session.shown_preset();
  const Preset saved = session.stage.document().saved();
  const bool searching = !desk.parameters.search.empty();
  const ShownValues shown{preset, saved,
                          advise(preset, session.is_live() ? session.stage.own_tuning() : session.setup().tuning)};

  ImGui::Spacing();
  if (!searching) {
    for (const char* key : kMainKeys) draw_parameter(desk, shown, parameter(key));
    ImGui::Spacing();
  }

  // Warnings go last, so that one appearing does not move the slider under the mouse.
  float warnings_height = 0;
  for (const Advice& advice : shown.advice) {
    const float width = ImGui::GetContentRegionAvail().x;
    warnings_height += ImGui::CalcTextSize(tr_wrapped(advice.text, width).c_str(), nullptr, false, width).y +
                       ImGui::GetStyle().ItemSpacing.y;
  }
  ImGui::BeginChild(searching ? "found" : "groups",
                    {0, std::max(px(70), ImGui::GetContentRegionAvail().y - warnings_height)});
  if (searching) {
    draw_found(desk, shown);
  } else {
    draw_player(desk);
    draw_groups(desk, shown);
    draw_description(desk.session.stage);
  }
  ImGui::EndChild();
  for (const Advice& advice : shown.advice) {
    wrapped_text(advice.text, colour::kWarning);
    mark_item("advice on " + advice.key);
  }
}

}  // namespace kite::sandbox
