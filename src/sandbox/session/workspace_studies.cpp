// The workspace's side of checks and hunts.
#include "lab/io/atomic_file.hpp"
#include "sandbox/session/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

void Workspace::collect_studies(double seconds) {
  attempt([&] { studies.grid.collect(); });
  attempt([&] { studies.whole_grade.collect(); });
  attempt([&] { studies.fit.collect(); });
  attempt([&] { studies.hunt.collect(); });
  const Preset* shown = session.shows_own_values() ? &session.stage.document().preset : session.shown_preset();
  const bool is_wanted = settings.overlays.safe_ranges && shown != nullptr;
  if (!attempt([&] { is_wanted ? studies.keep_safe_ranges(*shown, seconds) : studies.stop_safe_ranges(); }))
    settings.overlays.safe_ranges = false;
}

bool Workspace::add_check(const Path& path) {
  return attempt([&] { studies.add_case(path, warn()); });
}

bool Workspace::save_check(const Path& path, const std::string& text) {
  return saved(path, "Saved the scenario", [&] { save_file(path, text); }) && add_check(path);
}

void Workspace::show_run(Take take, const Failure* failure) {
  if (failure != nullptr) take.marks = {{failure->tick, failure->title()}};
  session.open_recording(std::move(take));
  if (failure == nullptr) return;
  session.pause_at(failure->tick);
  session.stage.selected = failure->follower;
  tell(Notice::Kind::kWarning, failure->title() + '\n' + failure->found);
}

}  // namespace kite::sandbox
