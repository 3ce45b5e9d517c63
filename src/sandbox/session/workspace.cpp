#include "sandbox/session/workspace.hpp"

#include <algorithm>

#include "lab/run/file_kind.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace_file.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

bool is_take(FileKind kind) { return kind == FileKind::kRecording || kind == FileKind::kTrace; }

std::string& option_for(FileKind kind, RunOptions& options) {
  if (kind == FileKind::kPreset) return options.preset;
  if (kind == FileKind::kLevel) return options.level;
  return kind == FileKind::kScenario ? options.scenario : options.track;
}

// Where a scenario has a preset for each follower. The party then has them all.
void open_member_presets(Stage& stage, const RunPlan& plan) {
  if (plan.member_sources.empty()) return;
  stage.set_followers(plan.followers);
  stage.edits_all = false;
  const std::vector<int> numbers = stage.party().numbers();
  for (std::size_t member = std::min(numbers.size(), plan.member_sources.size()); member-- > 0;) {
    PresetDocument document(plan.member_sources[member]);
    document.preset.set(plan.typed_settings);
    stage.selected = numbers[member];
    stage.open(document);
  }
}

}  // namespace

Workspace::Workspace(double hz, Path settings_file)
    : settings(load_settings(settings_file, warn())),
      session(hz, settings.player),
      scenarios(open_shipped_scenarios(warn())),
      settings_file_(std::move(settings_file)),
      autosave_(settings_file_.empty() ? Path() : settings_file_.parent_path() / "recovery") {
  for (const std::string& name : json_names_in(shipped_presets())) {
    attempt([&] { presets.push_back(open_preset(name, warn(), shipped_presets())); });
  }
  for (const std::string& name : json_names_in(shipped_levels())) {
    attempt([&] {
      const Path path = shipped_levels() / to_path(name + ".json");
      const Level level = open_level(to_text(path), {}, warn()).level;
      levels.push_back({path, level.name, level.notes});
    });
  }
  // The default first, and the baselines, which depart from the article's style, last.
  std::ranges::stable_sort(presets, {}, [](const PresetFile& file) {
    return file.path.stem() == "default" ? -1.0 : file.preset.get("style.response");
  });
  open_context_presets();
}

void Workspace::start(const std::string& file, RunOptions options) {
  const FileKind kind = file.empty() ? FileKind::kPreset : kind_of_file(to_path(file), options.log);
  if (!file.empty() && !is_take(kind)) {
    std::string& option = option_for(kind, options);
    if (!option.empty())
      throw UserError(file + ": an option names another file of this kind, " + option + "; give one of them");
    option = file;
  }
  if (is_take(kind) && !options.level.empty())
    throw UserError(file + ": a recording has its own level; leave out --level");
  const bool has_level = !options.level.empty();
  const LevelDocument level = has_level ? read_level(options.level, options.import) : LevelDocument();
  if (options.scenario.empty()) options.level.clear();  // only a scenario's plan needs it, for the spawn
  RunPlan plan = plan_run(options, warn());
  PresetDocument document(plan.source.path.empty() && !presets.empty() ? presets.front() : plan.source);
  document.preset.set(plan.typed_settings);
  for (const Setting& typed : plan.typed_settings)
    std::erase_if(plan.scenario_settings, [&](const Setting& held) { return held.key == typed.key; });
  session.stage.open(document);
  if (options.followers) session.stage.set_followers(*options.followers);
  open_member_presets(session.stage, plan);
  if (has_level) {
    session.enter(level);
    plan.level = level.level();
  }

  if (is_take(kind)) {
    start_replay(file, options, plan);
  } else if (plan.path) {
    session.play(std::move(plan));
  } else if (!has_level && !settings.has_seen_tour && !options.followers) {
    play_tour();
  } else if (!has_level && !scenarios.empty()) {
    options.scenario = to_text(scenarios.front().path);
    session.play(plan_run(options, [](const std::string& /*given already*/) {}));
  }
  if (!file.empty()) remember(to_path(file));
  session.forget_history();
  offer_recovery();
}

void Workspace::start_replay(const std::string& file, const RunOptions& options, const RunPlan& plan) {
  if (plan.path || options.followers)
    throw UserError(file + ": a recording has its own player and party; leave out --track, --scenario and --followers");
  Take take = open_take(to_path(file), plan.preset(), warn(), options.log);
  Pins pins{std::nullopt, plan.typed_settings};
  if (!options.preset.empty()) pins.preset = plan.source.preset;
  session.open_recording(std::move(take));
  session.comparison.set_what_if(Changes(pins));
  if (!pins.empty()) session.work(nullptr, [] { return true; });
}

