// Saving and exporting files.
#pragma once

#include "sandbox/session/take_library.hpp"
#include "sandbox/studies/task.hpp"

namespace kite::sandbox {

class Workspace;

// Each gives false after an error, which leaves a notice and the old file. Where the file has changed on disk or has
// comments, it asks instead of saving, and gives true.
class Saver {
 public:
  explicit Saver(Workspace& workspace) : work_(workspace) {}
  Saver(const Saver&) = delete;
  Saver& operator=(const Saver&) = delete;

  bool save_project(const lab::Path& path);
  // The selected member's character.
  bool save_preset(const lab::Path& path);
  bool save_level(const lab::Path& path);
  bool save_recording(const lab::Path& path);
  // It joins the project's checks too.
  bool save_scenario(const lab::Path& path, const std::string& text);
  // The values on show.
  bool export_preset(const lab::Path& path);
  bool export_project(const lab::Path& folder);

  // A long recording is written on another thread, until collect() finds it done.
  std::optional<double> progress() const;
  void collect();

 private:
  bool save(const lab::Path& path, const std::string& done, const std::function<void()>& write);
  void finish_recording();

  Workspace& work_;
  Task<bool> writing_;
  lab::Path written_path_;
  SharedTake written_take_;  // null for the live one:
  int written_number_ = 0;
};

}  // namespace kite::sandbox
