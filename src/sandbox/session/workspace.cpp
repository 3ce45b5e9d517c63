#include "sandbox/session/workspace.hpp"

#include <algorithm>

#include "lab/run/file_kind.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace.hpp"

namespace kite::sandbox {

using namespace lab;

Workspace::Workspace(double hz, Path settings_file)
    : settings(load_settings(settings_file, warn())),
      session(hz, settings.player),
      scenarios(open_shipped_scenarios(warn())),
      settings_file_(std::move(settings_file)) {
  for (const std::string& name : json_names_in(shipped_presets())) {
    attempt([&] { presets.push_back(open_preset(name, warn(), shipped_presets())); });
  }
  // The default first, and the baselines, which depart from the article's style, last.
  std::ranges::stable_sort(presets, {}, [](const PresetFile& file) {
    return file.path.stem() == "default" ? -1.0 : file.preset.get("style.response");
  });
}

void Workspace::start(const std::string& file, RunOptions options) {
  const FileKind kind = file.empty() ? FileKind::kPreset : kind_of_file(to_path(file));
  std::string& option =
      kind == FileKind::kPreset ? options.preset : (kind == FileKind::kScenario ? options.scenario : options.track);
  if (!file.empty() && kind != FileKind::kRecording) {
    if (!option.empty())
      throw UserError(file + ": an option names another file of this kind, " + option + "; give one of them");
    option = file;
  }
  RunPlan plan = plan_run(options, warn());
  PresetDocument document(plan.source.path.empty() && !presets.empty() ? presets.front() : plan.source);
  document.preset.set(plan.typed_settings);
  for (const Setting& typed : plan.typed_settings)
    std::erase_if(plan.scenario_settings, [&](const Setting& held) { return held.key == typed.key; });
  session.stage.open(std::move(document));
  if (options.followers) session.stage.set_followers(*options.followers);

  if (kind == FileKind::kRecording) {
    if (plan.path || options.followers)
      throw UserError(file +
                      ": a recording has its own player and party; leave out --track, --scenario and --followers");
    Take take = lab::open_recording(to_path(file), warn()).take;
    take.title = to_text(to_path(file).filename());
    Pins pins{std::nullopt, plan.typed_settings};
    if (!options.preset.empty()) pins.preset = plan.source.preset;
    session.open_recording(pins.empty() ? std::move(take) : simulate_again(take, pins));
  } else if (plan.path) {
    session.play(std::move(plan));
  } else if (!settings.has_seen_tour && !options.followers) {
    play_tour();
  } else if (!scenarios.empty()) {
    options.scenario = to_text(scenarios.front().path);
    session.play(plan_run(options, [](const std::string& /*given already*/) {}));
  }
  if (!file.empty()) remember(to_path(file));
}

bool Workspace::open(const Path& path) {
  // Each file is read before anything is asked or replaced, so that a bad one costs nothing.
  return attempt([&] {
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::kPreset) {
      const PresetFile file = open_preset(to_text(path), warn());
      replace_preset([this, file] { session.stage.open(PresetDocument(file)); });
    } else if (kind == FileKind::kRecording) {
      const auto take = std::make_shared<Take>(lab::open_recording(path, warn()).take);
      take->title = to_text(path.filename());
      replace_recording([this, take] { session.open_recording(std::move(*take)); });
    } else {
      RunOptions options;
      (kind == FileKind::kScenario ? options.scenario : options.track) = to_text(path);
      open_run(options);
    }
    if (!to_text(path).starts_with(to_text(shipped_folder()))) remember(path);
  });
}

void Workspace::open_run(const RunOptions& options) {
  const auto plan = std::make_shared<RunPlan>(plan_run(options, warn()));
  if (plan->source.path.empty()) return session.play(std::move(*plan));
  replace_preset([this, plan] {
    session.stage.open(PresetDocument(plan->source));
    session.play(std::move(*plan));
  });
}

void Workspace::play_tour() {
  std::vector<Path> stops;
  for (const Scenario& scenario : scenarios) {
    if (scenario.tour_place > 0) stops.push_back(scenario.path);
  }
  attempt([&] { session.play_tour(stops); });
  settings.has_seen_tour = true;
  store_settings();
}

