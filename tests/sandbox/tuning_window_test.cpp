// Tuning with the mouse: handles in the world, curves, search and reset.
#include <fmt/format.h>

#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;

bool is_drawn(const std::string& landmark) { return sandbox::landmarks().contains(landmark); }

TEST_F(RealWindow, RingsAndFanEdgesAreDraggedWithoutPanningOrHidingAFollower) {
  xdotool("key Return");
  const auto at = [&](double bearing, double metres) { return player().position + direction(bearing) * metres; };
  point_at("distance.max.handle", 0.9F);
  xdotool("mousedown 1");
  EXPECT_EQ(value("distance.max"), 5) << "grabbing moved it";
  point_at_ground(at(-35, 4));
  xdotool("mouseup 1");
  EXPECT_NEAR(value("distance.max"), 3.9, 0.1);

  point_at("fan.rest_angle.right_handle");
  xdotool("mousedown 1");
  point_at_ground(at(player().facing + 180 + 40, 2.5));
  xdotool("mouseup 1");
  EXPECT_NEAR(value("fan.rest_angle"), 40, 2);

  point_at_ground(at(player().facing, 1.5));  // the ring itself, away from its grip
  xdotool("mousedown 1");
  point_at_ground(at(player().facing, 4.6));
  EXPECT_EQ(value("distance.min"), value("distance.max"));
  point_at_ground(at(player().facing, 2));
  xdotool("mouseup 1");
  EXPECT_NEAR(value("distance.min"), 2, 0.06);
  EXPECT_TRUE(app->desk().world.top.follows);
  EXPECT_TRUE(work->notices.list.empty());

  for (int added = 0; added < 3; ++added) work->party.add();
  pass(3);
  const FollowerFrame back_row = *session().moment.selected_follower();
  const double max = value("distance.max");
  ASSERT_GT(back_row.why.max_distance, max + 1);
  point_at("distance.max.handle");
  xdotool("mousedown 1");
  point_at_ground(at(-35, back_row.why.max_distance + 1));
  xdotool("mouseup 1");
  EXPECT_NEAR(value("distance.max"), max + 1, 0.06);
  EXPECT_NEAR(session().moment.selected_follower()->why.max_distance, back_row.why.max_distance + 1, 0.06);

  point_at_ground(session().moment.frame().followers.front().position());  // on the Min ring
  xdotool("click 1");
  EXPECT_EQ(session().selection.member, 0);
}

TEST_F(RealWindow, ACurveIsBentAndValuesAreFoundMarkedAndReset) {
  xdotool("key Return");
  click_through({"Values tab", "Curve group"});
  point_at("curve.angle_50 point");
  xdotool("mousedown 1");
  EXPECT_EQ(value("curve.angle_50"), 0.75) << "grabbing moved it";
  const ImVec4 rest = sandbox::landmarks().at("fan.rest_angle point");
  const ImVec4 run = sandbox::landmarks().at("fan.run_angle point");
  xdotool(fmt::format("mousemove {:.0f} {:.0f}", rest.x, 0.75 * (rest.y + rest.w) / 2 + 0.25 * (run.y + run.w) / 2));
  xdotool("mouseup 1");
  EXPECT_NEAR(value("curve.angle_50"), 0.25, 0.03);
  EXPECT_TRUE(is_drawn("Curve changes"));
  EXPECT_FALSE(is_drawn("Fan changes"));

  click("Search");
  type_and_enter("SOONER fan");
  EXPECT_TRUE(is_drawn("curve.angle_25"));
  EXPECT_FALSE(is_drawn("motion.max_speed") || is_drawn("reset curve.angle_25"));
  click("reset curve.angle_50");
  EXPECT_FALSE(work->party.member().character.is_modified());
  click("Clear search");

  click("Preset");
  click("Dog");
  point_at("distance.max");
  xdotool("click 3");
  click("Reset to default");
  EXPECT_EQ(value("distance.max"), 5);
  click("reset distance.max");
  EXPECT_EQ(value("distance.max"), 7);
}

}  // namespace
}  // namespace kite::test
