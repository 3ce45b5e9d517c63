// The session and its files: opening, saving, and what to tell or ask the designer. It needs no window.
#pragma once

#include <functional>

#include "lab/scenario/scenario.hpp"
#include "sandbox/session/session.hpp"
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
  std::string text;
  std::string go_ahead;  // the button that loses it
  std::function<void()> action;
  bool about_preset;  // or else about the recording
};

// No action here throws for bad input: it leaves a notice, and everything else as it was.
class Workspace {
 public:
  // An empty path remembers nothing.
  Workspace(double hz, lab::Path settings_file);

  std::vector<Notice> notices;
  std::optional<Question> question;
  Settings settings;
  Session session;
  std::vector<lab::Scenario> scenarios;  // the shipped ones
  std::vector<lab::PresetFile> presets;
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
  void toggle_recording();
  bool save_recording(const lab::Path& path);
  bool export_trace(const lab::Path& path);
  void quit();
  void store_settings();

  // Runs `work`, and gives whether it got through without a UserError.
  bool attempt(const std::function<void()>& work);
  void tell(Notice::Kind kind, const std::string& text);

 private:
  lab::Warn warn();
  void ask_if(bool at_stake, const Question& asked);
  void replace_preset(const std::function<void()>& action);
  void replace_recording(const std::function<void()>& action);
  void open_run(const lab::RunOptions& options);
  bool saved(const lab::Path& path, const std::string& what, const std::function<void()>& write);
  void remember(const lab::Path& path);

  lab::Path settings_file_;
};

}  // namespace kite::sandbox
