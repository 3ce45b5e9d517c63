// The Judge window's two searches: Fit and Hunt.
#include <fmt/format.h>

#include <algorithm>

#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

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

void draw_fit_result(Desk& desk, const Fit& result) {
  std::vector<Setting> values{{"side.start", result.preset.get("side.start")}};
  for (const std::string& key : desk.judge.fitted_keys) {
    const Parameter& which = parameter(key);
    const bool is_known = std::ranges::count(result.undetermined, key) == 0;
    text(which.info.label, colour::kMuted);
    ImGui::SameLine(px(170));
    text(is_known ? with_unit(which, result.preset[which]) : "Makes no difference to this example");
    values.push_back({key, result.preset[which]});
  }
  text(fmt::format("Off by {:.2f} m on the {:.0f} s fitted, from {:.2f} m.", result.after.fitted, result.fitted_seconds,
                   result.before.fitted));
  text(fmt::format("Off by {:.2f} m on the {:.0f} s held out, from {:.2f} m.", result.after.held_out,
                   result.held_out_seconds, result.before.held_out));
  if (!button("Use these values", "Make them yours, and see them beside the example.")) return;
  desk.session.paused = true;
  desk.session.set_values(values);
  desk.judge.is_open = false;
}

void start_hunt(Desk& desk) {
  const Stage& stage = desk.session.stage;
  const JudgePane& pane = desk.judge;
  HuntRequest request{
      stage.document().preset, stage.own_tuning(), {}, stage.party().size(), static_cast<std::uint64_t>(pane.hunt_seed),
      pane.hunt_tries};
  if (pane.hunts_in_this_level) request.levels = {stage.level().level()};
  desk.workspace.studies.hunt.result.reset();
  desk.workspace.studies.hunt.start([request](Job& job) { return hunt(request, job); });
}

void number_field(const char* label, int& value, int highest, const char* help) {
  ImGui::SetNextItemWidth(px(70));
  ImGui::InputInt(tr_label(label).c_str(), &value, 0);
  tooltip(help);
  value = std::clamp(value, 1, highest);
  ImGui::SameLine(0, px(16));
}

}  // namespace

void draw_fit(Desk& desk) {
  Session& session = desk.session;
  JudgePane& pane = desk.judge;
  Task<Fit>& task = desk.workspace.studies.fit;
  wrapped_text("Finds the values with which Kite walks most like the selected follower in the take on show.",
               colour::kMuted);
  if (button("Open an example...",
             "A recording, or a CSV with t,player_x,player_y,x,y from any game or from real people."))
    ask_to_open(desk);
  ImGui::SameLine();
  if (button("Act it out", "Drive the companion yourself, behind the player of this take or loop.")) {
    session.act_the_companion();
    pane.is_open = false;
  }
  draw_fit_keys(pane.fit_keys);
  if (draw_if_running(task)) return;
  if (button("Fit the ticked values")) {
    pane.fitted_keys.assign(pane.fit_keys.begin(), pane.fit_keys.end());
    task.result.reset();
    task.start([example = session.original(),
                request = FitRequest{session.stage.document().preset, pane.fitted_keys, desk.selected_number()}](
                   Job& job) { return fit(example, request, job); });
  }
  if (task.result) draw_fit_result(desk, *task.result);
}

void draw_hunt(Desk& desk) {
  JudgePane& pane = desk.judge;
  Workspace& workspace = desk.workspace;
  Task<std::optional<Find>>& task = workspace.studies.hunt;
  wrapped_text(
      "Tries plausible moves, at your player's speeds, for one that makes your preset collide, flap, or get lost or "
      "stuck.",
      colour::kMuted);
  number_field("Seed", pane.hunt_seed, INT32_MAX, "The same seed tries the same moves.");
  number_field("Tries", pane.hunt_tries, 1000000, "Each is about 40 s of play.");
  checkbox("Only in the open level", pane.hunts_in_this_level,
           "Otherwise on open ground, in the shipped levels, and at corners and gaps.");
  if (draw_if_running(task)) return;
  if (button("Start the hunt")) start_hunt(desk);
  if (!task.result) return;
  const std::optional<Find>& found = *task.result;
  if (!found) return text("Nothing broke it.", colour::kWalkable);
  text(found->failure.title(), colour::kError);
  wrapped_text(found->failure.found);
  text(fmt::format("Found on try {}, and shrunk from {:.1f} s to {:.1f} s.", found->tries, found->found_seconds,
                   found->failure.time),
       colour::kMuted);
  if (button("Show me")) {
    workspace.show_run(found->take, &found->failure);
    pane.is_open = false;
  }
  ImGui::SameLine();
  if (button("Save as a scenario...", "It joins the checks too.")) {
    desk.files.ask(
        {"Save the scenario",
         {".json"},
         found->failure.label + ".json",
         [&workspace, text = found->scenario](const Path& path) { return workspace.save_check(path, text); }});
  }
}

}  // namespace kite::sandbox
