// What the player would see.
#pragma once

#include <imgui.h>

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

// For the frame that is being drawn, which may lie between two ticks.
lab::CameraPose shown_camera(const Desk& desk);
void draw_shoulder_view(const Desk& desk, ImVec2 corner, ImVec2 size);

}  // namespace kite::sandbox
