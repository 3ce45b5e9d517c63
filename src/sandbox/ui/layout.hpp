#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

// The panes, and the splitters between them.
void draw_layout(Desk& desk);

}  // namespace kite::sandbox
