// Not checks: these make docs/pictures. docs/development.md has the command.
#include <fmt/format.h>

#include "lab/io/gif.hpp"
#include "sandbox/briefs.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;

class Pictures : public Briefs {
 protected:
  void look(const std::string& picture) override {
    scratch.run("xdotool mousemove 1270 5 sleep 0.1");
    work->notices.list.clear();
    for (int frame = 0; frame < 40; ++frame) app->frame(0);  // the view glides to the player, in no time of the world's
    save_png(app->picture(), source_folder() / "docs/pictures" / (picture + ".png"));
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

// The steps of docs/tutorial.md.
TEST_F(Pictures, DISABLED_Tutorial) {
  make_the_guard();
  drive(1.5, {5.5, 0});
  drive(1, {0, 5.5});
  drive(3, {0, 0});
  xdotool("key k");
  click("timing.reaction_delay", 0.2F);
  while (session().moment.tick() < session().transport.range().first + 170) pass(0.05);
  look("tutorial-what-if");
  xdotool("key ctrl+z key End");

  make_the_party();
  check_the_guard();
  click("Run the checks");
  finish_studies();
  look("tutorial-check");
}

}  // namespace
}  // namespace kite::test
