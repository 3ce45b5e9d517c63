#include "sandbox/workspace/at_stake.hpp"

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

using Unsaved = Question::Unsaved;
using UnsavedParts = std::vector<std::pair<Unsaved, std::string>>;

// Selects one of `members` whose changes are unsaved, so that Save saves them, and gives whether there is one.
bool select_unsaved(Workspace& work, const std::vector<int>& members) {
  const Party& party = work.project->party;
  const std::optional<int> unsaved = party.unsaved_among(members);
  if (!unsaved) return false;
  if (std::ranges::count(party.twins_of(*unsaved), work.party.number()) == 0) work.session.selection.member = *unsaved;
  return true;
}

// A project file holds the changes to its presets and its level too.
UnsavedParts unsaved_in_project(Workspace& work) {
  UnsavedParts unsaved;
  if (work.keeps_a_project()) {
    if (work.project.is_modified()) unsaved.emplace_back(Unsaved::kProject, tr("The project has not been saved."));
    return unsaved;
  }
  if (select_unsaved(work, work.project->party.numbers()))
    unsaved.emplace_back(Unsaved::kPreset, tr("The preset has not been saved."));
  if (work.project->level.is_modified()) unsaved.emplace_back(Unsaved::kLevel, tr("The level has not been saved."));
  return unsaved;
}

void ask_about(Workspace& work, const UnsavedParts& unsaved, const Answer& go_ahead) {
  std::string what;
  for (const auto& [part, sentence] : unsaved) what += (what.empty() ? "" : "\n") + sentence;
  work.notices.ask_if(!unsaved.empty(), {what, go_ahead, unsaved.empty() ? Unsaved::kNothing : unsaved.front().first});
}

// Shows a take that is unsaved, and gives whether there is one.
bool show_unsaved_take(Session& session) {
  if (session.is_unsaved()) return true;
  if (const SharedTake kept = session.library.first_unsaved()) {
    session.show(kept);
  } else if (session.stage.is_unsaved) {
    session.go_live();
  }
  return session.is_unsaved();
}

}  // namespace

void replace_characters(Workspace& work, const std::vector<int>& members, const std::function<void()>& action) {
  const bool at_stake = select_unsaved(work, members);
  const std::string name = work.shelf.preset_name(work.party.member().character.preset);
  work.notices.ask_if(
      at_stake,
      {tr("Your changes to \"{}\" have not been saved.", name), {"Discard changes", action}, Unsaved::kPreset});
}

void replace_level(Workspace& work, const std::function<void()>& action) {
  const LevelDocument& level = work.project->level;
  work.notices.ask_if(level.is_modified(),
                      {tr("Your changes to the level \"{}\" have not been saved.", work.shelf.level_name(level)),
                       {"Discard changes", action},
                       Unsaved::kLevel});
}

void replace_project(Workspace& work, const std::function<void()>& action) {
  ask_about(work, unsaved_in_project(work), {"Discard changes", action});
}

void revert_values(Workspace& work) {
  const bool is_plain = work.project->is_plain(work.session.selection.context);
  replace_characters(work, is_plain ? work.party.edited() : std::vector<int>(), [&work] { work.party.revert(); });
}

void adopt_shown_values(Workspace& work) {
  if (work.session.moment.preset() == nullptr) return;
  const Preset shown = *work.session.moment.preset();
  const bool loses_changes = work.party.member().character.would_lose_changes_to(shown);
  replace_characters(work, loses_changes ? work.party.edited() : std::vector<int>(),
                     [&work, shown] { work.party.set_preset(shown); });
}

void resize_party(Workspace& work, int count) {
  work.session.go_live();
  std::vector<int> leaving = work.project->party.numbers();
  leaving.erase(leaving.begin(), leaving.begin() + std::min(count, work.project->party.size()));
  replace_characters(work, leaving, [&work, count] { work.party.resize(count); });
}

void remove_selected_member(Workspace& work) {
  const int number = work.party.number();
  const bool is_guest = !work.project->party.members.contains(number);
  replace_characters(work, is_guest ? std::vector<int>() : std::vector{number},
                     [&work, number] { work.party.remove(number); });
}

void edit_level(Workspace& work, const SharedLevel& level) {
  if (level == nullptr) return;
  try_out(level);
  if (work.session.tour().is_on()) work.session.drive();  // or its next stop would leave the edit
  const auto edit = [&work, level] {
    LevelDocument document = work.session.stage.level();
    document.edit(level);
    work.project.edit([&](Design& design) { design.level = document; });
  };
  if (work.session.stage.is_visiting()) return replace_level(work, edit);
  edit();
}

void quit(Workspace& work) {
  UnsavedParts unsaved = unsaved_in_project(work);
  if (unsaved.empty()) work.keep_for_next_launch();
  if (show_unsaved_take(work.session))
    unsaved.emplace_back(Unsaved::kRecording, tr("The recording has not been saved."));
  ask_about(work, unsaved, {"Quit without saving", [&work] { work.wants_to_quit = true; }});
}

}  // namespace kite::sandbox
