// Not checks: these make docs/pictures. docs/development.md has the command.
#include <fmt/format.h>

#include <thread>

#include "lab/io/gif.hpp"
#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;

class Pictures : public RealWindow {
 protected:
  // From the top of the window down to `bottom`.
  void save(const std::string& name, int bottom = 720) {
    xdotool("mousemove 1270 5");
    save_png(cropped(app->picture(), 0, 0, 1280, bottom), source_folder() / "docs/pictures" / (name + ".png"));
  }
  int above_the_timeline() const { return static_cast<int>(sandbox::landmarks().at("World pane").w + sandbox::px(5)); }
  void hold(const std::string& key, double seconds) {
    xdotool("keydown " + key);
    pass(seconds);
    xdotool("keyup " + key);
  }
  void finish_studies() {
    for (pass(1); work->studies.is_running(); work->work_in_background(0.02))
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    pass(0.2);
  }
};

TEST_F(Pictures, DISABLED_WhatIf) {
  work->opener.new_level();
  work->settings.overlays.camera = work->settings.overlays.handles = work->settings.overlays.ghost = false;
  for (const auto& [seconds, velocity] :
       {std::pair{0.4, Vec(0)}, {1.3, Vec(4.5, 0)}, {1.0, Vec(1, 4)}, {1.1, Vec(5.5, -1.5)}, {2.2, Vec(0)}}) {
    for (long tick = std::lround(seconds * 60); tick > 0; --tick) session().advance(1.0 / 60, {velocity});
  }
  xdotool("key k");
  ImGui::GetIO().MouseDrawCursor = true;
  point_at("timing.reaction_delay", 0.3F);
  GifWriter gif(source_folder() / "docs/pictures/what-if.gif");
  const ImVec4 slider = sandbox::landmarks().at("timing.reaction_delay");
  for (int frame = 0; frame < 120; ++frame) {
    const double swing = std::sin(std::max(0, frame - 15) * std::numbers::pi / 52);
    const double x = std::lerp(slider.x, slider.z, 0.3 + swing * (swing > 0 ? 0.5 : 0.25));
    scratch.run(fmt::format("xdotool mousemove {:.0f} {:.0f} {}", x, slider.y + 10, frame == 15 ? "mousedown 1" : ""));
    pass(0.1);
    gif.add(app->picture(), 0.1);
  }
  gif.commit();
  EXPECT_TRUE(session().comparison.has_what_if());
}

TEST_F(Pictures, DISABLED_Doorway) {
  ASSERT_TRUE(work->opener.open(shipped_scenarios() / "doorway.json"));
  pass(7.15);
  save("sandbox");
}

// The steps of docs/tutorial.md.
TEST_F(Pictures, DISABLED_Tutorial) {
  click("Level");
  click("Open field");
  xdotool("keydown d");
  pass(4);
  save("tutorial-drive");
  xdotool("keyup d");

  work->settings.overlays.safe_ranges = true;
  click("fan.rest_angle", 0.62F);
  pass(3);
  finish_studies();
  save("tutorial-tune", above_the_timeline());

  work->settings.overlays.safe_ranges = false;
  xdotool("keydown shift");
  hold("d", 1.2);
  hold("w", 0.6);
  xdotool("keyup shift");
  pass(2);
  xdotool("key k");
  click("timing.reaction_delay", 0.53F);
  while (session().moment.tick() < session().transport.range().first + 200) pass(0.05);
  save("tutorial-what-if");

  xdotool("key End");
  for (const char* landmark : {"Level", "Tavern", "Edit", "Followers", "4"}) click(landmark);
  xdotool("keydown d");
  pass(7.2);
  save("tutorial-party", above_the_timeline());
  xdotool("keyup d");

  for (const char* landmark : {"Judge", "Check scenarios...", "Run the checks"}) click(landmark);
  finish_studies();
  save("tutorial-check", 510);
}

}  // namespace
}  // namespace kite::test
