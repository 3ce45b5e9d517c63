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
  bool names = true;
  bool safe_ranges = true;  // on the main sliders
  bool operator==(const Overlays&) const = default;
};

// At the base scale.
struct PaneSizes {
  float left = 296;
  float bottom = 0;  // until dragged, what leaves the world just over half of the window
  bool operator==(const PaneSizes&) const = default;
};

enum class View { kTop, kGame, kBoth };
inline constexpr std::array kViewKeys{"top", "game", "both"};

struct WindowSize {
  int width = 0;  // 0 fits the desktop
  int height = 0;
  bool operator==(const WindowSize&) const = default;
};

// Where a project or a lone preset is exported whenever it changes.
struct ExportLink {
  lab::Path source;  // the project's file, or else the first member's preset
  lab::Path target;
  bool is_folder = false;  // for the whole party, rather than a file for its first member
  bool operator==(const ExportLink&) const = default;
};

struct Settings {
  bool has_seen_tour = false;
  Overlays overlays;
  View view = View::kTop;  // each launch starts from above, so it is not saved
  std::vector<std::string> plots{"distance", "speed"};
  PaneSizes panes;
  WindowSize window;
  std::string language;  // such as "zh-CN"; empty follows the system
  double ui_scale = 1;
  bool steers_by_camera = false;
  lab::CameraRig camera;  // these two are for a new project
  lab::PlayerTuning player;
  lab::Path last_project;
  std::vector<lab::Path> recent_files;  // the latest first
  std::vector<ExportLink> exports_on_change;

  void remember(const lab::Path& file);
  bool operator==(const Settings&) const = default;
};

// In the user's config folder; empty if there is none.
lab::Path settings_path();
// A missing file gives the defaults, and a broken one a warning too. A bad value costs only its own key.
Settings load_settings(const lab::Path& path, const lab::Warn& warn);
void save_settings(const Settings& settings, const lab::Path& path);

}  // namespace kite::sandbox
