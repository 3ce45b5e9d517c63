// A designer's main tasks, end to end.
#include <gmock/gmock.h>

#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

class VirtualGamepad {
 public:
  VirtualGamepad()
      : device_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0)),
        stick_(SDL_JoystickOpen(device_)) {}
  void tilt(SDL_GameControllerAxis axis, double amount) {
    SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(amount * 32767));
  }
  void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(stick_, button, SDL_PRESSED); }
  void let_go(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(stick_, button, SDL_RELEASED); }
  void unplug() {
    SDL_JoystickClose(stick_);
    SDL_JoystickDetachVirtual(device_);
  }

 private:
  int device_;
  SDL_Joystick* stick_;
};

TEST_F(RealWindow, KeysTakeOverFromTheTourAndWalkRunSprintDashAndTurn) {
  ASSERT_EQ(session().tour().is_on() ? session().tour().index + 1 : 0, 1U);
  xdotool("keydown w");
  pass(0.6);
  EXPECT_FALSE(session().stage.is_scripted());
  EXPECT_NEAR(player().velocity.y, 1.5, 1e-6);
  EXPECT_EQ(session().moment.frame().followers.at(0).why.state, KITE_STATE_FOLLOW);
  xdotool("keydown shift keydown Right");
  pass(0.4);
  EXPECT_NEAR(glm::length(player().velocity), 5.5, 1e-6);
  EXPECT_NEAR(heading(player().velocity), 45, 1e-6);
  xdotool("keyup shift keydown f");
  EXPECT_NEAR(glm::length(player().velocity), 7, 1e-6);
  xdotool("keyup f keyup w keyup Right");
  pass(0.4);

  const Vec before = player().position;
  xdotool("key space");
  pass(0.2);
  EXPECT_NEAR(glm::length(player().position - before), 8, 1e-6);
  xdotool("keydown q");
  xdotool("keyup q");
  EXPECT_GT(player().facing, 60);
  EXPECT_NEAR(glm::length(player().position - before), 8, 1e-6);
}

TEST_F(RealWindow, RecordChangeTauExportSaveOpenAndReplay) {
  xdotool("key Return");
  click("Record");
  xdotool("keydown d");
  pass(0.6);
  point_at("timing.reaction_delay", 0.3F);
  xdotool("mousedown 1");
  point_at("timing.reaction_delay", 0.6F);
  xdotool("mouseup 1 keyup d");
  const double tau = value("timing.reaction_delay");
  EXPECT_NEAR(tau, 0.9, 0.06);

  click("Export");
  type_and_enter("wasd");
  EXPECT_EQ(open_preset(to_text(scratch / "wasd.json"), ignore_warning).preset.get("timing.reaction_delay"), tau);
  EXPECT_TRUE(work->settings.recent_files.empty()) << "an export is no working file";
  click("Stop");
  click("Save recording");
  type_and_enter("take");
  EXPECT_THAT(scratch.run("kite replay take.kite --verify").out, HasSubstr("verified"));
  EXPECT_EQ(scratch.run("kite replay take.kite --verify --set timing.reaction_delay=0.42").status, 1)
      << "the edit is in the take";

  click("Back to live");
  xdotool("key ctrl+o");
  click("take.kite");
  click("Open##file");
  ASSERT_TRUE(session().moment.is_replay());
  click("Seek", 0.5F);
  const std::size_t middle = session().moment.tick();
  EXPECT_NEAR(static_cast<double>(middle) / static_cast<double>(session().moment.take().last_tick()), 0.5, 0.03);
  click("Step forward");
  EXPECT_EQ(session().moment.tick(), middle + 1);
  click("Speed");
  click("0.5×");
  click("Pause");
  const double before = session().moment.time();
  pass(0.5);
  EXPECT_NEAR(session().moment.time() - before, 0.25, 0.02);
}

TEST_F(RealWindow, TypingNeverMovesThePlayerAndABadValueIsRefused) {
  xdotool("key Return");
  const auto type_min = [&](const char* text) {
    point_at("distance.min");
    xdotool("keydown ctrl");
    xdotool("click 1");
    xdotool("keyup ctrl");
    type_and_enter(text);
  };
  type_min("2.25");
  EXPECT_EQ(value("distance.min"), 2.25);
  type_min("12");
  EXPECT_EQ(value("distance.min"), 2.25);
  EXPECT_THAT(work->notices.list.back().text, HasSubstr("distance.min is 12, above distance.max"));

  click("Values tab");
  point_at("Side group");
  xdotool("click --repeat 12 --delay 5 5");
  click("Preset's name and notes group");
  xdotool("click --repeat 12 --delay 5 5");
  click("name", 0.9F);
  type_and_enter(" wasd Tq rp");
  EXPECT_EQ(work->party.member().character.preset.name, "Default wasd Tq rp");
  EXPECT_EQ(player().position, Vec(0, 0));
  EXPECT_FALSE(session().is_recording() || session().transport.paused);
}

