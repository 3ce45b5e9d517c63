// The commands that menus, buttons and shortcuts share.
#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

void ask_to_open(Desk& desk);
// Asks for a name only if the preset has no file of its own.
void save_preset(Desk& desk);
void ask_to_save_preset(Desk& desk);
void ask_to_export_preset(Desk& desk);
// Likewise.
void save_level(Desk& desk);
void ask_to_save_level(Desk& desk);
void ask_to_save_recording(Desk& desk);

void add_mark(Desk& desk);
void toggle_editor(Desk& desk);

void handle_shortcuts(Desk& desk);

}  // namespace kite::sandbox
