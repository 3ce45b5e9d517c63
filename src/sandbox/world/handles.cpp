#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

bool drag_handles(Desk&, const Canvas&) { return false; }
void draw_handles(const Canvas&, const Desk&) {}

}  // namespace kite::sandbox