TEST_F(RealWindow, AGamepadPluggedInLaterSteersWhileASliderIsDragged) {
  VirtualGamepad pad;
  pass(0.1);
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.1);
  pass(0.1);
  EXPECT_NE(app->desk().gamepad, "");
  EXPECT_TRUE(session().stage.is_scripted()) << "drift inside the dead zone took over";
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.5);
  pass(0.3);
  EXPECT_NEAR(player().velocity.x, 2.3, 0.1);

  point_at("fan.rest_angle");
  xdotool("mousedown 1");
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
  point_at("fan.rest_angle", 0.8F);
  pass(0.3);
  EXPECT_NEAR(player().velocity.y, 5.5, 1e-6);
  EXPECT_GT(value("fan.rest_angle"), 110);
  xdotool("mouseup 1");

  const double camera = player().camera_facing;
  pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
  pad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  pass(0.3);
  EXPECT_LT(wrap_degrees(player().camera_facing - camera), -15);
  EXPECT_EQ(session().selection.context, 2U);

  const double before = player().position.y;
  pad.press(SDL_CONTROLLER_BUTTON_A);
  pass(0.3);
  EXPECT_GT(player().position.y - before, 8);
  pad.unplug();
  pass(0.5);
  EXPECT_EQ(app->desk().gamepad, "");
  EXPECT_EQ(player().velocity, Vec(0, 0));
}

TEST_F(RealWindow, AGamepadGivesOrders) {
  VirtualGamepad pad;
  pass(0.1);
  const auto after = [&](SDL_GameControllerButton button) {
    pad.press(button);
    pass(0.3);
    pad.let_go(button);
    pass(0.1);
    return session().moment.selected_follower()->why;
  };
  EXPECT_EQ(after(SDL_CONTROLLER_BUTTON_X).order, KITE_ORDER_WAIT);
  EXPECT_EQ(after(SDL_CONTROLLER_BUTTON_X).order, KITE_ORDER_FOLLOW);
  EXPECT_EQ(after(SDL_CONTROLLER_BUTTON_RIGHTSTICK).state, KITE_STATE_GO);
  EXPECT_EQ(after(SDL_CONTROLLER_BUTTON_B).order, KITE_ORDER_LEAD);
  pad.unplug();
}

TEST_F(RealWindow, PresetsByPickerDropAndRecentFilesWithWarningsAndRevert) {
  click("Preset");
  click("Dog");
  EXPECT_EQ(value("distance.max"), 7);

  SDL_Event drop{};
  drop.type = SDL_DROPFILE;
  const std::string slow = scratch.write("slow.json", R"({"motion": {"max_speed": 4}})");
  drop.drop.file = SDL_strdup(slow.c_str());
  app->handle(drop);  // xdotool cannot drag files, and this SDL cannot queue a made-up drop
  pass(0.1);
  EXPECT_EQ(value("motion.max_speed"), 4);
  EXPECT_TRUE(sandbox::landmarks().contains("advice on motion.max_speed"));

  click("distance.max", 0.9F);
  click("Revert");
  click("Discard changes");
  EXPECT_EQ(value("distance.max"), 5);
  click("distance.max", 0.9F);
  xdotool("key ctrl+s");
  const double saved = value("distance.max");
  click("Preset");
  click("Child");
  click("File");
  click("Open recent");
  click(slow);
  EXPECT_GT(saved, 10);
  EXPECT_EQ(value("distance.max"), saved);
}

TEST_F(RealWindow, TheViewPansZoomsFollowsAndSwitchesOverlays) {
  xdotool("key Return");
  point_at("World");
  xdotool("click 4 mousedown 1");
  point_at("World", 0.7F);
  xdotool("mouseup 1");
  EXPECT_GT(app->desk().world.top.zoom, sandbox::TopView::kDefaultZoom);
  EXPECT_LT(app->desk().world.top.centre.x, -2);
  click("Centre");
  EXPECT_TRUE(app->desk().world.top.follows);
  click("Overlays");
  click("Fan");
  EXPECT_FALSE(work->settings.overlays.fan);
}

TEST_F(RealWindow, TheProgramItselfOpensSavesAndQuits) {
  const Outcome outcome = scratch.run(
      "echo '{}' > mine.json; timeout 60 kite-sandbox mine.json --set fan.rest_angle=33 &"
      "press() { xdotool search --name 'Kite - mine' windowfocus sleep 0.3 key $1; };"
      "for i in $(seq 60); do grep -q 33 mine.json && break; press ctrl+s; sleep 0.5; done;"
      "for i in $(seq 60); do press ctrl+q || break; sleep 0.5; done; wait $!");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(scratch.read("mine.json"), HasSubstr("\"rest_angle\": 33"));
}

}  // namespace
}  // namespace kite::test
