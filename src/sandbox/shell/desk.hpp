// The window's parts, for the layout, the menus and the shortcuts, which hand each panel what it uses.
#pragma once

#include "sandbox/judge/judge_window.hpp"
#include "sandbox/judge/scores.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/share/sharing.hpp"
#include "sandbox/timeline/timeline.hpp"
#include "sandbox/tuning/parameters.hpp"
#include "sandbox/world/world_pane.hpp"

namespace kite::sandbox {

struct Desk {
  explicit Desk(Workspace& work) : workspace(work) {}

  Workspace& workspace;
  FileCommands files{workspace};
  WorldPane world{workspace};
  Plots plots;
  Tabs tabs;
  ParameterList parameters;
  Scores scores;
  JudgeWindow judge;
  Sharing sharing{workspace, world.top, plots.window};
  bool shows_help = false;
  std::string gamepad;

  bool has_dialog() const { return sandbox::has_dialog(workspace, files) || sharing.is_busy(); }
};

void draw_layout(Desk& desk);
void draw_menus(Desk& desk);
// Beside the menus: which project, context, level and scenario.
void draw_toolbar(Workspace& workspace, FileCommands& files, const std::string& gamepad);
void handle_shortcuts(Desk& desk);

}  // namespace kite::sandbox
