#include "sandbox/workspace/workspace.hpp"

#include <algorithm>
#include <chrono>

#include "lab/io/atomic_file.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

// The time runs from when it is first asked.
Budget budget_of(double seconds) {
  using Clock = std::chrono::steady_clock;
  return [seconds, start = std::optional<Clock::time_point>()]() mutable {
    if (!start) start = Clock::now();
    return std::chrono::duration<double>(Clock::now() - *start).count() < seconds;
  };
}

Path beside(const Path& settings_file, const char* name) {
  return settings_file.empty() ? Path() : settings_file.parent_path() / name;
}

}  // namespace

Workspace::Workspace(double hz, const Path& settings_file)
    : settings(load_settings(settings_file, notices.warn())),
      session(hz, project),
      recovery(beside(settings_file, "recovery")),
      settings_file_(settings_file),
      autosave_(beside(settings_file, "recovery")) {
  project.open(first_design(), {});
}

Design Workspace::first_design() const {
  Design design;
  if (!shelf.presets.empty()) design.party.members.at(0).character = PresetDocument(shelf.presets.front());
  design.player = settings.player;
  design.camera = settings.camera;
  return design;
}

void Workspace::begin_project(Design design, const Path& path) {
  if (live_export.link() != nullptr) live_export.finish();
  session.selection = {};
  disk.note_files_of(design);
  project.open(std::move(design), path);
  session.enter();
  if (!path.empty()) remember(path);
}

void Workspace::add_scenario(const Path& path) {
  open_cases({to_text(path)}, notices.warn());
  project.edit([whole = std::filesystem::absolute(path)](Design& design) {
    std::erase(design.scenarios, whole);
    design.scenarios.insert(design.scenarios.begin(), whole);
  });
  studies.use_scenarios(project->scenarios, true);
}

void Workspace::work_in_background(double seconds) {
  constexpr double kSecondsForShown = 0.025;  // of each frame
  constexpr double kSecondsForTheRest = 0.008;
  constexpr double kChoreInterval = 1;  // s
  const double for_the_rest = session.take_over_progress() ? kSecondsForShown : kSecondsForTheRest;
  notices.attempt([&] { session.work(budget_of(kSecondsForShown), budget_of(for_the_rest)); });
  keep_studies(seconds);
  opener.collect();
  saver.collect();
  notices.attempt([&] { loader.collect(); });
  live_export.work(seconds);
  since_chores_ += seconds;
  if (since_chores_ < kChoreInterval && !autosave_.is_behind()) return;
  since_chores_ = 0;
  if (!autosave_.is_behind()) disk.reload_presets(project, notices);
  if (autosave_.save(project, session, notices)) recovery.discard_restored();
}

void Workspace::keep_studies(double seconds) {
  notices.attempt([&] { studies.use_scenarios(project->scenarios); });
  notices.attempt([&] { studies.grid.collect(); });
  notices.attempt([&] { studies.whole_grade.collect(); });
  notices.attempt([&] { studies.fit.collect(); });
  notices.attempt([&] { studies.hunt.collect(); });
  const Preset* shown = party.shows_own_values() ? &party.preset() : session.moment.preset();
  const bool is_wanted = settings.overlays.safe_ranges && shown != nullptr;
  if (!notices.attempt([&] { is_wanted ? studies.keep_safe_ranges(*shown, seconds) : studies.stop_safe_ranges(); }))
    settings.overlays.safe_ranges = false;
}

std::optional<Wait> Workspace::wait() const {
  if (opener.is_opening()) return Wait{tr("Opening a long recording"), std::nullopt};
  if (loader.is_busy()) return Wait{tr(loader.stage()), loader.share()};
  if (map_preview.is_behind()) return Wait{tr("Reading the map"), std::nullopt};
  if (saver.progress()) return Wait{tr("Saving the recording"), saver.progress()};
  if (session.take_over_progress()) return Wait{tr("Getting ready to take over here"), session.take_over_progress()};
  return std::nullopt;
}

void Workspace::remember(const Path& file) {
  settings.remember(file);
  store_settings();
}

void Workspace::store_settings() {
  settings.player = project->player;
  settings.camera = project->camera;
  if (!project.path().empty()) settings.last_project = project.path();
  try {
    save_settings(settings, settings_file_);
    settings_fail_ = false;
  } catch (const UserError& error) {
    if (!std::exchange(settings_fail_, true)) notices.tell(Notice::Kind::kWarning, error.what());
  }
}

Path Workspace::untitled_file() const { return beside(settings_file_, "untitled.json"); }

void Workspace::keep_for_next_launch() {
  if (untitled_file().empty() || !project.path().empty() || !project.is_modified()) return;
  notices.attempt([&] {
    save_file(untitled_file(), project_file_text(project_of(*project), untitled_file()));
    settings.last_project = untitled_file();
    store_settings();
  });
}

}  // namespace kite::sandbox
