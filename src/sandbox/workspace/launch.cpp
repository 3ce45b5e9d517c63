#include "sandbox/workspace/launch.hpp"

#include "lab/run/file_kind.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

std::string& option_for(FileKind kind, RunOptions& options) {
  if (kind == FileKind::kProject) return options.project;
  if (kind == FileKind::kPreset) return options.preset;
  if (kind == FileKind::kLevel) return options.level;
  return kind == FileKind::kScenario ? options.scenario : options.track;
}

bool asks_for_nothing(const RunOptions& options) {
  return options.project.empty() && options.preset.empty() && options.level.empty() && options.scenario.empty() &&
         options.track.empty() && options.settings.empty() && !options.followers;
}

bool reopen_last_project(Workspace& work) {
  const Path last = work.settings.last_project;
  if (last.empty()) return false;
  try {
    work.opener.open_project(last, last == work.untitled_file());
    return true;
  } catch (const UserError& error) {
    work.notices.tell(Notice::Kind::kWarning, tr("The last project was not reopened. {}", error.what()));
    return false;
  }
}

// The options go over the project, or over a fresh one.
void begin_with(Workspace& work, const RunOptions& options, const RunPlan& plan) {
  const bool has_project = !options.project.empty();
  const Path path = has_project ? std::filesystem::absolute(to_path(options.project)) : Path();
  const Project project = has_project ? open_project(path, ignore_warning) : Project();
  const Design saved = has_project ? design_of(project) : work.first_design();
  Design design = saved;
  const std::size_t context = has_project && !options.context.empty() ? project.context_named(options.context) : 0;
  if (!options.level.empty()) design.level = work.opener.read_level(options.level, options.import);
  if (options.followers) design.party.grow_to(*options.followers, 0);
  while (design.party.size() > options.followers.value_or(KITE_MAX_FOLLOWERS))
    design.remove_member(design.party.numbers().back());
  if (has_project ? !options.preset.empty() : !plan.source.path.empty()) cast_from(design, plan);
  for (const int number : design.party.numbers()) design.set_values(number, context, plan.typed_settings);
  work.disk.note(path);
  work.begin_project(design, path);
  if (has_project && design != saved) work.project.mark_modified();
  work.session.selection.context = context;
  work.session.enter();
}

void start_replay(Workspace& work, const std::string& file, const RunOptions& options, const RunPlan& plan) {
  Session& session = work.session;
  Pins pins{std::nullopt, plan.typed_settings};
  if (!options.preset.empty()) pins.preset = plan.source.preset;
  work.opener.show(read_take(to_path(file),
                             {plan.preset(), options.log, options.level, options.import, work.project->level.level()}));
  session.comparison.set_what_if(Changes(pins));
  if (!pins.empty()) session.work(nullptr, [] { return true; });
}

void start_demo(Workspace& work, const RunOptions& options) {
  if (!work.settings.has_seen_tour && !options.followers) return work.opener.play_tour();
  if (work.shelf.scenarios.empty()) return;
  RunOptions demo;
  demo.scenario = to_text(work.shelf.scenarios.front().path);
  work.session.play(plan_run(demo, ignore_warning));
}

}  // namespace

void launch(Workspace& work, const std::string& file, RunOptions options) {
  work.recovery.look();
  if (file.empty() && asks_for_nothing(options) && reopen_last_project(work)) return;
  const FileKind kind = file.empty() ? FileKind::kPreset : kind_of_file(to_path(file), options.log);
  const bool is_take = kind == FileKind::kRecording || kind == FileKind::kTrace || kind == FileKind::kCapture;
  if (!file.empty() && !is_take) {
    std::string& option = option_for(kind, options);
    if (!option.empty())
      throw UserError(tr("{}: an option names another file of this kind, {}; give one of them", file, option));
    option = file;
  }
  if (kind == FileKind::kRecording && !options.level.empty())
    throw UserError(tr("{}: a recording has its own level; leave out --level", file));
  RunOptions to_plan = options;
  if (options.scenario.empty()) to_plan.level.clear();  // only a scenario's plan needs it, for the spawn
  RunPlan plan = plan_run(to_plan, work.notices.warn());
  if (is_take && (plan.path || options.followers))
    throw UserError(
        tr("{}: a recording has its own player and party; leave out --track, --scenario and --followers", file));
  for (const Setting& typed : plan.typed_settings)
    std::erase_if(plan.scenario_settings, [&](const Setting& held) { return held.key == typed.key; });
  begin_with(work, options, plan);
  if (!options.level.empty()) plan.level = work.project->level.level();

  if (is_take) {
    start_replay(work, file, options, plan);
  } else if (plan.path) {
    work.session.play(std::move(plan));
  } else if (options.level.empty() && options.project.empty()) {
    start_demo(work, options);
  }
  if (kind == FileKind::kTrace || !options.track.empty())
    work.opener.last_log = LogChoice{to_path(is_take ? file : options.track), options.log};
  if (!file.empty()) work.remember(to_path(file));
}

}  // namespace kite::sandbox