bool Workspace::save_preset_as(const Path& path) {
  return saved(path, "Saved the preset", [&] { session.stage.save_preset_as(path); });
}

bool Workspace::export_preset(const Path& path) {
  const bool shows_the_past = !session.is_live() && !session.setup().presets.empty();
  const Preset& preset = shows_the_past ? session.setup().presets.begin()->second : session.stage.document().preset;
  if (!shows_the_past && session.stage.script_sets_any())
    tell(Notice::Kind::kWarning, "The values that this scenario holds are not exported; yours are.");
  return saved(path, shows_the_past ? "Exported the values at the playhead" : "Exported the preset",
               [&] { save_file(path, lab::export_preset(preset)); });
}

void Workspace::revert_preset() {
  replace_preset([this] { session.stage.set_preset(session.stage.document().saved()); });
}

void Workspace::adopt_shown_preset() {
  if (session.setup().presets.empty()) return;
  Preset shown = session.setup().presets.begin()->second;
  shown.name = session.stage.document().preset.name;
  shown.notes = session.stage.document().preset.notes;
  const auto adopt = [this, shown] {
    session.drive();
    session.stage.set_preset(shown);
  };
  if (shown == session.stage.document().preset) return adopt();
  replace_preset(adopt);
}

void Workspace::toggle_recording() {
  if (session.is_recording()) return session.stop_recording();
  replace_recording([this] { session.start_recording(); });
}

bool Workspace::save_recording(const Path& path) {
  if (session.is_recording()) session.stop_recording();
  return saved(path, "Saved the recording", [&] {
    lab::save_recording(session.take_to_save(), path);
    session.mark_recording_saved();
  });
}

bool Workspace::export_trace(const Path& path) {
  return attempt([&] {
    AtomicFile file(path);
    write_trace(session.take(), [&](std::string_view rows) { file.write(rows); });
    file.commit();
    tell(Notice::Kind::kDone, "Exported the trace to " + to_text(path));
  });
}

void Workspace::quit() {
  const bool preset = session.stage.document().is_modified();
  const bool recording = session.has_unsaved_recording();
  const std::string what =
      preset && recording ? "The preset and the recording have" : (preset ? "The preset has" : "The recording has");
  ask_if(preset || recording,
         {what + " not been saved.", "Quit without saving", [this] { wants_to_quit = true; }, preset});
}

void Workspace::store_settings() {
  settings.player = session.stage.own_tuning();
  try {
    save_settings(settings, settings_file_);
  } catch (const UserError& error) {
    settings_file_.clear();  // so that it is said once
    tell(Notice::Kind::kWarning, error.what());
  }
}

bool Workspace::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    tell(Notice::Kind::kError, error.what());
    return false;
  }
}

void Workspace::tell(Notice::Kind kind, const std::string& text) {
  constexpr std::size_t kMostNotices = 4;
  std::erase_if(notices, [&](const Notice& old) { return old.text == text; });
  notices.push_back({kind, text});
  if (notices.size() > kMostNotices) notices.erase(notices.begin());
}

Warn Workspace::warn() {
  return [this](const std::string& text) { tell(Notice::Kind::kWarning, text); };
}

void Workspace::ask_if(bool at_stake, const Question& asked) {
  if (at_stake) {
    question = asked;
  } else {
    attempt(asked.action);
  }
}

void Workspace::replace_preset(const std::function<void()>& action) {
  const PresetDocument& document = session.stage.document();
  ask_if(document.is_modified(),
         {"Your changes to \"" + document.preset.name + "\" have not been saved.", "Discard changes", action, true});
}

void Workspace::replace_recording(const std::function<void()>& action) {
  ask_if(session.has_unsaved_recording(),
         {"The last recording has not been saved.", "Discard recording", action, false});
}

bool Workspace::saved(const Path& path, const std::string& what, const std::function<void()>& write) {
  return attempt([&] {
    write();
    remember(path);
    tell(Notice::Kind::kDone, what + " to " + to_text(path));
  });
}

void Workspace::remember(const Path& path) {
  settings.remember(path);
  store_settings();
}

}  // namespace kite::sandbox
