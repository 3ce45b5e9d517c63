#pragma once

#include "sandbox/workspace/settings.hpp"

namespace kite::sandbox {

// For a menu or a popup.
void draw_overlay_switches(Overlays& overlays);

}  // namespace kite::sandbox
