// The world's pane: the views that share it, and the mouse in them.
#pragma once

#include "sandbox/game_view/game_view.hpp"
#include "sandbox/world/editor_pane.hpp"
#include "sandbox/world/handles.hpp"
#include "sandbox/world/orders_menu.hpp"

namespace kite::sandbox {

class WorldPane {
 public:
  explicit WorldPane(Workspace& workspace) : editor(workspace), work_(workspace) {}

  TopView top;
  EditorPane editor;

  // The editor works from above, whatever was chosen.
  View view() const { return editor.is_open() ? View::kTop : work_.settings.view; }
  // It fills the current pane. A picture that is being exported has no handles, buttons or hints.
  void draw(FileCommands& files, bool is_export);

 private:
  struct Tile {
    ImVec2 corner;
    ImVec2 size;
    bool is_game;
    std::size_t version;  // 0 for the take on show, and then its rivals
  };

  std::vector<Tile> tiles(std::size_t versions) const;
  Scene scene_of(const Rival* rival) const;
  void draw_from_above(const Tile& tile, const Scene& scene, Labels& labels, bool is_worked_on, FileCommands& files);
  void draw_as_in_game(const Tile& tile, const Scene& scene, Labels& labels);
  void handle_mouse_from_above(const Canvas& canvas, const Scene& scene);
  void draw_buttons();
  void draw_hint() const;

  Workspace& work_;
  Handles handles_;
  OrdersMenu orders_;
  Foresight foresight_;
  std::array<GameView, kMostGhosts + 2> game_views_;  // by version
};

}  // namespace kite::sandbox
