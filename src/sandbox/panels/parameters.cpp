// Every parameter, from the library's one table, and the player's own movement.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "lab/preset/advice.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr const char* kPlayerGroup = "Player (match your game)";

// What the rows show: the designer's values, or those recorded at the playhead.
struct Shown {
  const Preset& preset;
  const Preset& saved;
  std::vector<Advice> advice;
};

bool is_main(const Parameter& which) { return std::ranges::count(kMainKeys, which.key) > 0; }

bool is_held(const Session& session, const Parameter& which) {
  return session.shows_own_values() && session.stage.script_sets(which.key);
}

bool is_changed(const Session& session, const Shown& shown, const Parameter& which) {
  return session.shows_own_values() && !is_held(session, which) && shown.preset[which] != shown.saved[which];
}

// Every row keeps room for the reset button, so that its appearing does not move the slider under the mouse.
float reset_width() { return px(18); }

void begin_row(const std::string& label, ImU32 label_colour, const std::string& help) {
  const float control_at = ImGui::GetCursorPosX() + std::min(px(124), ImGui::GetContentRegionAvail().x * 0.5F);
  ImGui::AlignTextToFramePadding();
  text(label, label_colour);
  tooltip(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(control_at);
  ImGui::SetNextItemWidth(-reset_width());
}

// An arrow that curls back, beside the last item.
bool reset_button(const std::string& name, const std::string& help) {
  ImGui::SameLine(0, 0);
  const bool pressed = ImGui::InvisibleButton(name.c_str(), {reset_width(), ImGui::GetFrameHeight()});
  mark_item(name);
  const ImU32 ink = ImGui::IsItemHovered() ? colour::kText : colour::kAccent;
  const ImVec2 centre = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F + ImVec2(px(2), px(0.5F));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PathArcTo(centre, px(4.8F), -2.2F, 2.7F, 16);
  list.PathStroke(ink, 0, px(1.6F));
  list.AddTriangleFilled(centre + ImVec2(px(-6), px(-7)), centre + ImVec2(px(-0.5F), px(-1.5F)),
                         centre + ImVec2(px(-6), px(-1.5F)), ink);
  tooltip(help);
  return pressed;
}

// Gives true when a value is ready: on every move of a drag, but for a typed one only once it is entered.
bool slide(const std::string& id, double& value, double low, double high, std::string_view unit) {
  const char* digits = high - low > 60 ? "%.0f" : (high - low > 0.3 ? "%.2f" : "%.3f");
  const std::string format = fmt::format("{}{}{}", digits, unit.empty() || unit.starts_with("°") ? "" : " ", unit);
  const bool changed =
      ImGui::SliderScalar(("##" + id).c_str(), ImGuiDataType_Double, &value, &low, &high, format.c_str());
  mark_item(id);

  // Typing "12" passes through "1", which must not be applied, or refused, on the way.
  static std::pair<std::string, double> typed;
  const bool typing = ImGui::IsItemActive() && ImGui::GetIO().WantTextInput;
  if (typing && changed) typed = {id, value};
  if (typing) return false;
  if (typed.first != id) return changed;
  if (!changed) value = typed.second;
  typed = {};
  return true;
}

bool edit(const Parameter& which, double& value) {
  const kite_param_info& info = which.info;
  if (info.kind == KITE_PARAM_NUMBER) return slide(which.key, value, info.slider_low, info.slider_high, info.unit);
  const double before = value;
  if (info.kind == KITE_PARAM_SWITCH) {
    bool on = value != 0;
    ImGui::Checkbox(("##" + which.key).c_str(), &on);
    value = on ? 1 : 0;
  } else if (ImGui::BeginCombo(("##" + which.key).c_str(), tr(which.format(value)).c_str())) {
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      if (choice(which.choices[index])) value = static_cast<double>(index);
    }
    ImGui::EndCombo();
  }
  mark_item(which.key);
  return value != before;
}

std::string help_for(const Parameter& which, bool held) {
  return fmt::format(
      "{}{}\n\n{}\n{}", held ? "This scenario sets its own value; yours comes back afterwards.\n\n" : "",
      which.info.help,
      fmt::format("{}, {} by default.", verbatim(which.key), with_unit(which, which.info.default_value)),
      which.choices.empty() ? "Ctrl+click to type a value. Right-click to reset." : "Right-click to reset.");
}

