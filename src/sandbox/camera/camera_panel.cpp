#include "sandbox/panels/panels.hpp"

namespace kite::sandbox {

void draw_camera_panel(Desk&) {}
lab::PlayerInput steered_by_camera(const Desk&, const lab::PlayerInput& input) { return input; }

}  // namespace kite::sandbox
