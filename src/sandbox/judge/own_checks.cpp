// Checks that the designer puts together from lists, and that the project keeps.
#include <fmt/format.h>

#include <algorithm>

#include "sandbox/judge/judge_window.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void choose_member(DesignerCheck& check, const Party& party, const Cast& cast) {
  if (!begin_list("Who", check.member ? cast.name(*check.member) : tr("Everyone"), px(130))) return;
  if (choice("Everyone", !check.member)) check.member.reset();
  for (const int number : party.numbers()) {
    ImGui::PushID(number);
    if (choice(cast.name(number), check.member == number)) check.member = number;
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

void choose_context(DesignerCheck& check, const std::vector<Context>& contexts) {
  const std::string shown = check.context.empty() ? tr("In every context") : context_name({check.context});
  if (!begin_list("When", shown, px(150))) return;
  if (choice("In every context", check.context.empty())) check.context.clear();
  for (const Context& context : contexts) {
    if (choice(context_label(context), check.context == context.name)) check.context = context.name;
  }
  ImGui::EndCombo();
}

// Gives whether it stays.
bool draw_own_check(DesignerCheck& check, const Design& design, const Cast& cast) {
  const CheckKind& kind = check_kind(check.kind);
  choose_member(check, design.party, cast);
  ImGui::SameLine();
  text(kind.label);
  tooltip(kind.help);
  if (kind.unit != nullptr) {
    ImGui::SameLine(px(345));
    ImGui::SetNextItemWidth(px(120));
    const double before = check.amount;
    slider("Amount", check.amount, kind.lowest, std::min(kind.highest, 4 * kind.usual),
           fmt::format("%.1f {}", kind.unit));
    check.amount = std::isnan(check.amount) ? before : std::clamp(check.amount, kind.lowest, kind.highest);
  }
  ImGui::SameLine(px(475));
  choose_context(check, design.contexts);
  ImGui::SameLine();
  return !button("×", "Remove this check.");
}

}  // namespace

void draw_own_checks(ProjectDocument& project, const Cast& cast, int selected) {
  std::vector<DesignerCheck> checks;
  for (DesignerCheck check : project->checks) {
    ImGui::PushID(static_cast<int>(checks.size()));
    if (draw_own_check(check, *project, cast)) checks.push_back(check);
    ImGui::PopID();
  }
  ImGui::BeginDisabled(checks.size() >= kMaxChecks);
  if (button("Add a check...", "Something that must hold in every scenario. The project keeps it."))
    ImGui::OpenPopup("kinds");
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("kinds")) {
    const std::optional<int> member =
        project->party.members.contains(selected) ? std::optional(selected) : std::nullopt;
    for (const CheckKind& kind : check_kinds()) {
      const DesignerCheck check{kind.key, member, "", kind.unit != nullptr ? kind.usual : 0};
      if (choice(check_text(check), false, kind.help)) checks.push_back(check);
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  if (checks != project->checks) project.edit([&](Design& design) { design.checks = checks; });
}

}  // namespace kite::sandbox
