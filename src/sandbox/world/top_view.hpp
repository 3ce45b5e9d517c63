// Moving the view from above.
#pragma once

#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

// For the item that was last added. `may_pan_by_left` unless the left button is busy.
void pan_and_zoom(TopView& view, const Canvas& canvas, bool may_pan_by_left);
// Keeps the player, or the loop, in the middle, if the view follows.
void follow_player(TopView& view, const Canvas& canvas, const Scene& scene);

}  // namespace kite::sandbox
