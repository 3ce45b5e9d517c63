#include "sandbox/workspace/opener.hpp"

#include "lab/run/file_kind.hpp"
#include "lab/take/capture.hpp"
#include "lab/take/recording_file.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/workspace/at_stake.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

void cast_from(Design& design, const RunPlan& plan) {
  if (!plan.member_sources.empty()) design.party.grow_to(plan.followers, 0);
  const PresetDocument shared(plan.source);
  std::size_t place = 0;
  for (auto& [number, member] : design.party.members) {
    recast(member, place < plan.member_sources.size() ? PresetDocument(plan.member_sources[place]) : shared);
    ++place;
  }
}

bool Opener::open(const Path& path, const LogOptions& log) {
  return work_.notices.attempt([&] {
    const FileKind kind = kind_of_file(path, log);
    if (kind == FileKind::kTrack || kind == FileKind::kTrace) last_log = LogChoice{path, log};
    if (kind == FileKind::kPreset) {
      const PresetFile file = open_preset(to_text(path), work_.notices.warn());
      replace_characters(work_, work_.party.edited(), [this, file] {
        work_.party.cast(file);
        work_.disk.note(file.path);
      });
    } else if (kind == FileKind::kProject) {
      lab::open_project(path, ignore_warning);
      replace_project(work_, [this, path] { open_project(path); });
    } else if (kind == FileKind::kLevel && goes_with_the_capture(path)) {
      if (!is_opening()) open_take_file(take_path_, to_text(path), {});
    } else if (kind == FileKind::kLevel) {
      open_level_file(path);
    } else if (kind == FileKind::kRecording || kind == FileKind::kTrace || kind == FileKind::kCapture) {
      open_take_file(path, "", log);
    } else {
      RunOptions options;
      options.log = log;
      (kind == FileKind::kScenario ? options.scenario : options.track) = to_text(path);
      open_run(options);
    }
    if (!to_text(path).starts_with(to_text(shipped_folder()))) work_.remember(path);
  });
}

bool Opener::open_or_ask(const Path& path) {
  const bool is_open = open(path);
  return (!is_opening() && offer_log_options(path, is_open)) || is_open;
}

bool Opener::offer_log_options(const Path& path, bool is_open) {
  const std::vector<Notice>& notices = work_.notices.list;
  const bool names_an_option = !notices.empty() && notices.back().text.find(" --") != std::string::npos;
  if (!last_log || last_log->path != path || !names_an_option) return false;
  if (is_open) {
    work_.notices.tell(Notice::Kind::kDone, tr("File > Log's units and encoding sets these options."));
  } else {
    log_choice = LogChoice{path, last_log->options, notices.back().text};
  }
  return !is_open;
}

void Opener::open_project(const Path& path, bool is_untitled) {
  Design design = design_of(lab::open_project(path, work_.notices.warn()));
  try_out(design.level.level());
  work_.disk.note(path);
  work_.begin_project(std::move(design), is_untitled ? Path() : std::filesystem::absolute(path));
}

void Opener::new_project() {
  replace_project(work_, [this] { work_.begin_project(work_.first_design(), {}); });
}

bool Opener::pin(const Path& preset) {
  return work_.notices.attempt([&] {
    const Pins pins{open_preset(to_text(preset), work_.notices.warn()).preset, {}};
    const Session& session = work_.session;
    Changes changes(session.selection.edits_all || work_.project->party.size() == 1 ? pins : Pins());
    changes.of(session.moment.selected()) = pins;
    work_.session.comparison.pin(work_.shelf.preset_name(*pins.preset), changes);
  });
}

LevelDocument Opener::read_level(const std::string& name_or_file, const ImportOptions& options) {
  return announce(open_level(name_or_file, options, work_.notices.warn()), name_or_file, options);
}

LevelDocument Opener::announce(OpenedLevel opened, const std::string& name_or_file, const ImportOptions& options) {
  Notices& notices = work_.notices;
  const bool guessed = !opened.sources.empty() && options.walls.empty();
  if (guessed) notices.tell(Notice::Kind::kDone, tr("File > Map's walls and cell size chooses other layers."));
  if (!opened.report.empty()) notices.tell(guessed ? Notice::Kind::kWarning : Notice::Kind::kDone, opened.report);
  return {std::move(opened), find_named_file(name_or_file, {}, shipped_levels(), "level"), options};
}

