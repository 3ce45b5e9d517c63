#include <gmock/gmock.h>

#include "sandbox/real_window.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(RealWindow, TurnTheCameraSteerByItAndShareTheTake) {
  session().enter();
  click("Camera tab");
  click("camera.distance", 0.9F);
  EXPECT_GT(work->project->camera.distance, 8);
  work->settings.steers_by_camera = true;
  xdotool("keydown z");
  xdotool("keyup z");
  const double turned = player().camera_facing;
  EXPECT_GT(turned, 10);
  xdotool("keydown d");
  pass(1.8);  // longer than the camera waits before it swings
  EXPECT_NEAR(heading(player().velocity), turned - 90, 1e-6);
  xdotool("keyup d key p");

  const auto share = [&](const std::string& item, const std::string& name) {
    click("Share");
    click(item);
    type_and_enter(name);
  };
  const std::size_t playhead = session().moment.tick();
  share("GIF...", "never");
  ASSERT_TRUE(app->desk().sharing.is_busy());
  xdotool("key Escape");
  EXPECT_FALSE(app->desk().sharing.is_busy());
  EXPECT_EQ(scratch.file_count(), 0U);
  EXPECT_EQ(session().moment.tick(), playhead);
  EXPECT_TRUE(session().transport.paused);

  share("PNG...", "now");
  EXPECT_THAT(scratch.read("now.png"), StartsWith("\x89PNG"));
  share("Trace (CSV)...", "rows");
  EXPECT_EQ(std::ranges::count(scratch.read("rows.csv"), '\n'), playhead + 2);
  share("Scenario...", "walk");
  while (app->desk().sharing.is_busy()) pass(0.05);
  const Vec end = player().position;
  ASSERT_TRUE(work->opener.open(scratch / "walk.json"));
  ASSERT_TRUE(session().stage.is_scripted());
  EXPECT_FALSE(work->party.member().character.has_own_file()) << "saving the preset would replace the scenario";
  session().step(static_cast<int>(playhead));
  EXPECT_LT(glm::length(player().position - end), 1e-5);
}

TEST_F(Workbench, AScenarioGivesEachMemberItsOwnPreset) {
  ASSERT_TRUE(work.opener.open(scratch.write("two.json", R"({"player": {"steps": [{"seconds": 1}]}, "presets":
      [{"timing.reaction_delay": 0.2}, {"timing.reaction_delay": 0.9}]})")));
  EXPECT_EQ(tau(0), 0.2);
  EXPECT_EQ(tau(1), 0.9);
}

TEST(Screenshot, AGifCoversTheTimeAskedFor) {
  const Scratch scratch;
  const std::string command = "kite-sandbox --scenario dash --size 640x360 --software --screenshot a.gif --at 2 ";
  EXPECT_THAT(scratch.run(command + "--until 1").err, HasSubstr("--until is 1"));
  ASSERT_EQ(scratch.run(command + "--until 2.4").status, 0);
  const std::string gif = scratch.read("a.gif");
  EXPECT_THAT(gif, StartsWith("GIF89a"));
  const std::string four_hundredths("\x21\xF9\x04\x05\x04\x00", 6);
  int pictures = 0;
  for (auto at = gif.find(four_hundredths); at != std::string::npos; at = gif.find(four_hundredths, at + 1)) ++pictures;
  EXPECT_EQ(pictures, 10);
}

}  // namespace
}  // namespace kite::test
