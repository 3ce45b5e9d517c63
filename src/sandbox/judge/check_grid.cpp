// Scenarios by contexts, and for a lone follower by other presets too. A cell plays that run, from just where it fails.
#include <algorithm>

#include "lab/check/project_cases.hpp"
#include "sandbox/judge/judge_window.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void start_checking(Workspace& work) {
  CheckGrid columns;
  if (work.keeps_a_project()) {
    const Project project = project_of(*work.project);
    for (std::size_t context = 0; context < project.contexts.size(); ++context)
      columns.push_back(
          {context_name(project.contexts[context]), project_cases(project, context, ignore_warning), {}, context});
    return work.studies.check(std::move(columns));
  }
  const auto add = [&](const std::string& title, const Preset& preset) {
    columns.push_back({title, work.studies.cases(), {preset, {}}});
  };
  add(tr("Yours"), work.party.preset());
  for (const Ghost& ghost : work.session.comparison.ghosts()) {
    if (const std::optional<Preset>& pinned = ghost.pins.of(work.party.number()).preset) add(ghost.label, *pinned);
  }
  for (const PresetFile& file : work.shelf.presets) add(work.shelf.preset_name(file.preset), file.preset);
  work.studies.check(std::move(columns));
}

void draw_grid_buttons(Workspace& work, FileBrowser& browser, int& checked_step) {
  const auto start = [&work, &checked_step] {
    start_checking(work);
    checked_step = work.project.step();
  };
  if (draw_if_running(work.studies.grid)) return;
  if (button("Add a scenario...", "Check one of your own too. Share makes one from the loop.")) {
    browser.ask({"Add a scenario to the checks", {".json"}, "", [&work, start](const Path& path) {
                   return work.notices.attempt([&] {
                     work.add_scenario(path);
                     start();
                   });
                 }});
  }
  ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_Button, colour::kFill);
  const bool runs =
      button("Run the checks",
             "Play every scenario with your party in each context, or a lone preset beside the shipped ones.");
  ImGui::PopStyleColor();
  if (runs) start();
  if (!work.studies.grid.result || checked_step == work.project.step()) return;
  ImGui::SameLine();
  text("Your values have changed since.", colour::kWarning);
}

// A party may play a scenario a few members at a time, so a cell may stand for several runs.
struct Cell {
  const Case* shown = nullptr;  // the first that fails, or else the first
  const Failure* failure = nullptr;
  Outcome outcome;
  std::vector<std::string> lines;  // on what fails
};

Cell cell_of(const CheckColumn& column, const std::string& name) {
  Cell cell;
  for (std::size_t index = 0; index < column.cases.size(); ++index) {
    const Case& which = column.cases[index];
    if (which.name != name) continue;
    const Outcome& outcome = column.outcomes[index];
    if (cell.shown == nullptr || (cell.failure == nullptr && !outcome.failures.empty())) cell.shown = &which;
    for (const Failure& failure : outcome.failures) {
      if (cell.failure == nullptr) cell.failure = &failure;
      const std::vector<std::string>& names = which.plan->member_names;
      const auto follower = static_cast<std::size_t>(failure.follower);
      cell.lines.push_back((follower < names.size() ? names[follower] + ": " : "") + failure.what());
      cell.outcome.failures.push_back(failure);
    }
    cell.outcome.skips.insert(cell.outcome.skips.end(), outcome.skips.begin(), outcome.skips.end());
  }
  return cell;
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

std::string verdict_help(const Cell& cell, const Shelf& shelf) {
  std::string help = tr("Click to go to the moment that it fails.");
  if (cell.lines.empty())
    help = cell.outcome.skips.empty() ? tr("Passes. Click to watch.")
                                      : tr("Nothing fails, but not all was judged. Click to watch.");
  for (const std::string& line : cell.lines) help += "\n\n" + line;
  for (const Skip& skip : cell.outcome.skips)
    help += "\n\n" + shelf.expectation_text(skip.says) + '\n' + tr("Skipped, as it needs {}", skip.condition);
  return help;
}

// Gives whether it was clicked.
bool draw_cell(Workspace& work, const CheckColumn& column, const Cell& cell) {
  if (cell.shown == nullptr) return false;
  const bool clicked = ImGui::Selectable("##cell");
  mark_item(cell.shown->name + '/' + column.title);
  draw_verdict(cell.outcome);
  tooltip(verdict_help(cell, work.shelf));
  return clicked && work.notices.attempt([&] {
    if (column.context) work.session.switch_context(*column.context);
    show_run(work, play(*cell.shown, column.pins), cell.failure, cell.shown->members);
  });
}

// One case of each name: those that fail first, and otherwise in order.
std::vector<const Case*> rows_of(const CheckGrid& grid) {
  std::vector<const Case*> rows;
  for (const bool failing : {true, false}) {
    for (const CheckColumn& column : grid) {
      for (std::size_t index = 0; index < column.cases.size(); ++index) {
        const Case& which = column.cases[index];
        const bool is_own = column.context || &column == grid.data();
        if (failing && (!is_own || column.outcomes[index].failures.empty())) continue;
        if (std::ranges::count(rows, which.name, &Case::name) == 0) rows.push_back(&which);
      }
    }
  }
  return rows;
}

}  // namespace

bool draw_check_grid(Workspace& workspace, FileBrowser& browser, int& checked_step) {
  draw_grid_buttons(workspace, browser, checked_step);
  const std::optional<CheckGrid>& grid = workspace.studies.grid.result;
  if (!grid) {
    wrapped_text("Each scenario says what must hold in it. Your own checks are judged in them too.", colour::kMuted);
    return false;
  }
  constexpr ImGuiTableFlags kFlags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_BordersInnerV |
                                     ImGuiTableFlags_HighlightHoveredColumn;
  if (!ImGui::BeginTable("grid", 2 + static_cast<int>(grid->size()), kFlags)) return false;
  ImGui::TableSetupColumn("##scenario", ImGuiTableColumnFlags_WidthFixed, px(200));
  for (const CheckColumn& column : *grid) {
    ImGui::TableSetupColumn(plain_label(column.title).c_str(),
                            ImGuiTableColumnFlags_AngledHeader | ImGuiTableColumnFlags_WidthFixed, px(18));
  }
  ImGui::TableSetupColumn("##what went wrong", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableAngledHeadersRow();
  bool is_shown = false;
  for (const Case* row : rows_of(*grid)) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    text(workspace.shelf.take_name(row->plan->title));
    std::string first_failure;
    for (const CheckColumn& column : *grid) {
      const Cell cell = cell_of(column, row->name);
      if (first_failure.empty() && column.context && !cell.lines.empty()) first_failure = cell.lines.front();
      ImGui::TableNextColumn();
      ImGui::PushID(row);
      ImGui::PushID(&column);
      is_shown |= draw_cell(workspace, column, cell);
      ImGui::PopID();
      ImGui::PopID();
    }
    ImGui::TableNextColumn();
    text(first_failure, colour::kError);
  }
  ImGui::EndTable();
  return is_shown;
}

}  // namespace kite::sandbox