void Opener::open_level_file(const Path& path, const ImportOptions& options) {
  work_.loader.load(path, options, [this, path, options](LevelLoader::Loaded& loaded) {
    for (const std::string& warning : loaded.warnings) work_.notices.tell(Notice::Kind::kWarning, warning);
    if (!loaded.opened) {
      map_choice = MapChoice{path, std::move(loaded.choices)};
      return;
    }
    const LevelDocument level = announce(std::move(*loaded.opened), to_text(path), options);
    if (loaded.navigator) loaded.navigator->share_on_this_thread(level.level());
    enter(level);
  });
}

bool Opener::import_map(const MapChoice& choice) {
  return work_.notices.attempt([&] { open_level_file(choice.path, choice.options()); });
}

void Opener::new_level() { enter(LevelDocument()); }

void Opener::enter(const LevelDocument& level) {
  try_out(level.level());
  replace_level(work_, [this, level] {
    work_.project.edit([&](Design& design) { design.level = level; });
    work_.disk.note(level.path());
  });
}

void Opener::open_run(const RunOptions& options) {
  RunOptions in_this_level = options;
  const SharedLevel level = work_.session.stage.level().level();
  in_this_level.log.has_storeys = level->has_mesh();
  const auto plan = std::make_shared<RunPlan>(plan_run(in_this_level, work_.notices.warn()));
  if (!options.track.empty()) plan->level = level;  // a track brings none
  const auto play = [this, plan] { work_.session.play(std::move(*plan)); };
  if (plan->source.path.empty()) return play();
  const auto recast_and_play = [this, plan, play] {
    work_.project.edit([&](Design& design) { cast_from(design, *plan); });
    work_.disk.note_files_of(*work_.project);
    play();
  };
  if (!work_.keeps_a_project()) return replace_characters(work_, work_.project->party.numbers(), recast_and_play);
  work_.notices.question = {tr("This scenario brings characters of its own."),
                            {"Give them to my party", recast_and_play},
                            Question::Unsaved::kNothing,
                            Answer{"Keep my party's", play}};
}

void Opener::play_tour() {
  Tour tour;
  for (const Scenario& scenario : work_.shelf.scenarios) {
    if (scenario.tour_place > 0) tour.stops.push_back(scenario.path);
  }
  work_.notices.attempt([&] { work_.session.play_tour(tour); });
  work_.settings.has_seen_tour = true;
  work_.store_settings();
}

void Opener::open_take_file(const Path& path, const std::string& level, const LogOptions& log) {
  constexpr std::uintmax_t kReadAtOnce = kMegabyte;  // under a tenth of a second's work
  if (is_opening()) throw UserError(tr("a recording is still being opened; wait for it first"));
  take_path_ = path;
  const TakeOptions options{work_.party.preset(), log, level, {}, work_.project->level.level()};
  const auto read = [path, options] { return read_take(path, options); };
  if (std::filesystem::file_size(path) <= kReadAtOnce) return show(read());
  opening_.start([read](Job& /*job*/) { return read(); }, 1);
}

// A game's two files are often dropped together, or the level after the capture that lacked it.
bool Opener::goes_with_the_capture(const Path& level) const {
  const bool is_beside = !take_path_.empty() && level == level_beside(take_path_);
  if (is_opening()) return is_beside;
  const SharedTake shown = work_.session.library.shown();
  if (!shown || !shown->take.capture || shown->take.title != to_text(take_path_.filename()) || is_recording(take_path_))
    return false;
  return is_beside || (shown->take.capture->start.has_walls && shown->take.setup_at(0).level->is_open_ground());
}

void Opener::collect() {
  if (!is_opening()) return;
  const bool is_sound = work_.notices.attempt([&] {
    if (opening_.collect() && opening_.result) show(std::move(*opening_.result));
  });
  if (!is_opening()) offer_log_options(take_path_, is_sound);
}

void Opener::show(OpenedTake opened) {
  for (const std::string& warning : opened.warnings) work_.notices.tell(Notice::Kind::kWarning, warning);
  if (!opened.assurance.empty()) work_.notices.tell(Notice::Kind::kDone, opened.assurance);
  take_path_ = opened.path;
  // So that what the designer then exports is the game's preset, with their changes.
  if (opened.take.capture) work_.session.adopt_party(opened.take.setup_at(opened.take.last_tick()).presets);
  work_.session.show(work_.session.library.keep_from_elsewhere(std::move(opened.take), false, true));
}

}  // namespace kite::sandbox
