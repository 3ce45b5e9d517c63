// The parts of the window, a file each. Every one fills the pane that it is called in.
#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

void draw_menus(Desk& desk);
void draw_toolbar(Desk& desk);
void draw_parameters(Desk& desk);
void draw_world(Desk& desk);
void draw_state_machine(Desk& desk);
void draw_reasons(Desk& desk);
void draw_transport(Desk& desk);
void draw_plots(Desk& desk);
// The question, the help and the file browser.
void draw_dialogs(Desk& desk);
// In the bottom left corner of the current pane.
void draw_notices(Desk& desk);

// The overlays' switches, for a menu or a popup.
void draw_overlay_switches(Overlays& overlays);

}  // namespace kite::sandbox
