// What the sandbox remembers from one launch to the next.
#pragma once

#include "lab/io/files.hpp"
#include "lab/player/player_model.hpp"

namespace kite::sandbox {

struct Settings {
  bool has_seen_tour = false;
  lab::PlayerTuning player;
  std::vector<lab::Path> recent_files;  // the latest first

  void remember(const lab::Path& file);
};

// In the user's config folder; empty if there is none.
lab::Path settings_path();
// A missing file gives the defaults, and a broken one a warning too.
Settings load_settings(const lab::Path& path, const lab::Warn& warn);
void save_settings(const Settings& settings, const lab::Path& path);

}  // namespace kite::sandbox
