#include "sandbox/panels/panels.hpp"

namespace kite::sandbox {

void draw_preferences(Desk&) {}

}  // namespace kite::sandbox
