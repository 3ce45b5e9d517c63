// The Judge window's two searches: Fit and Hunt.
#include <algorithm>

#include "sandbox/judge/judge_window.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/tuning/values.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void draw_fit_keys(std::set<std::string>& chosen) {
  ImGui::BeginChild("keys", {0, px(190)}, ImGuiChildFlags_Borders);
  if (ImGui::BeginTable("keys", 3)) {
    for (const bool main : {true, false}) {
      for (const Parameter& which : parameters()) {
        if (!which.choices.empty() || (std::ranges::count(kMainKeys, which.key) > 0) != main) continue;
        ImGui::TableNextColumn();
        ImGui::PushID(which.key.c_str());
        bool is_on = chosen.contains(which.key);
        if (checkbox(which.info.label, is_on, which.info.help) && chosen.erase(which.key) == 0)
          chosen.insert(which.key);
        ImGui::PopID();
      }
    }
    ImGui::EndTable();
  }
  ImGui::EndChild();
}

// Gives whether its values were taken.
bool draw_fit_result(Workspace& workspace, const FitChoices& choices, const Fit& result) {
  std::vector<Setting> values{{"side.start", result.preset.get("side.start")}};
  for (const std::string& key : choices.fitted) {
    const Parameter& which = parameter(key);
    const bool is_known = std::ranges::count(result.undetermined, key) == 0;
    text(which.info.label, colour::kMuted);
    ImGui::SameLine(px(170));
    text(is_known ? with_unit(which, result.preset[which]) : tr("Makes no difference to this example"));
    values.push_back({key, result.preset[which]});
  }
  text(tr("Off by {:.2f} m on the {:.0f} s fitted, from {:.2f} m.", result.after.fitted, result.fitted_seconds,
          result.before.fitted));
  text(tr("Off by {:.2f} m on the {:.0f} s held out, from {:.2f} m.", result.after.held_out, result.held_out_seconds,
          result.before.held_out));
  if (!button("Use these values", "Make them yours, and see them beside the example.")) return false;
  workspace.session.transport.paused = true;
  workspace.party.set_values(values);
  return true;
}

void start_hunt(Workspace& work, const HuntChoices& choices) {
  const Design& design = *work.project;
  const std::size_t context = work.session.selection.context;
  HuntRequest request{
      work.party.preset(), design.player, {}, design.party.size(), static_cast<std::uint64_t>(choices.seed),
      choices.tries};
  if (work.keeps_a_project()) {
    std::vector<std::size_t> everyone;
    for (const int number : design.party.numbers()) {
      everyone.push_back(everyone.size());
      request.party.push_back(design.preset(number, context));
    }
    request.checks = project_of(design).expectations(everyone, context);
  }
  if (choices.in_this_level) request.levels = {work.session.stage.level().level()};
  work.studies.hunt.result.reset();
  work.studies.hunt.start([request](Job& job) { return hunt(request, job); });
}

void number_field(const char* label, int& value, int highest, const char* help) {
  ImGui::SetNextItemWidth(px(70));
  ImGui::InputInt(control_label(label).c_str(), &value, 0);
  tooltip(help);
  value = std::clamp(value, 1, highest);
  ImGui::SameLine(0, px(16));
}

}  // namespace

bool draw_fit(Workspace& workspace, FileCommands& files, FitChoices& choices) {
  Session& session = workspace.session;
  Task<Fit>& task = workspace.studies.fit;
  wrapped_text("Finds the values with which Kite walks most like the selected follower in the take on show.",
               colour::kMuted);
  if (button("Open an example...",
             "A recording, or a CSV with t,player_x,player_y,x,y from any game or from real people."))
    files.open();
  ImGui::SameLine();
  if (button("Act it out", "Drive the companion yourself, behind the player of this take or loop.")) {
    session.act_the_companion();
    return true;
  }
  draw_fit_keys(choices.keys);
  if (draw_if_running(task)) return false;
  if (button("Fit the ticked values")) {
    choices.fitted.assign(choices.keys.begin(), choices.keys.end());
    task.result.reset();
    task.start([example = session.moment.original(),
                request = FitRequest{workspace.party.preset(), choices.fitted, session.moment.selected()}](Job& job) {
      return fit(example, request, job);
    });
  }
  return task.result && draw_fit_result(workspace, choices, *task.result);
}

bool draw_hunt(Workspace& workspace, FileBrowser& browser, HuntChoices& choices) {
  Task<std::optional<Find>>& task = workspace.studies.hunt;
  wrapped_text(
      "Tries plausible moves, at your player's speeds, for one that makes your party collide, flap, or get lost or "
      "stuck.",
      colour::kMuted);
  number_field("Seed", choices.seed, INT32_MAX, "The same seed tries the same moves.");
  number_field("Tries", choices.tries, 1000000, "Each is about 40 s of play.");
  checkbox("Only in the open level", choices.in_this_level,
           "Otherwise on open ground, in the shipped levels, and at corners and gaps.");
  if (draw_if_running(task)) return false;
  if (button("Start the hunt")) start_hunt(workspace, choices);
  if (!task.result) return false;
  const std::optional<Find>& found = *task.result;
  if (!found) text("Nothing broke it.", colour::kWalkable);
  if (!found) return false;
  text(found->failure.what(), colour::kError);
  text(tr("Found on try {}, and shrunk from {:.1f} s to {:.1f} s.", found->tries, found->found_seconds,
          found->failure.time),
       colour::kMuted);
  if (button("Show me")) {
    show_run(workspace, found->take, &found->failure);
    return true;
  }
  ImGui::SameLine();
  if (button("Save as a scenario...", "It joins the checks too.")) {
    browser.ask(
        {"Save the scenario",
         {".json"},
         found->failure.label + ".json",
         [&workspace, text = found->scenario](const Path& path) { return workspace.saver.save_scenario(path, text); }});
  }
  return false;
}

}  // namespace kite::sandbox
