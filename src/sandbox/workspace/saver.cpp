#include "sandbox/workspace/saver.hpp"

#include "lab/take/recording_file.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

bool Saver::save(const Path& path, const std::string& done, const std::function<void()>& write) {
  const auto go_ahead = [this, path, done, write] {
    write();
    work_.disk.note(path);
    work_.remember(path);
    work_.notices.tell(Notice::Kind::kDone, done);
  };
  const std::string name = to_text(path.filename());
  std::string loss;
  if (has_comments(path)) loss = tr("{} has comments, which saving would drop.", name);
  if (work_.disk.has_changed(path))
    loss = tr("{} has changed on disk since it was opened. Saving would drop those changes.", name);
  if (loss.empty()) return work_.notices.attempt(go_ahead);
  work_.notices.question = {loss, {"Save over it", go_ahead}};
  return true;
}

bool Saver::save_project(const Path& path) {
  return save(path, tr("Saved the project to {}", to_text(path)), [this, path] { work_.project.save_as(path); });
}

bool Saver::save_preset(const Path& path) {
  return save(path, tr("Saved the preset to {}", to_text(path)), [this, path] { work_.party.save_character_as(path); });
}

bool Saver::save_level(const Path& path) {
  return save(path, tr("Saved the level to {}", to_text(path)), [this, path] {
    const bool is_visit = work_.session.stage.is_visiting() && !work_.project->level.is_modified();
    LevelDocument level = is_visit ? work_.session.stage.level() : work_.project->level;
    const bool changes_project = level.path() != path || level.is_modified();
    level.save_as(path);
    work_.project.amend([&](Design& design) { design.level = level; });
    if (changes_project) work_.project.mark_modified();
  });
}

bool Saver::save_scenario(const Path& path, const std::string& text) {
  return save(path, tr("Saved the scenario to {}", to_text(path)), [this, path, text] {
    save_file(path, text);
    work_.add_scenario(path);
  });
}

bool Saver::save_recording(const Path& path) {
  constexpr std::size_t kWrittenAtOnce = 64 * kBlockTicks;  // a few hundredths of a second's work
  Session& session = work_.session;
  return work_.notices.attempt([&] {
    if (writing_.is_running()) throw UserError(tr("a recording is still being saved; wait for it first"));
    if (session.is_recording()) session.toggle_recording();
    written_path_ = path;
    written_take_ = session.library.shown();
    written_number_ = session.stage.take_number();
    const Take& take = session.moment.original();
    if (take.size() <= kWrittenAtOnce) {
      lab::save_recording(take, path);
      return finish_recording();
    }
    // The file is opened here, so that the dialog hears of a bad path.
    writing_.start(
        [take, file = std::make_shared<AtomicFile>(path)](Job& job) {
          write_recording(take, *file, [&](double share) { job.advance(share); });
          file->commit();
          return true;
        },
        1);
  });
}

void Saver::finish_recording() {
  Session& session = work_.session;
  if (written_take_)
    std::exchange(written_take_, nullptr)->is_unsaved = false;
  else if (session.stage.take_number() == written_number_)
    session.stage.is_unsaved = false;
  work_.remember(written_path_);
  work_.notices.tell(Notice::Kind::kDone, tr("Saved the recording to {}", to_text(written_path_)));
}

std::optional<double> Saver::progress() const {
  return writing_.is_running() ? std::optional(writing_.progress()) : std::nullopt;
}

void Saver::collect() {
  work_.notices.attempt([&] {
    if (writing_.collect()) finish_recording();
  });
}

// Exports stay out of the recent files, where one would be taken for the working file.
bool Saver::export_preset(const Path& path) {
  const Preset* past = work_.party.shows_own_values() ? nullptr : work_.session.moment.preset();
  if (past == nullptr && !work_.session.stage.held_values().empty())
    work_.notices.tell(Notice::Kind::kWarning, tr("The values that this scenario holds are not exported; yours are."));
  return work_.notices.attempt([&] {
    save_file(path, lab::export_preset(past != nullptr ? *past : work_.party.preset()));
    const std::string name = to_text(path);
    work_.notices.tell(Notice::Kind::kDone, past != nullptr ? tr("Exported the values at the playhead to {}", name)
                                                            : tr("Exported the preset to {}", name));
  });
}

bool Saver::export_project(const Path& folder) {
  return work_.notices.attempt([&] {
    const std::size_t count = lab::export_project(project_of(*work_.project), folder).size();
    work_.notices.tell(Notice::Kind::kDone,
                       tr("Exported {} presets, one for each member in each context, to {}", count, to_text(folder)));
  });
}

}  // namespace kite::sandbox
