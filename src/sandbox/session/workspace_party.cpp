// The workspace's presets, and the members who have them.
#include <algorithm>

#include "lab/io/atomic_file.hpp"
#include "sandbox/session/workspace.hpp"
#include "text/words.hpp"

namespace kite::sandbox {

using namespace lab;

void Workspace::open_context_presets() {
  Party party = session.stage.party();
  for (std::size_t context = 1; context < kContexts.size(); ++context) {
    for (const PresetFile& file : presets) {
      if (file.path.stem() == text::lower_case(kContexts.at(context)))
        party.members.at(0).at(context) = PresetDocument(file);
    }
  }
  session.stage.set_party(std::move(party));
}

bool Workspace::pin_preset_file(const Path& path) {
  return attempt([&] {
    const Preset preset = open_preset(to_text(path), warn()).preset;
    session.comparison.pin(preset_name(preset), {preset, {}});
  });
}

bool Workspace::save_preset_as(const Path& path) {
  return saved(path, "Saved the preset", [&] { session.stage.save_preset_as(path); });
}

bool Workspace::export_preset(const Path& path) {
  const Preset* past = session.shows_own_values() ? nullptr : session.shown_preset();
  const Preset& preset = past != nullptr ? *past : session.stage.document().preset;
  if (past == nullptr && session.stage.script_sets_any())
    tell(Notice::Kind::kWarning, "The values that this scenario holds are not exported; yours are.");
  const std::string what = past != nullptr ? "Exported the values at the playhead" : "Exported the preset";
  // It stays out of the recent files, where it would be taken for the working one.
  return attempt([&] {
    save_file(path, lab::export_preset(preset));
    tell(Notice::Kind::kDone, what + " to " + to_text(path));
  });
}

void Workspace::revert_preset() {
  replace_presets(session.stage.edited_members(), [this] { session.stage.revert(); });
}

void Workspace::adopt_shown_preset() {
  if (session.shown_preset() == nullptr) return;
  const Preset shown = *session.shown_preset();
  const bool loses_changes = session.stage.document().would_lose_changes_to(shown);
  replace_presets(loses_changes ? session.stage.edited_members() : std::vector<int>(),
                  [this, shown] { session.stage.set_preset(shown); });
}

void Workspace::resize_party(int count) {
  session.go_live();
  std::vector<int> leaving = session.stage.party().numbers();
  leaving.erase(leaving.begin(), leaving.begin() + std::min(count, session.stage.party().size()));
  dismiss(leaving, [this, count] { session.stage.set_followers(count); });
}

void Workspace::remove_selected_member() {
  const int number = session.stage.selected_member();
  dismiss({number}, [this, number] { session.stage.remove_member(number); });
}

bool Workspace::select_unsaved(const std::vector<int>& members) {
  const std::optional<int> unsaved = session.stage.party().unsaved_among(members);
  if (!unsaved) return false;
  const std::vector<int> twins = session.stage.party().twins_of(*unsaved);
  if (std::ranges::count(twins, session.stage.selected_member()) > 0) return true;
  // One who is sitting a scenario out comes back, or there would be no way to save them.
  if (!session.stage.setup().presets.contains(*unsaved)) session.drive();
  session.stage.selected = *unsaved;
  return true;
}

bool Workspace::select_unsaved_in_any_context(const std::vector<int>& members) {
  if (select_unsaved(members)) return true;
  Party party = session.stage.party();
  for (party.context = 0; party.context < kContexts.size(); ++party.context) {
    if (!party.unsaved_among(members)) continue;
    session.stage.switch_context(party.context);
    return select_unsaved(members);
  }
  return false;
}

void Workspace::dismiss(const std::vector<int>& members, const std::function<void()>& action) {
  select_unsaved_in_any_context(members);
  replace_presets(members, action);
}

void Workspace::replace_presets(const std::vector<int>& members, const std::function<void()>& action) {
  const bool at_stake = select_unsaved(members);
  ask_if(at_stake, {"Your changes to \"" + preset_name(session.stage.document().preset) + "\" have not been saved.",
                    "Discard changes", action, Question::About::kPreset});
}

}  // namespace kite::sandbox
