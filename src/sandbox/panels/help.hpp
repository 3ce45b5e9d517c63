#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

// Call on every frame. Draws the shortcuts while `desk.shows_help`, and keeps the preferences in force.
void draw_help(Desk& desk);
// preferences.cpp: brings the language and the scale in line with the settings, and notes the window's size.
void apply_preferences(Desk& desk);

}  // namespace kite::sandbox
