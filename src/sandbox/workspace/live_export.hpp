// Exports after every change, so that a running game which watches the files follows the sliders.
#pragma once

#include "sandbox/project/design.hpp"
#include "sandbox/studies/task.hpp"
#include "sandbox/workspace/settings.hpp"

namespace kite::sandbox {

class Workspace;

// The switch belongs to one project or preset, and merely opening that writes nothing. So no other character's values
// ever land in the game's files.
class LiveExport {
 public:
  explicit LiveExport(Workspace& workspace) : work_(workspace) {}

  // To a folder if there is a project to keep, and otherwise to a file. It exports at once, and gives false after an
  // error, which leaves a notice.
  bool start(const lab::Path& target);
  void stop();
  // Null while it is off for what is open.
  const ExportLink* link() const;
  // Why the last try failed; empty if it did not. It goes on trying.
  const std::string& failure() const { return failure_; }

  // Once a frame, with the real time that has passed. Files are written on another thread.
  void work(double seconds);
  // Waits until the last change is written, or has failed.
  void finish();

 private:
  void follow_source();
  void collect();
  bool has_changed() const;
  void note_as_exported();
  std::function<void()> writer_for(const ExportLink& link) const;

  Workspace& work_;
  lab::Path source_;
  int character_ = 0;               // the first member's document, which outlasts a save under another name
  std::optional<Design> exported_;  // none until the first frame
  std::size_t context_ = 0;
  double wait_ = 0;  // s until the next write may start
  std::string failure_;
  Task<bool> writing_;
};

}  // namespace kite::sandbox