// For the last item.
void draw_reset_menu(Desk& desk, const Shown& shown, const Parameter& which) {
  if (!ImGui::BeginPopupContextItem(("menu." + which.key).c_str())) return;
  for (const auto& [label, value] :
       {std::pair{"Reset to saved", shown.saved[which]}, {"Reset to default", which.info.default_value}}) {
    if (menu_item(label, with_unit(which, value).c_str(), value != shown.preset[which]))
      change_value(desk, {which.key, value});
  }
  ImGui::EndPopup();
}

void draw_parameter(Desk& desk, const Shown& shown, const Parameter& which) {
  const bool held = is_held(desk.session, which);
  const bool warned = std::ranges::count(shown.advice, which.key, &Advice::key) > 0;
  const bool changed = is_changed(desk.session, shown, which);
  const std::string help = help_for(which, held);
  ImGui::BeginGroup();
  begin_row(which.info.label, warned || held ? colour::kWarning : (changed ? colour::kAccent : colour::kText), help);

  double value = shown.preset[which];
  const bool edited = edit(which, value);
  // A typed value is refused instead, with a message.
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left))
    value = within_limits(shown.preset, which, value);
  const std::string breaks = draw_safe_range(
      desk, desk.session.shows_own_values() ? desk.session.stage.document().preset : shown.preset, which);
  tooltip(breaks.empty() ? help : breaks);
  ImGui::EndGroup();
  draw_reset_menu(desk, shown, which);
  if (edited && value != shown.preset[which]) change_value(desk, {which.key, value});

  const double saved = shown.saved[which];
  if (changed &&
      reset_button("reset " + which.key, fmt::format("Go back to the saved value, {}.", with_unit(which, saved))))
    change_value(desk, {which.key, saved});
}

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

void draw_groups(Desk& desk, const Shown& shown) {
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

// The player's path is what a what-if keeps, so this can be changed only live.
void draw_player_value(Desk& desk, const TuningField& field) {
  Stage& stage = desk.session.stage;
  PlayerTuning tuning = desk.session.is_live() ? stage.own_tuning() : desk.session.setup().tuning;
  double& value = tuning.*field.member;
  ImGui::BeginDisabled(!desk.session.is_live());
  begin_row(field.label, colour::kText, field.help);
  const bool edited = slide(fmt::format("player.{}", field.key), value, field.lowest, field.slider_high, field.unit);
  tooltip(field.help);
  ImGui::EndDisabled();
  if (!edited) return;
  if (value >= field.lowest && value <= field.highest) {
    stage.set_tuning(tuning);
  } else {
    desk.workspace.tell(Notice::Kind::kError, fmt::format("{} is {}; it should be from {} to {} {}", field.label, value,
                                                          field.lowest, field.highest, field.unit));
  }
}

void draw_player(Desk& desk) {
  if (!begin_group(kPlayerGroup)) return;
  for (const TuningField& field : kTuningFields) draw_player_value(desk, field);
}

std::string lowered(std::string words) {
  for (char& letter : words) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return words;
}

// Whether every word of `search` is somewhere in `texts`, in English or as shown.
bool matches(const std::string& search, const std::string& key, std::initializer_list<std::string> texts) {
  std::string all = key;
  for (const std::string& english : texts) all += lowered(' ' + english + ' ' + tr(english));
  std::istringstream words(lowered(search));
  for (std::string word; words >> word;) {
    if (all.find(word) == std::string::npos) return false;
  }
  return true;
}

// Values found by name come before those that only mention the words in their help.
void draw_found(Desk& desk, const Shown& shown) {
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
  ImGui::SameLine(ImGui::GetCursorPosX() + std::min(px(124), ImGui::GetContentRegionAvail().x * 0.5F));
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

void change_value(Desk& desk, const Setting& setting) {
  // A drag through a range of refused values leaves one message, not one for each.
  std::erase_if(desk.workspace.notices, [&](const Notice& notice) {
    return notice.kind == Notice::Kind::kError && notice.text.find(setting.key) != std::string::npos;
  });
  desk.workspace.attempt([&] { desk.session.set_values({setting}); });
}

double within_limits(const Preset& preset, const Parameter& which, double value) {
  if (which.key == "distance.min") value = std::min(value, preset.get("distance.max"));
  if (which.key == "distance.max")
    value = std::clamp(value, preset.get("distance.min"), preset.get("recover.distance"));
  if (which.key == "recover.distance") value = std::max(value, preset.get("distance.max"));
  return std::clamp(value, which.info.lowest, which.info.highest);
}

std::string with_unit(const Parameter& which, double value) {
  const std::string_view unit = which.info.unit;
  return fmt::format("{}{}{}", which.format(value), unit.empty() || unit.starts_with("°") ? "" : " ", unit);
}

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
  const Shown shown{preset, saved,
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
