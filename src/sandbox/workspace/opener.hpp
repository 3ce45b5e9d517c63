// Opening files of every kind.
#pragma once

#include "lab/run/run_plan.hpp"
#include "sandbox/project/design.hpp"
#include "sandbox/studies/task.hpp"
#include "sandbox/workspace/opened_take.hpp"

namespace kite::sandbox {

class Workspace;

// A track or a trace, and how to read it.
struct LogChoice {
  lab::Path path;
  lab::LogOptions options;
  std::string refusal{};
};

// Each file is read before anything is asked or replaced, so that a bad one costs nothing. A bad one leaves a notice.
class Opener {
 public:
  explicit Opener(Workspace& workspace) : work_(workspace) {}

  std::optional<MapChoice> map_choice;  // while the designer chooses how to import a map
  std::optional<LogChoice> log_choice;  // or to read a log
  std::optional<LogChoice> last_log;    // that was tried

  bool open(const lab::Path& path, const lab::LogOptions& log = {});
  // The same, but a log that needs options is not refused: the designer is asked for them.
  bool open_or_ask(const lab::Path& path);
  bool import_map(const MapChoice& choice);
  // As a ghost, in place of the edited members.
  bool pin(const lab::Path& preset);
  void new_level();
  void new_project();
  void play_tour();

  // These two throw a UserError.
  LevelDocument read_level(const std::string& name_or_file, const lab::ImportOptions& options);
  void open_project(const lab::Path& path, bool is_untitled = false);

  // A long recording is read on another thread, and goes on show when collect() finds it whole.
  bool is_opening() const { return opening_.is_running(); }
  void collect();
  void show(OpenedTake opened);

 private:
  void open_level_file(const lab::Path& path, const lab::ImportOptions& options = {});
  LevelDocument announce(lab::OpenedLevel opened, const std::string& name_or_file, const lab::ImportOptions& options);
  void enter(const LevelDocument& level);
  void open_run(const lab::RunOptions& options);
  void open_take_file(const lab::Path& path, const std::string& level, const lab::LogOptions& log);
  // After a try at that file. Gives whether the dialog was opened.
  bool offer_log_options(const lab::Path& path, bool is_open);
  bool goes_with_the_capture(const lab::Path& level) const;

  Workspace& work_;
  Task<OpenedTake> opening_;
  lab::Path take_path_;  // the latest to be opened
};

// Gives the party the characters that a scenario brings.
void cast_from(Design& design, const lab::RunPlan& plan);

}  // namespace kite::sandbox
