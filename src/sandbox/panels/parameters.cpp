// Every parameter, from the library's one table, and the player's own movement.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "lab/preset/advice.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr std::array kMainKeys{"timing.reaction_delay", "distance.min", "distance.max", "fan.rest_angle",
                               "fan.run_angle"};

// What the rows show: the live values, or those recorded at the playhead.
struct Shown {
  const Preset& preset;
  std::vector<Advice> advice;
};

bool is_main(const Parameter& which) { return std::ranges::count(kMainKeys, which.key) > 0; }

void begin_row(const std::string& label, ImU32 label_colour, const std::string& help) {
  const float control_at = ImGui::GetCursorPosX() + std::min(px(124), ImGui::GetContentRegionAvail().x * 0.5F);
  ImGui::AlignTextToFramePadding();
  text(label, label_colour);
  tooltip(help);
  ImGui::SameLine(control_at);
  ImGui::SetNextItemWidth(-FLT_MIN);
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
  } else if (ImGui::BeginCombo(("##" + which.key).c_str(), which.format(value).c_str())) {
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      if (ImGui::Selectable(which.choices[index].c_str())) value = static_cast<double>(index);
    }
    ImGui::EndCombo();
  }
  mark_item(which.key);
  return value != before;
}

void draw_parameter(Desk& desk, const Shown& shown, const Parameter& which) {
  Stage& stage = desk.session.stage;
  const bool held = desk.session.is_live() && stage.script_sets(which.key);
  const bool warned = std::ranges::count(shown.advice, which.key, &Advice::key) > 0;
  const bool changed = shown.preset[which] != stage.document().saved()[which];
  const std::string help = fmt::format("{}{}\n\n{}, {} by default.{}",
                                       held ? "This scenario sets its own value; yours comes back afterwards.\n\n" : "",
                                       which.info.help, which.key, which.format(which.info.default_value),
                                       which.choices.empty() ? " Ctrl+click to type a value." : "");
  begin_row(which.info.label, warned || held ? colour::kWarning : (changed ? colour::kAccent : colour::kText), help);

  double value = shown.preset[which];
  ImGui::BeginDisabled(!desk.session.is_live());
  const bool edited = edit(which, value);
  ImGui::EndDisabled();
  // A drag stops where Min meets Max. A typed value is refused instead, with a message.
  const bool dragged = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (dragged && which.key == "distance.min") value = std::min(value, shown.preset.get("distance.max"));
  if (dragged && which.key == "distance.max") value = std::max(value, shown.preset.get("distance.min"));
  tooltip(help);
  if (!edited || value == shown.preset[which]) return;
  // A drag through a range of refused values leaves one message, not one for each.
  std::erase_if(desk.workspace.notices, [&](const Notice& notice) {
    return notice.kind == Notice::Kind::kError && notice.text.find(which.key) != std::string::npos;
  });
  desk.workspace.attempt([&] { stage.set_value({which.key, value}); });
}

bool begin_group(const std::string& title) {
  const bool open = ImGui::CollapsingHeader(title.c_str());
  mark_item(title + " group");
  return open;
}

void draw_groups(Desk& desk, const Shown& shown) {
  std::string group;
  bool open = false;
  for (const Parameter& which : parameters()) {
    if (std::exchange(group, which.group) != which.group) open = begin_group(group_title(group));
    if (open && !is_main(which)) draw_parameter(desk, shown, which);
  }
}

void draw_player(Desk& desk) {
  if (!begin_group("Player (match your game)")) return;
  Stage& stage = desk.session.stage;
  PlayerTuning tuning = desk.session.is_live() ? stage.own_tuning() : desk.session.setup().tuning;
  ImGui::BeginDisabled(!desk.session.is_live());
  for (const TuningField& field : kTuningFields) {
    double& value = tuning.*field.member;
    begin_row(field.label, colour::kText, field.help);
    const bool edited = slide(fmt::format("player.{}", field.key), value, field.lowest, field.slider_high, field.unit);
    tooltip(field.help);
    if (!edited) continue;
    if (value >= field.lowest && value <= field.highest) {
      stage.set_tuning(tuning);
    } else {
      desk.workspace.tell(Notice::Kind::kError, fmt::format("{} is {}; it should be from {} to {} {}", field.label,
                                                            value, field.lowest, field.highest, field.unit));
    }
  }
  ImGui::EndDisabled();
}

void draw_description(Stage& stage) {
  if (!begin_group("Name and notes")) return;
  std::string name = stage.document().preset.name;
  std::string notes = stage.document().preset.notes;
  ImGui::SetNextItemWidth(-FLT_MIN);
  bool edited = ImGui::InputTextWithHint("##name", "Name", &name);
  mark_item("name");
  edited |= ImGui::InputTextMultiline("##notes", &notes, {-FLT_MIN, px(70)}, ImGuiInputTextFlags_WordWrap);
  if (edited) stage.describe(name, notes);
}

void draw_buttons(Desk& desk) {
  if (!desk.session.is_live()) {
    wrapped_text("The values at the playhead.", colour::kMuted);
    if (button("Tune from these", "Go back to driving, with the values at the playhead."))
      desk.workspace.adopt_shown_preset();
    return;
  }
  const PresetDocument& document = desk.session.stage.document();
  if (button("Save", document.has_own_file() ? "Save to " + to_text(document.path()) + " (Ctrl+S)."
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
  draw_party(desk);
  draw_buttons(desk);
  const Session& session = desk.session;
  if (session.shown_preset() == nullptr) return;
  const Preset preset = *session.shown_preset();
  const Shown shown{preset, advise(preset, session.is_live() ? session.stage.own_tuning() : session.setup().tuning)};

  ImGui::Spacing();
  for (const char* key : kMainKeys) draw_parameter(desk, shown, parameter(key));
  ImGui::Spacing();

  // Warnings go last, so that one appearing does not move the slider under the mouse.
  float warnings_height = 0;
  for (const Advice& advice : shown.advice) {
    warnings_height += ImGui::CalcTextSize(advice.text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y +
                       ImGui::GetStyle().ItemSpacing.y;
  }
  ImGui::BeginChild("groups", {0, std::max(px(70), ImGui::GetContentRegionAvail().y - warnings_height)});
  draw_player(desk);
  draw_groups(desk, shown);
  draw_description(desk.session.stage);
  ImGui::EndChild();
  for (const Advice& advice : shown.advice) {
    wrapped_text(advice.text, colour::kWarning);
    mark_item("advice on " + advice.key);
  }
}

}  // namespace kite::sandbox
