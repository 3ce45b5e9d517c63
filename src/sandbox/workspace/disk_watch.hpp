// What another program does to the designer's files while the sandbox has them open.
#pragma once

#include "sandbox/project/project_document.hpp"
#include "sandbox/workspace/notices.hpp"

namespace kite::sandbox {

class DiskWatch {
 public:
  // The sandbox has just read or written this file.
  void note(const lab::Path& path);
  // Likewise, for the presets and the level of a design.
  void note_files_of(const Design& design);
  // Since it was noted. A file that has gone has nothing to lose, and does not count.
  bool has_changed(const lab::Path& path) const;

  // Takes in the party's presets that have changed, keeping the designer's unsaved values.
  void reload_presets(ProjectDocument& project, Notices& notices);

 private:
  std::map<lab::Path, std::size_t> digests_;  // of the contents, since dates can be too coarse
  std::map<lab::Path, int> failed_reloads_;
};

}  // namespace kite::sandbox
