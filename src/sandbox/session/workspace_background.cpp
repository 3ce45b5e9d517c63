// What the workspace does between frames: what-ifs, long files, the autosave, and watching preset files.
#include <fmt/format.h>

#include <chrono>

#include "sandbox/session/workspace.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;
using Clock = std::chrono::steady_clock;

constexpr double kSecondsForShown = 0.025;  // of each frame
constexpr double kSecondsForTheRest = 0.008;
constexpr double kChoreInterval = 1;  // s

// The time runs from when it is first asked.
Budget budget_of(double seconds) {
  return [seconds, start = std::optional<Clock::time_point>()]() mutable {
    if (!start) start = Clock::now();
    return std::chrono::duration<double>(Clock::now() - *start).count() < seconds;
  };
}

}  // namespace

void Workspace::work_in_background(double seconds) {
  attempt([&] { session.work(budget_of(kSecondsForShown), budget_of(kSecondsForTheRest)); });
  collect_studies(seconds);
  attempt([&] {
    if (opening_.collect() && opening_.result) show_opened(std::move(*opening_.result));
  });
  since_chores_ += seconds;
  if (since_chores_ < kChoreInterval && !autosave_is_behind_) return;
  since_chores_ = 0;
  if (!autosave_is_behind_) reload_changed_presets();
  autosave_is_behind_ = false;
  try {
    autosave_is_behind_ = !autosave_.save(session);
    if (std::exchange(autosave_fails_, false))
      tell(Notice::Kind::kDone, "Work is being kept in case of a crash again.");
  } catch (const UserError& error) {
    if (std::exchange(autosave_fails_, true)) return;
    tell(Notice::Kind::kWarning, fmt::format("Work is no longer being kept in case of a crash. {}", error.what()));
  }
}

void Workspace::offer_recovery() {
  if (!autosave_.find_left_behind()) return;
  question = {"Kite did not close properly last time. Your edits and your take were kept.", "Discard them",
              [this] { autosave_.discard_left_behind(); }, Question::About::kRecovery};
}

void Workspace::recover() {
  attempt([&] { autosave_.restore(session, warn()); });
}

// By their contents rather than their dates, so that a change to a parent in "extends" counts too.
void Workspace::reload_changed_presets() {
  Party party = session.stage.party();
  std::map<Path, std::vector<PresetDocument*>> users;
  for (auto& [number, documents] : party.members) {
    for (PresetDocument& document : documents) {
      if (document.has_own_file()) users[document.path()].push_back(&document);
    }
  }
  bool reloaded = false;
  for (const auto& [path, documents] : users) {
    try {
      const PresetFile file = open_preset(to_text(path), [](const std::string& /*given when it was opened*/) {});
      failed_reloads_.erase(path);
      for (PresetDocument* document : documents) {
        if (document->saved() == file.preset) continue;
        tell(Notice::Kind::kDone, document->is_modified()
                                      ? fmt::format("Reloaded {}, keeping your unsaved changes.", to_text(path))
                                      : fmt::format("Reloaded {}, which changed on disk.", to_text(path)));
        document->reload(file);
        reloaded = true;
      }
    } catch (const UserError& error) {
      // Not at the first failure, which may be an editor halfway through saving.
      if (++failed_reloads_[path] == 2) tell(Notice::Kind::kWarning, fmt::format("Not reloaded. {}", error.what()));
    }
  }
  if (reloaded) session.stage.set_party(std::move(party));
}

}  // namespace kite::sandbox
