// The parts of the window, a file each. Every one fills the pane that it is called in.
#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

void draw_menus(Desk& desk);
void draw_toolbar(Desk& desk);
// A row of the parameters pane.
void draw_party(Desk& desk);
void draw_parameters(Desk& desk);
void draw_world(Desk& desk);
void draw_state_machine(Desk& desk);
void draw_reasons(Desk& desk);
void draw_compare(Desk& desk);
void draw_marks(Desk& desk);
// The shoulder view and the rig's settings.
void draw_camera_panel(Desk& desk);
// The items of the Share menu.
void draw_share_menu(Desk& desk);
// Items of the View menu: the language and the scale.
void draw_preferences(Desk& desk);
// Before each frame: brings the language and the scale in line with the settings, and notes the window's size.
void apply_preferences(Desk& desk);
void draw_transport(Desk& desk);
void draw_plots(Desk& desk);
// The question, the map dialog, the help and the file browser.
void draw_dialogs(Desk& desk);
void draw_help(Desk& desk);
void draw_map_dialog(Desk& desk, MapChoice& choice);
// In the bottom left corner of the current pane.
void draw_notices(Desk& desk);

// The overlays' switches, for a menu or a popup.
void draw_overlay_switches(Overlays& overlays);

}  // namespace kite::sandbox
