// The workbench's main flows, end to end.
#include <gmock/gmock.h>

#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;

TEST_F(RealWindow, DriveLoopDragTauCompareMeasureMarkAndDriveOnFromThePast) {
  xdotool("key Return keydown shift keydown d");
  pass(1.5);
  xdotool("keyup d keyup shift key k");
  const std::size_t length = session().moment.original().size();
  const Vec original = session().moment.original().frame(length - 1).followers.at(0).position();
  const auto what_if = [&] {
    while (session().is_busy()) pass(0.05);
    return session().moment.take().frame(length - 1).followers.at(0).position();
  };
  point_at("timing.reaction_delay", 0.5F);
  xdotool("mousedown 1");
  const Vec first = what_if();
  point_at("timing.reaction_delay", 0.8F);
  EXPECT_NE(first, original);
  EXPECT_NE(what_if(), first) << "it redraws before the slider is let go";
  xdotool("mouseup 1");
  EXPECT_EQ(session().moment.original().size(), length);

  click("Compare tab");
  click("Conga line");
  click("Side by side");
  EXPECT_EQ(session().moment.rivals().size(), 2U);
  EXPECT_TRUE(sandbox::landmarks().contains("difference in style.route"));
  xdotool("key ctrl+z");
  EXPECT_EQ(what_if(), original);

  point_at("Lanes", 0.05F);
  xdotool("click 3 keydown shift mousedown 1");
  point_at("Lanes", 0.1F);
  xdotool("mouseup 1 keyup shift key m");
  EXPECT_NEAR(session().moment.original().time_of(session().transport.ruler.value_or(0)),
              app->desk().plots.window.end - 0.95 * app->desk().plots.window.seconds, 0.03);
  EXPECT_EQ(session().transport.range(), (TickRange{session().transport.ruler.value_or(0), session().moment.tick()}));
  pass(0.1);
  type_and_enter("was late");
  EXPECT_EQ(session().moment.original().marks, (std::vector<Mark>{{session().moment.tick(), "was late"}}));

  xdotool("keydown s key 3 keyup s");
  EXPECT_TRUE(session().moment.is_live());
  EXPECT_LT(session().moment.original().size(), length);
  EXPECT_EQ(session().selection.context, 2U);
}

TEST_F(RealWindow, AfterAKillTheNextLaunchOffersTheWorkBack) {
  const Outcome outcome = scratch.run(
      "XDG_CONFIG_HOME=$PWD/config kite-sandbox --level tavern --set fan.rest_angle=33 --size 640x360 & pid=$!;"
      "for i in $(seq 120); do ls config/kite/recovery/*/take*.kite && break;"
      "xdotool search --pid $pid windowfocus keydown d sleep 0.3 keyup d; sleep 0.2; done;"
      "for i in $(seq 50); do grep -q take.*kite config/kite/recovery/*/work.json && break; sleep 0.1; done;"
      "kill -9 $pid; wait $pid");
  relaunch(scratch / "config/kite/settings.json");
  click("Restore");
  EXPECT_EQ(value("fan.rest_angle"), 33) << outcome.err;
  ASSERT_TRUE(session().moment.is_replay());
  EXPECT_GT(player().position.x, session().moment.setup().level->spawn.x);
}

}  // namespace
}  // namespace kite::test