bool Workspace::open(const Path& path) {
  // Each file is read before anything is asked or replaced, so that a bad one costs nothing.
  return attempt([&] {
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::kPreset) {
      const PresetFile file = open_preset(to_text(path), warn());
      replace_presets(session.stage.edited_members(), [this, file] { session.stage.open(PresetDocument(file)); });
    } else if (kind == FileKind::kLevel) {
      open_level_file(path);
    } else if (is_take(kind)) {
      open_take_file(path);
    } else {
      RunOptions options;
      option_for(kind, options) = to_text(path);
      open_run(options);
    }
    if (!to_text(path).starts_with(to_text(shipped_folder()))) remember(path);
  });
}

void Workspace::open_take_file(const Path& path) {
  constexpr std::uintmax_t kReadAtOnce = 8 * kMegabyte;  // about half a second's work
  if (is_opening()) throw UserError("a recording is still being opened; wait for it first");
  const auto read = [path, preset = session.stage.document().preset] {
    OpenedTake opened;
    opened.take = open_take(path, preset, [&](const std::string& warning) { opened.warnings.push_back(warning); });
    return opened;
  };
  if (std::filesystem::file_size(path) <= kReadAtOnce) return show_opened(read());
  opening_.start([read](Job& /*job*/) { return read(); }, 1);
}

void Workspace::show_opened(OpenedTake opened) {
  for (const std::string& warning : opened.warnings) tell(Notice::Kind::kWarning, warning);
  session.open_recording(std::move(opened.take));
}

void Workspace::open_run(const RunOptions& options) {
  RunOptions in_this_level = options;
  in_this_level.log.has_storeys = session.stage.level().level()->has_mesh();
  const auto plan = std::make_shared<RunPlan>(plan_run(in_this_level, warn()));
  const auto play = [this, plan] {
    if (!plan->source.path.empty()) {
      session.stage.edits_all = true;
      session.stage.open(PresetDocument(plan->source));
      open_member_presets(session.stage, *plan);
    }
    session.play(std::move(*plan));
  };
  const std::vector<int> recast = plan->source.path.empty() ? std::vector<int>() : session.stage.party().numbers();
  const auto recast_and_play = [this, recast, play] { replace_presets(recast, play); };
  if (options.track.empty()) return replace_level(recast_and_play);
  plan->level = session.stage.level().level();  // a track brings none
  recast_and_play();
}

void Workspace::play_tour() {
  std::vector<Path> stops;
  for (const Scenario& scenario : scenarios) {
    if (scenario.tour_place > 0) stops.push_back(scenario.path);
  }
  replace_level([this, stops] { session.play_tour(stops); });
  settings.has_seen_tour = true;
  store_settings();
}

void Workspace::toggle_recording() {
  if (session.is_recording()) return session.stop_recording();
  session.start_recording();
}

bool Workspace::save_recording(const Path& path) {
  if (session.is_recording()) session.stop_recording();
  return saved(path, "Saved the recording", [&] {
    lab::save_recording(session.original(), path);
    session.mark_recording_saved();
  });
}

void Workspace::quit() {
  using About = Question::About;
  std::vector<std::pair<About, std::string>> unsaved;
  if (select_unsaved_in_any_context(session.stage.party().numbers()))
    unsaved.emplace_back(About::kPreset, "The preset has not been saved.");
  if (session.stage.level().is_modified()) unsaved.emplace_back(About::kLevel, "The level has not been saved.");
  if (session.show_unsaved_take()) unsaved.emplace_back(About::kRecording, "The recording has not been saved.");
  wants_to_quit = unsaved.empty();
  if (wants_to_quit) return;
  std::string what;
  for (const auto& [about, sentence] : unsaved) what += (what.empty() ? "" : "\n") + sentence;
  question = {what, "Quit without saving", [this] { wants_to_quit = true; }, unsaved.front().first};
}

void Workspace::store_settings() {
  settings.player = session.stage.own_tuning();
  try {
    save_settings(settings, settings_file_);
    settings_fail_ = false;
  } catch (const UserError& error) {
    if (!std::exchange(settings_fail_, true)) tell(Notice::Kind::kWarning, error.what());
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
