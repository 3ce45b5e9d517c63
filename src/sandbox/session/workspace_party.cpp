// The workspace's presets, and the members who have them.
#include <algorithm>

#include "lab/io/atomic_file.hpp"
#include "sandbox/session/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

bool Workspace::save_preset_as(const Path& path) {
  return saved(path, "Saved the preset", [&] { session.stage.save_preset_as(path); });
}

bool Workspace::export_preset(const Path& path) {
  const Preset* past = session.is_live() ? nullptr : session.shown_preset();
  const Preset& preset = past != nullptr ? *past : session.stage.document().preset;
  if (past == nullptr && session.stage.script_sets_any())
    tell(Notice::Kind::kWarning, "The values that this scenario holds are not exported; yours are.");
  return saved(path, past != nullptr ? "Exported the values at the playhead" : "Exported the preset",
               [&] { save_file(path, lab::export_preset(preset)); });
}

void Workspace::revert_preset() {
  replace_presets(session.stage.edited_members(), [this] { session.stage.revert(); });
}

void Workspace::adopt_shown_preset() {
  if (session.shown_preset() == nullptr) return;
  Preset shown = *session.shown_preset();
  shown.name = session.stage.document().preset.name;
  shown.notes = session.stage.document().preset.notes;
  if (shown == session.stage.document().preset) return session.drive();
  replace_presets(session.stage.edited_members(), [this, shown] {
    session.drive();
    session.stage.set_preset(shown);
  });
}

void Workspace::resize_party(int count) {
  session.go_live();
  std::vector<int> leaving = session.stage.party().numbers();
  leaving.erase(leaving.begin(), leaving.begin() + std::min(count, session.stage.party().size()));
  replace_presets(leaving, [this, count] { session.stage.set_followers(count); });
}

void Workspace::remove_selected_member() {
  const int number = session.stage.selected_member();
  replace_presets({number}, [this, number] { session.stage.remove_member(number); });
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

void Workspace::replace_presets(const std::vector<int>& members, const std::function<void()>& action) {
  const bool at_stake = select_unsaved(members);
  ask_if(at_stake, {"Your changes to \"" + session.stage.document().preset.name + "\" have not been saved.",
                    "Discard changes", action, Question::About::kPreset});
}

}  // namespace kite::sandbox
