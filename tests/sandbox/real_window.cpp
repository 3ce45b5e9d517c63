#include "sandbox/real_window.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "sandbox/ui/widgets.hpp"

namespace kite::test {

void RealWindow::SetUp() {
  if (scratch.run("command -v Xvfb && command -v xdotool").status != 0) GTEST_SKIP() << "needs Xvfb and xdotool";
  // Xvfb picks a free display and prints its number. It ends with its last client, should this test crash.
  const Outcome started = scratch.run(
      "Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -terminate 3>../display >/dev/null 2>&1 & echo $!;"
      "for i in $(seq 300); do [ -s ../display ] && exit 0; sleep 0.1; done; exit 1");
  server_ = started.out;
  if (started.status != 0) GTEST_SKIP() << "Xvfb did not start";
  setenv("DISPLAY", fmt::format(":{}", std::stoi(scratch.read("../display"))).c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
  std::filesystem::current_path(scratch / "");

  relaunch();
}

void RealWindow::relaunch(const lab::Path& settings) {
  if (app) scratch.run("xdotool sleep 3 >/dev/null 2>&1 & sleep 0.3");  // it keeps the display open meanwhile
  app.reset();
  work.reset();
  work = std::make_unique<sandbox::Workspace>(60, settings.empty() ? scratch / "../settings.json" : settings);
  work->settings.overlays.safe_ranges = false;  // they would take a core from every test
  launch(*work, "", {});
  app = std::make_unique<sandbox::App>(*work, sandbox::WindowOptions{1280, 720, false, false});
  pass(0.1);
  xdotool("search --name '^Kite' windowfocus --sync mousemove 790 260");
}

void RealWindow::TearDown() {
  app.reset();
  std::filesystem::current_path(source_folder());
  if (!server_.empty()) scratch.run("kill " + server_);
}

void RealWindow::pass(double seconds) {
  for (long frame = std::lround(seconds * 20); frame > 0; --frame) app->frame(0.05);
}

void RealWindow::xdotool(const std::string& arguments) {
  const Outcome outcome = scratch.run("xdotool " + arguments);
  ASSERT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
  // ImGui spreads a burst of events over several frames.
  pass(0.1);
  while (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) pass(0.05);
  pass(0.05);
}

void RealWindow::point_at(const std::string& landmark, float share) {
  ASSERT_TRUE(sandbox::landmarks().contains(landmark)) << landmark << " is not on the screen";
  const ImVec4 box = sandbox::landmarks().at(landmark);
  xdotool(fmt::format("mousemove {:.0f} {:.0f}", box.x + (box.z - box.x) * share, (box.y + box.w) / 2));
}

void RealWindow::point_at_ground(lab::Vec point) {
  const ImVec4 box = sandbox::landmarks().at("World");
  const sandbox::TopView& camera = app->desk().world.top;
  const lab::Vec offset = (point - camera.centre) * (camera.zoom * sandbox::px(1));
  xdotool(fmt::format("mousemove {:.0f} {:.0f}", (box.x + box.z) / 2 + offset.x, (box.y + box.w) / 2 - offset.y));
}

void RealWindow::click(const std::string& landmark, float share) {
  point_at(landmark, share);
  xdotool("click 1");
}

void RealWindow::click_through(std::initializer_list<const char*> landmarks) {
  for (const char* landmark : landmarks) click(landmark);
}

void RealWindow::type_and_enter(const std::string& text) {
  xdotool("type --delay 2 '" + text + "'");
  xdotool("key Return");
}

}  // namespace kite::test
