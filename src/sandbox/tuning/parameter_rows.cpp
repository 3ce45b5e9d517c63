#include "sandbox/tuning/parameter_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/tuning/safe_range.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

// Gives true when a value is ready: on every move of a drag, but for a typed one only once it is entered.
bool slide(const std::string& id, double& value, double low, double high, std::string_view unit) {
  const char* digits = high - low > 60 ? "%.0f" : (high - low > 0.3 ? "%.2f" : "%.3f");
  const std::string format = fmt::format("{}{}{}", digits, unit.empty() || unit.starts_with("°") ? "" : " ", unit);
  const bool changed = slider(id, value, low, high, format);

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
  } else if (ImGui::BeginCombo(("##" + which.key).c_str(), tr(which.format(value).c_str()).c_str())) {
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      if (choice(which.choices[index].c_str())) value = static_cast<double>(index);
    }
    ImGui::EndCombo();
  }
  mark_item(which.key);
  return value != before;
}

std::string help_for(const Parameter& which, bool held) {
  return fmt::format(
      "{}{}\n\n{}\n{}", held ? tr("This scenario sets its own value; yours comes back afterwards.") + "\n\n" : "",
      tr(which.info.help), tr("{}, {} by default.", which.key, with_unit(which, which.info.default_value)),
      tr(which.choices.empty() ? "Ctrl+click to type a value. Right-click to reset." : "Right-click to reset."));
}

}  // namespace

float control_column() { return ImGui::GetCursorPosX() + std::min(px(136), ImGui::GetContentRegionAvail().x * 0.52F); }

float reset_width() { return px(18); }

bool reset_button(const std::string& name, const Label& help) {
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

void begin_row(const Label& label, const Label& help, ImU32 ink) {
  const float control_at = control_column();
  ImGui::AlignTextToFramePadding();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(corner, corner + ImVec2(control_at - ImGui::GetCursorPosX() - px(3), ImGui::GetFrameHeight()),
                      true);
  text(label, ink == 0 ? colour::kText : ink);
  ImGui::PopClipRect();
  tooltip(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(control_at);
  ImGui::SetNextItemWidth(-reset_width());
}

ParameterRows::ParameterRows(Workspace& workspace)
    : tuner{workspace.party, workspace.notices},
      preset(*workspace.session.moment.preset()),
      advice(advise(preset, workspace.session.moment.is_live() ? workspace.project->player
                                                               : workspace.session.moment.setup().tuning)),
      work_(workspace),
      is_own_(workspace.party.shows_own_values()),
      unchanged_(workspace.party.preset_before_changes()) {}

bool ParameterRows::is_held(const Parameter& which) const {
  return is_own_ && std::ranges::count(work_.session.stage.held_values(), which.key, &Setting::key) > 0;
}

bool ParameterRows::is_changed(const Parameter& which) const {
  return is_own_ && !is_held(which) && preset[which] != unchanged_[which];
}

// For the last item.
void ParameterRows::draw_reset_menu(const Parameter& which) const {
  if (!ImGui::BeginPopupContextItem(("menu." + which.key).c_str())) return;
  for (const auto& [label, value] :
       {std::pair{"Reset to saved", unchanged_[which]}, {"Reset to default", which.info.default_value}}) {
    if (menu_item(label, with_unit(which, value).c_str(), value != preset[which])) tuner.set({which.key, value});
  }
  ImGui::EndPopup();
}

void ParameterRows::draw(const Parameter& which) const {
  const bool held = is_held(which);
  const bool warned = std::ranges::count(advice, which.key, &Advice::key) > 0;
  const bool changed = is_changed(which);
  const std::string help = help_for(which, held);
  ImGui::BeginGroup();
  begin_row(which.info.label, help, warned || held ? colour::kWarning : (changed ? colour::kAccent : colour::kText));

  double value = preset[which];
  const bool edited = edit(which, value);
  // A typed value is refused instead, with a message.
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) value = within_limits(preset, which, value);
  const Sweep* sweep = work_.settings.overlays.safe_ranges
                           ? work_.studies.safe_range(which.key, is_own_ ? work_.party.preset() : preset)
                           : nullptr;
  const std::string breaks = draw_safe_range(sweep, which, work_.shelf);
  tooltip(breaks.empty() ? help : breaks);
  ImGui::EndGroup();
  draw_reset_menu(which);
  if (edited && value != preset[which]) tuner.set({which.key, value});

  const double old = unchanged_[which];
  if (changed && reset_button("reset " + which.key, tr("Go back to {}.", with_unit(which, old))))
    tuner.set({which.key, old});
}

// The player's path is what a what-if keeps, so this can be changed only live.
void ParameterRows::draw(const TuningField& field) const {
  const Moment& moment = work_.session.moment;
  double value = (moment.is_live() ? work_.project->player : moment.setup().tuning).*field.member;
  ImGui::BeginDisabled(!moment.is_live());
  begin_row(field.label, field.help);
  const bool edited = slide(fmt::format("player.{}", field.key), value, field.lowest, field.slider_high, field.unit);
  tooltip(field.help);
  ImGui::EndDisabled();
  if (!edited) return;
  if (value >= field.lowest && value <= field.highest)
    return work_.project.edit([&](Design& design) { design.player.*field.member = value; });
  work_.notices.tell(Notice::Kind::kError, tr("{} is {}; it should be from {} to {} {}", tr(field.label), value,
                                              field.lowest, field.highest, field.unit));
}

}  // namespace kite::sandbox
