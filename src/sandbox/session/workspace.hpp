// The session and its files: opening, saving, and what to tell or ask the designer. It needs no window.
#pragma once

#include <functional>

#include "lab/scenario/scenario.hpp"
#include "sandbox/judge/studies.hpp"
#include "sandbox/session/autosave.hpp"
#include "sandbox/session/settings.hpp"

namespace kite::sandbox {

struct Notice {
  enum class Kind { kDone, kWarning, kError };
  Kind kind;
  std::string text;
  double age = 0;  // s
};

// Asked before work would be lost.
struct Question {
  enum class About { kPreset, kLevel, kRecording, kRecovery };
  std::string text;
  std::string go_ahead;  // the button that loses it
  std::function<void()> action;
  About about;
};

struct ShippedLevel {
  lab::Path path;
  std::string name;
  std::string notes;
};

// No action here throws for bad input: it leaves a notice, and everything else as it was.
class Workspace {
 public:
  // An empty path remembers nothing.
  Workspace(double hz, lab::Path settings_file);

  std::vector<Notice> notices;
  std::optional<Question> question;
  std::optional<MapChoice> map_choice;  // while the designer chooses how to import a map
  Settings settings;
  Session session;
  Studies studies;
  std::vector<lab::Scenario> scenarios;  // the shipped ones
  std::vector<lab::PresetFile> presets;
  std::vector<ShippedLevel> levels;
  bool wants_to_quit = false;

  // What the command line asked for. Unlike the rest, this throws a UserError.
  void start(const std::string& file, lab::RunOptions options);

  bool open(const lab::Path& path);
  void play_tour();
  bool save_preset_as(const lab::Path& path);
  bool export_preset(const lab::Path& path);
  void revert_preset();
  // Takes the values recorded at the playhead as the designer's own.
  void adopt_shown_preset();
  bool pin_preset_file(const lab::Path& path);
  void resize_party(int count);
  void remove_selected_member();
  void new_level();
  bool import_map(const MapChoice& choice);
  // Null is no edit. Unlike the rest, this throws a UserError.
  void edit_level(const SharedLevel& level);
  bool save_level_as(const lab::Path& path);
  void toggle_recording();
  bool save_recording(const lab::Path& path);

  bool add_check(const lab::Path& path);
  bool save_check(const lab::Path& path, const std::string& text);
  // Paused at the failure, if there is one.
  void show_run(lab::Take take, const lab::Failure* failure);
  // Once a frame, with the real time that has passed.
  void work_in_background(double seconds);
  // Whether that would get on with something, and so should be called without a wait.
  bool has_work_waiting() const { return session.is_busy() || autosave_is_behind_; }
  bool has_progress_to_show() const { return session.is_redrawing() || studies.is_running() || is_opening(); }
  // A long recording is read on another thread, and goes on show when it is whole.
  bool is_opening() const { return opening_.is_running(); }
  // Takes back what a sandbox that crashed left behind.
  void recover();
  void quit();
  void store_settings();

  // Names for the window, which translates those that ship with Kite and shows any other as it was typed.
  std::string preset_name(const lab::Preset& preset) const;
  std::string level_name(const LevelDocument& document) const;
  std::string take_name(const std::string& title) const;
  std::string caption_text(const std::string& caption) const;

  // Runs `work`, and gives whether it got through without a UserError.
  bool attempt(const std::function<void()>& work);
  void tell(Notice::Kind kind, const std::string& text);

 private:
  struct OpenedTake {
    lab::Take take;
    std::vector<std::string> warnings;
  };

  lab::Warn warn();
  void ask_if(bool at_stake, const Question& asked);
  // Selects one of `members` whose changes are unsaved, so that Save saves them, and gives whether there is one.
  bool select_unsaved(const std::vector<int>& members);
  bool select_unsaved_in_any_context(const std::vector<int>& members);
  void dismiss(const std::vector<int>& members, const std::function<void()>& action);
  void open_context_presets();
  void replace_presets(const std::vector<int>& members, const std::function<void()>& action);
  void replace_level(const std::function<void()>& action);
  void collect_studies(double seconds);
  void offer_recovery();
  void reload_changed_presets();
  LevelDocument read_level(const std::string& name_or_file, const lab::ImportOptions& options);
  void open_level_file(const lab::Path& path);
  void enter(const LevelDocument& level);
  void start_replay(const std::string& file, const lab::RunOptions& options, const lab::RunPlan& plan);
  void open_run(const lab::RunOptions& options);
  void open_take_file(const lab::Path& path);
  void show_opened(OpenedTake opened);
  bool saved(const lab::Path& path, const std::string& what, const std::function<void()>& write);
  void remember(const lab::Path& path);

  lab::Path settings_file_;
  Autosave autosave_;
  bool autosave_is_behind_ = false;
  bool autosave_fails_ = false;  // these two go on trying, and say so once
  bool settings_fail_ = false;
  Task<OpenedTake> opening_;
  double since_chores_ = 0;  // s
  std::map<lab::Path, int> failed_reloads_;
};

}  // namespace kite::sandbox
