// Scenarios by presets. A cell plays that run, from just where it fails.
#include <fmt/format.h>

#include <algorithm>

#include "sandbox/ui/desk.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void start_checking(Desk& desk) {
  std::vector<Preset> presets{desk.session.stage.document().preset};
  presets[0].name = "Yours";
  for (const Ghost& ghost : desk.session.comparison.ghosts()) {
    if (ghost.pins.preset) presets.push_back(*ghost.pins.preset);
  }
  for (const PresetFile& file : desk.workspace.presets) {
    if (std::ranges::count(presets, file.preset) == 0) presets.push_back(file.preset);
  }
  desk.workspace.studies.check(std::move(presets));
}

void draw_buttons(Desk& desk) {
  Workspace& workspace = desk.workspace;
  Task<CheckGrid>& task = workspace.studies.grid;
  if (draw_if_running(task)) return;
  if (button("Run the checks", "Play every scenario with your preset, the pinned ones and the shipped ones."))
    start_checking(desk);
  ImGui::SameLine();
  if (button("Add a scenario...", "Check one of your own too. Share makes one from the loop.")) {
    desk.files.ask({"Add a scenario to the checks", {".json"}, "", [&desk](const Path& path) {
                      if (!desk.workspace.add_check(path)) return false;
                      start_checking(desk);
                      return true;
                    }});
  }
  if (!task.result || differences(task.result->presets.at(0), desk.session.stage.document().preset).empty()) return;
  ImGui::SameLine();
  text("Your values have changed since.", colour::kWarning);
}

// A tick, a cross or a ring, for those who cannot tell the colours apart.
void draw_verdict(const Outcome& outcome) {
  const bool passed = outcome.failures.empty();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 centre = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F;
  if (passed && !outcome.skips.empty()) {
    list.AddCircle(centre, px(3.5F), colour::kWarning, 0, px(1.5F));
    return;
  }
  const auto line = [&](ImVec2 from, ImVec2 to) {
    list.AddLine(centre + from * px(1), centre + to * px(1), passed ? colour::kWalkable : colour::kText, px(1.5F));
  };
  if (!passed) ImGui::TableSetBgColor(ImGuiTableBgTarget_CellBg, faded(colour::kError, 0.6F));
  line(passed ? ImVec2(-4, 0) : ImVec2(-4, -4), passed ? ImVec2(-1, 3) : ImVec2(4, 4));
  line(passed ? ImVec2(-1, 3) : ImVec2(-4, 4), {4, -4});
}

std::string verdict_help(const Outcome& outcome) {
  std::string help = "Click to go to the moment that it fails.";
  if (outcome.failures.empty())
    help = outcome.skips.empty() ? "Passes. Click to watch." : "Nothing fails, but not all was judged. Click to watch.";
  for (const Failure& failure : outcome.failures) help += "\n\n" + failure.title() + '\n' + failure.found;
  for (const Skip& skip : outcome.skips)
    help += "\n\n" + skip.title() + '\n' + fmt::format("Skipped, as it needs {}", verbatim(skip.condition));
  return help;
}

void draw_cell(Desk& desk, const Case& which, const Preset& preset, const Outcome& outcome) {
  const std::vector<Failure>& failures = outcome.failures;
  const bool clicked = ImGui::Selectable("##cell");
  mark_item(which.name + '/' + preset.name);
  draw_verdict(outcome);
  tooltip(verdict_help(outcome));
  if (!clicked) return;
  desk.workspace.attempt([&] {
    desk.workspace.show_run(play(which, {preset, {}}), failures.empty() ? nullptr : &failures.front());
    desk.judge.is_open = false;
  });
}

}  // namespace

void draw_check_grid(Desk& desk) {
  draw_buttons(desk);
  const std::optional<CheckGrid>& grid = desk.workspace.studies.grid.result;
  if (!grid) {
    wrapped_text("Each scenario says what must hold in it, relative to the preset's own values.", colour::kMuted);
    return;
  }
  constexpr ImGuiTableFlags kFlags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_BordersInnerV |
                                     ImGuiTableFlags_HighlightHoveredColumn;
  if (!ImGui::BeginTable("grid", 2 + static_cast<int>(grid->presets.size()), kFlags)) return;
  ImGui::TableSetupColumn("##scenario", ImGuiTableColumnFlags_WidthStretch);
  for (const Preset& preset : grid->presets) {
    const std::string name = &preset == grid->presets.data() ? preset.name : desk.workspace.preset_name(preset);
    ImGui::TableSetupColumn(plain_label(tr(name)).c_str(),
                            ImGuiTableColumnFlags_AngledHeader | ImGuiTableColumnFlags_WidthFixed, px(18));
  }
  ImGui::TableSetupColumn("##room for the last heading", ImGuiTableColumnFlags_WidthFixed, px(64));
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableAngledHeadersRow();
  for (std::size_t row = 0; row < grid->cases.size(); ++row) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    text(desk.workspace.take_name(grid->cases[row].plan->title));
    for (std::size_t column = 0; column < grid->presets.size(); ++column) {
      ImGui::TableNextColumn();
      ImGui::PushID(static_cast<int>(row * grid->presets.size() + column));
      draw_cell(desk, grid->cases[row], grid->presets[column], grid->outcomes[column][row]);
      ImGui::PopID();
    }
  }
  ImGui::EndTable();
}

}  // namespace kite::sandbox
