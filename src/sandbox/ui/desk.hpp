// What every panel is handed: the designer's work, and how it is being looked at.
#pragma once

#include "sandbox/editor/level_editor.hpp"
#include "sandbox/judge/judge_pane.hpp"
#include "sandbox/panels/parameter_pane.hpp"
#include "sandbox/session/foresight.hpp"
#include "sandbox/session/workspace.hpp"
#include "sandbox/share/sharing.hpp"
#include "sandbox/timeline/series.hpp"
#include "sandbox/ui/file_browser.hpp"

namespace kite::sandbox {

struct Camera {
  static constexpr double kDefaultZoom = 34;

  lab::Vec centre{};
  double zoom = kDefaultZoom;  // pixels a metre, at the base scale
  bool follows = true;
  int entries_seen = 0;   // see Stage::entries()
  lab::TickRange framed;  // the last loop that the view was fitted to
};

struct Desk {
  explicit Desk(Workspace& work)
      : workspace(work), session(work.session), settings(work.settings), overlays(work.settings.overlays) {}

  Workspace& workspace;
  Session& session;
  Settings& settings;
  Overlays& overlays;
  lab::Frame frame;  // at the playhead

  ParameterPane parameters;
  Sharing sharing;
  JudgePane judge;
  Camera camera;
  LevelEditor editor;
  float editor_bar_height = 0;  // pixels, as last drawn
  bool shows_editor = false;
  std::vector<lab::Place> bidden_floors;  // under the last right-click
  mutable Foresight foresight;
  double plot_seconds = 12;                 // the width of the time axis
  double plot_end = 0;                      // the time at its right edge
  std::optional<std::size_t> loop_anchor;   // the tick where a Shift+drag began
  std::optional<std::size_t> mark_to_note;  // its note is about to be typed
  PlottedSeries plotted;
  std::string tab_to_show;
  FileBrowser files;
  bool shows_help = false;
  std::string gamepad;

  // Only the open level can be edited, and an earlier take may be in another.
  bool is_editing() const { return shows_editor && !session.is_replaying(); }
  bool has_dialog() const { return files.is_open() || workspace.question || workspace.map_choice || sharing.is_busy(); }

  // Null only in a recording of a player alone.
  const lab::FollowerFrame* selected_follower() const { return session.stage.selected_in(frame); }
  int selected_number() const { return selected_follower() != nullptr ? selected_follower()->follower : 0; }
  // At the playhead, in metres.
  double body_radius(int follower) const {
    const auto& presets = session.setup().presets;
    return presets.contains(follower) ? presets.at(follower).get("distance.body_radius") : lab::kPlayerRadius;
  }
};

}  // namespace kite::sandbox
