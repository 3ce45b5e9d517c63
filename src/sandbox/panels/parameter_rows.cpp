#include "sandbox/panels/parameter_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

bool is_held(const Session& session, const Parameter& which) {
  return session.shows_own_values() && session.stage.script_sets(which.key);
}

void begin_row(const std::string& label, ImU32 label_colour, const std::string& help) {
  const float control_at = control_column();
  ImGui::AlignTextToFramePadding();
  text(label, label_colour);
  tooltip(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(control_at);
  ImGui::SetNextItemWidth(-reset_width());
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
void draw_reset_menu(Desk& desk, const ShownValues& shown, const Parameter& which) {
  if (!ImGui::BeginPopupContextItem(("menu." + which.key).c_str())) return;
  for (const auto& [label, value] :
       {std::pair{"Reset to saved", shown.saved[which]}, {"Reset to default", which.info.default_value}}) {
    if (menu_item(label, with_unit(which, value).c_str(), value != shown.preset[which]))
      change_value(desk, {which.key, value});
  }
  ImGui::EndPopup();
}

}  // namespace

float control_column() { return ImGui::GetCursorPosX() + std::min(px(124), ImGui::GetContentRegionAvail().x * 0.5F); }

float reset_width() { return px(18); }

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

bool is_changed(const Session& session, const ShownValues& shown, const Parameter& which) {
  return session.shows_own_values() && !is_held(session, which) && shown.preset[which] != shown.saved[which];
}

void draw_parameter(Desk& desk, const ShownValues& shown, const Parameter& which) {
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

}  // namespace kite::sandbox
