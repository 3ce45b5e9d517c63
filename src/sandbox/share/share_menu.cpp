#include "sandbox/panels/panels.hpp"

namespace kite::sandbox {

void draw_share_menu(Desk&) {}

}  // namespace kite::sandbox
