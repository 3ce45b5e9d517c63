#include "sandbox/tuning/parameters.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "sandbox/tuning/curve_editor.hpp"
#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr const char* kPlayerGroup = "Player (match your game)";

bool is_main(const Parameter& which) { return std::ranges::count(kMainKeys, which.key) > 0; }

bool begin_group(const char* title, std::ptrdiff_t changes = 0) {
  const bool open = ImGui::CollapsingHeader(control_label(title).c_str());
  mark_item(std::string(title) + " group");
  if (changes == 0) return open;
  const std::string note = tr("{} changed", changes);
  const ImVec2 corner = ImGui::GetItemRectMax() - ImGui::CalcTextSize(note.c_str()) - ImGui::GetStyle().FramePadding;
  ImGui::GetWindowDrawList()->AddText(corner, colour::kAccent, note.c_str());
  mark_item(std::string(title) + " changes");
  return open;
}

void draw_player(const ParameterRows& rows) {
  if (!begin_group(kPlayerGroup)) return;
  for (const TuningField& field : kTuningFields) rows.draw(field);
}

// Whether every word of `search` is somewhere in `texts`, in English or as shown.
bool matches(const std::string& search, const std::string& key, std::initializer_list<const char*> texts) {
  std::string all = key;
  for (const char* english : texts) all += kite::text::lower_case(fmt::format(" {} {}", english, tr(english)));
  std::istringstream words(kite::text::lower_case(search));
  for (std::string word; words >> word;) {
    if (all.find(word) == std::string::npos) return false;
  }
  return true;
}

// Values found by name come before those that only mention the words in their help.
void draw_found(const ParameterRows& rows, const std::string& search) {
  std::string section;
  const auto is_found = [&](bool by_name, const std::string& key, const std::string& group, const char* label,
                            const char* help) {
    const bool named = matches(search, key, {label});
    if (by_name ? !named : named || !matches(search, key, {label, help})) return false;
    const std::string title = by_name ? group : "Mentioned in the help of";
    if (std::exchange(section, title) != title) text(title.c_str(), colour::kMuted);
    return true;
  };
  for (const bool by_name : {true, false}) {
    for (const Parameter& which : parameters()) {
      if (is_found(by_name, which.key, group_title(which.group), which.info.label, which.info.help)) rows.draw(which);
    }
    for (const TuningField& field : kTuningFields) {
      if (is_found(by_name, fmt::format("player.{}", field.key), kPlayerGroup, field.label, field.help))
        rows.draw(field);
    }
  }
  if (section.empty()) wrapped_text("No value has those words in its name or help.", colour::kMuted);
}

void draw_search(std::string& search) {
  ImGui::SetNextItemWidth(-reset_width());
  ImGui::InputTextWithHint("##search", tr("Search").c_str(), &search, ImGuiInputTextFlags_EscapeClearsAll);
  mark_item("Search");
  tooltip("Find a value by its name, key or help.");
  if (!search.empty() && reset_button("Clear search", "Show every value again.")) search.clear();
}

void draw_description(PartyEditor& party) {
  if (!begin_group("Preset's name and notes")) return;
  std::string name = party.member().character.preset.name;
  std::string notes = party.member().character.preset.notes;
  ImGui::SetNextItemWidth(-FLT_MIN);
  bool edited = ImGui::InputTextWithHint("##name", tr("Name").c_str(), &name);
  mark_item("name");
  edited |= ImGui::InputTextMultiline("##notes", &notes, {-FLT_MIN, px(70)}, ImGuiInputTextFlags_WordWrap);
  if (edited) party.describe_character(name, notes);
}

}  // namespace

void ParameterList::draw_groups(const ParameterRows& rows, const FollowerFrame* follower) {
  std::string group;
  bool open = false;
  for (const Parameter& which : parameters()) {
    if (std::exchange(group, which.group) != which.group) {
      open = begin_group(group_title(group).c_str(), std::ranges::count_if(parameters(), [&](const Parameter& member) {
                           return member.group == group && !is_main(member) && rows.is_changed(member);
                         }));
      if (open && group == "curve") {
        if (ImGui::IsItemToggledOpen()) ImGui::SetScrollHereY(0);  // the pane is short, and the curves are tall
        draw_curve_editor(rows.tuner, point_, rows.preset, follower);
      }
    }
    if (open && !is_main(which)) rows.draw(which);
  }
}

void ParameterList::draw(const ParameterRows& rows, const FollowerFrame* follower) {
  draw_search(search_);
  ImGui::BeginChild(search_.empty() ? "groups" : "found");
  if (search_.empty()) {
    draw_player(rows);
    draw_groups(rows, follower);
    draw_description(rows.tuner.party);
  } else {
    draw_found(rows, search_);
  }
  ImGui::EndChild();
}

void draw_main_sliders(const ParameterRows& rows) {
  ImGui::PushID("main");
  for (const char* key : kMainKeys) rows.draw(parameter(key));
  ImGui::PopID();
}

float advice_height(const ParameterRows& rows) {
  const float width = ImGui::GetContentRegionAvail().x;
  float height = 0;
  for (const Advice& advice : rows.advice) {
    height += ImGui::CalcTextSize(wrapped_lines(advice.text, width).c_str(), nullptr, false, width).y +
              ImGui::GetStyle().ItemSpacing.y;
  }
  return height;
}

void draw_advice(const ParameterRows& rows) {
  for (const Advice& advice : rows.advice) {
    wrapped_text(advice.text, colour::kWarning);
    mark_item("advice on " + advice.key);
  }
}

}  // namespace kite::sandbox
