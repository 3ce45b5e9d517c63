// The orders that a right-click on the ground offers.
#pragma once

#include "sandbox/session/orders.hpp"
#include "sandbox/workspace/notices.hpp"

namespace kite::sandbox {

class OrdersMenu {
 public:
  // Whether the last item has just had a right-click, and no right-drag.
  static bool is_asked_for();
  // Of the floors under the click.
  void open(std::vector<lab::Place> places);
  void draw(Session& session, Notices& notices);

 private:
  std::vector<lab::Place> places_;
  bool is_opening_ = false;
};

}  // namespace kite::sandbox
