// The commands that open and save, which menus, buttons and shortcuts share. They ask for a file where they need one.
#pragma once

#include "sandbox/ui/file_browser.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

class FileCommands {
 public:
  explicit FileCommands(Workspace& workspace);

  FileBrowser browser;

  void open();
  void pin();
  // These two act on the project where there is one to keep, and otherwise on the lone follower's preset.
  void save(bool asks_where = false);
  void export_for_game();

  // Unless told to, these ask for a name only if there is no file of the designer's own yet.
  void save_project(bool asks_where = false);
  void save_preset(bool asks_where = false);
  void save_level(bool asks_where = false);
  void save_recording();
  void save_unsaved(Question::Unsaved what);
  void export_preset();
  void export_project();
  void toggle_live_export();

 private:
  void ask_to_write(const char* title, const std::string& name, const char* extension,
                    bool (Saver::*write)(const lab::Path&));
  std::string preset_file_name() const;

  Workspace& work_;
};

}  // namespace kite::sandbox
