#pragma once

#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

// The panes, and the splitters between them.
class Layout {
 public:
  void draw(Desk& desk);

 private:
  void draw_top_row(Desk& desk, float height);

  float left_ = 290;  // at the base scale
  float right_ = 280;
  float bottom_ = 0;  // until dragged, a share of the window
};

}  // namespace kite::sandbox
