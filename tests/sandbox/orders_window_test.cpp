// Giving orders, end to end.
#include <gmock/gmock.h>

#include "sandbox/real_window.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

class OrdersWindow : public RealWindow {
 protected:
  const FollowerFrame& follower(std::size_t number = 0) {
    return session().moment.take().frame(session().moment.tick()).followers[number];
  }
  void walk(double seconds) {
    xdotool("keydown d");
    pass(seconds);
    xdotool("keyup d");
  }
};

TEST_F(OrdersWindow, KeysTellAFollowerToWaitFollowGoAndLead) {
  walk(1);
  xdotool("key h");
  walk(4);
  EXPECT_EQ(follower().why.state, KITE_STATE_WAIT);
  xdotool("key g");
  pass(0.2);
  EXPECT_TRUE(follower().follows());
  xdotool("key j");
  pass(0.2);
  EXPECT_EQ(follower().why.state, KITE_STATE_GO);
  xdotool("key b");
  pass(7);
  EXPECT_EQ(follower().why.order, KITE_ORDER_LEAD);
  EXPECT_GT(follower().position().x, player().position.x + 2);

  click("Save recording");
  type_and_enter("take");
  EXPECT_THAT(scratch.run("kite replay take.kite --verify").out, HasSubstr("verified"));
}

TEST_F(OrdersWindow, ARightClickSendsAFollowerToThatPlace) {
  walk(0.3);
  point_at_ground({3, -2});
  xdotool("click 3");
  pass(0.2);
  click("Go here and wait");
  pass(7);
  EXPECT_EQ(follower().why.state, KITE_STATE_WAIT);
  EXPECT_LT(glm::distance(follower().position(), Vec(3, -2)), 0.25);
}

}  // namespace
}  // namespace kite::test
