// What the import dialog's ticks would give, worked out on another thread.
#pragma once

#include "sandbox/project/level_document.hpp"
#include "sandbox/studies/task.hpp"

namespace kite::sandbox {

class MapPreview {
 public:
  struct Picture {
    lab::OpenedLevel opened;
    std::vector<std::string> warnings;
    std::string refusal;
  };

  // Call it every frame. It gives the latest that is ready, which may be for an earlier choice; null before the first.
  const Picture* of(const MapChoice& choice);
  bool is_behind() const { return task_.is_running() && !asked_.empty(); }
  // The file may have changed by the next time.
  void forget();

 private:
  Task<Picture> task_;
  std::string asked_;
};

}  // namespace kite::sandbox
