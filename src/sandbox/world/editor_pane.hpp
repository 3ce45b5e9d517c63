// The level editor's face: its mouse, its tools, and the edit that is under way.
#pragma once

#include "sandbox/commands/file_commands.hpp"
#include "sandbox/editor/level_editor.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

class EditorPane {
 public:
  explicit EditorPane(Workspace& workspace) : work_(workspace) {}

  LevelEditor editor;

  // Only the live level can be edited, and an earlier take may be in another.
  bool is_open() const { return is_wanted_ && !work_.session.moment.is_replay(); }
  void toggle();
  const SharedLevel& level() const { return work_.session.stage.level().level(); }
  // Puts into the project the level that `edit` gives, or says why not.
  void apply(const std::function<SharedLevel()>& edit);

  // The mouse goes to the item that was last added.
  void handle_mouse(const Canvas& canvas);
  void draw(const Canvas& canvas, FileCommands& files);
  // In pixels, as last drawn.
  float bar_height() const { return bar_height_; }

 private:
  Workspace& work_;
  bool is_wanted_ = false;
  float bar_height_ = 0;
};

// editor_tools.cpp. Gives the height that they take.
float draw_editor_tools(EditorPane& pane, const Canvas& canvas, FileCommands& files);
const char* editor_hint(const LevelEditor& editor);

}  // namespace kite::sandbox
