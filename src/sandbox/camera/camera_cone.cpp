#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

void draw_camera_cone(const Canvas&, const Desk&) {}

}  // namespace kite::sandbox
