// What the sandbox remembers from one launch to the next.
#pragma once

#include "lab/camera/camera.hpp"
#include "lab/io/files.hpp"
#include "lab/player/player_model.hpp"

namespace kite::sandbox {

struct Overlays {
  bool fan = true;
  bool rings = true;
  bool slots = true;
  bool ghost = true;
  bool velocities = true;
  bool trails = true;
  bool personal_space = false;
  bool grid = true;
  bool walkable = false;
  bool route = true;
  bool orders = true;
  bool gaze = true;
  bool prediction = false;
  bool spots = false;
  bool camera = true;
  bool handles = true;
  bool safe_ranges = true;  // on the main sliders
  bool operator==(const Overlays&) const = default;
};

// At the base scale.
struct PaneSizes {
  float left = 290;
  float right = 304;
  float bottom = 0;  // until dragged, a share of the window
  bool operator==(const PaneSizes&) const = default;
};

struct WindowSize {
  int width = 0;  // 0 fits the desktop
  int height = 0;
  bool operator==(const WindowSize&) const = default;
};

struct Settings {
  bool has_seen_tour = false;
  Overlays overlays;
  PaneSizes panes;
  WindowSize window;
  std::string language;  // such as "zh-CN"; empty follows the system
  double ui_scale = 1;
  lab::CameraRig camera;
  bool steers_by_camera = false;
  lab::PlayerTuning player;
  std::vector<lab::Path> recent_files;  // the latest first

  void remember(const lab::Path& file);
  bool operator==(const Settings&) const = default;
};

// In the user's config folder; empty if there is none.
lab::Path settings_path();
// A missing file gives the defaults, and a broken one a warning too. A bad value costs only its own key.
Settings load_settings(const lab::Path& path, const lab::Warn& warn);
void save_settings(const Settings& settings, const lab::Path& path);

}  // namespace kite::sandbox
