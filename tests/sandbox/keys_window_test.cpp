// Keys under other layouts, modifiers and input methods; and the layout at other sizes.
#include <fmt/format.h>
#include <imgui_internal.h>

#include "sandbox/real_window.hpp"

namespace kite::test {
namespace {

using namespace lab;
using sandbox::landmarks;

TEST_F(RealWindow, TextInputIsOnOnlyInATextField) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  click("Name and look");
  EXPECT_TRUE(SDL_IsTextInputActive());
  SDL_Event typed{};
  typed.type = SDL_TEXTINPUT;
  typed.text.windowID = SDL_GetWindowID(SDL_GetKeyboardFocus());
  SDL_strlcpy(typed.text.text, "阿黄", sizeof typed.text.text);
  app->handle(typed);
  xdotool("key Return");
  EXPECT_EQ(work->party.member().name, "阿黄");
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(RealWindow, ShortcutsWorkAtARun) {
  xdotool("keydown shift keydown d");
  pass(0.5);
  xdotool("key 58");  // M
  EXPECT_EQ(session().moment.original().marks.size(), 1U);
  xdotool("key 45");  // K
  EXPECT_TRUE(session().transport.is_looping());
  xdotool("key 33 keyup d keyup shift");  // P
  EXPECT_TRUE(session().transport.paused);
}

TEST_F(RealWindow, ASteeringKeyOnlySteersWhateverItsLetter) {
  const auto press = [&](SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers) {
    SDL_Event event{};
    for (const auto type : {SDL_KEYDOWN, SDL_KEYUP}) {
      event.key = {type, 0, SDL_GetWindowID(SDL_GetKeyboardFocus()), 0, 0, 0, 0, {place, letter, modifiers, 0}};
      app->handle(event);
      pass(0.15);
    }
  };
  // Dvorak's comma, O and full stop, and Colemak's R.
  for (const auto& [place, letter] : {std::pair<SDL_Scancode, SDL_Keycode>{SDL_SCANCODE_W, SDLK_COMMA},
                                      {SDL_SCANCODE_S, SDLK_o},
                                      {SDL_SCANCODE_E, SDLK_PERIOD},
                                      {SDL_SCANCODE_S, SDLK_r}}) {
    const PlayerFrame before = player();
    press(place, letter, KMOD_NONE);
    EXPECT_TRUE(player().position != before.position || player().facing != before.facing);
    EXPECT_TRUE(session().moment.is_live() && !session().transport.paused && !session().is_recording()) << letter;
  }
  press(SDL_SCANCODE_S, SDLK_r, KMOD_LALT);
  EXPECT_TRUE(session().is_recording());
}

TEST_F(RealWindow, EscapeClosesEveryListAndDoesNothingElse) {
  for (const char* list :
       {"Preset", "Project", "Context", "Level", "Scenario", "Speed", "Overlays", "plot of speed", "File"}) {
    click(list);
    ASSERT_FALSE(ImGui::GetCurrentContext()->OpenPopupStack.empty()) << list;
    xdotool("key Escape");
    EXPECT_TRUE(ImGui::GetCurrentContext()->OpenPopupStack.empty()) << list;
  }
  EXPECT_TRUE(session().stage.is_scripted());
}

TEST_F(RealWindow, TheWorldHasHalfTheWindowAndNothingIsOffScreenWhenItIsSmall) {
  const ImVec4 world = landmarks().at("World pane");
  EXPECT_GT((world.z - world.x) * (world.w - world.y), 1280 * 720 / 2);
  work->party.resize(3);
  for (const auto& [width, height, scale] : {std::tuple{1280, 720, 1.5}, {640, 480, 1.0}, {640, 360, 2.0}}) {
    work->settings.ui_scale = scale;
    xdotool(fmt::format("getwindowfocus windowsize --sync {} {}", width, height - 1));
    for (const char* control : {"Project", "Context", "Level", "Scenario", "Preset", "Remove the follower", "Export",
                                "fan.run_angle", "Marks tab", "Overlays", "Back to live", "Lanes", "Distance (m)"}) {
      const ImVec4 box = landmarks().at(control);
      EXPECT_TRUE(box.x >= 0 && box.z <= static_cast<float>(width) && box.w <= static_cast<float>(height))
          << control << " at " << width << " x " << height;
    }
  }
}

TEST_F(RealWindow, NameTagsNeverCoverEachOther) {
  ASSERT_TRUE(work->opener.open(shipped_scenarios() / "doorway.json"));
  for (int look = 0; look < 10; ++look) {
    session().step(45);
    pass(0.05);
    std::vector<ImRect> tags;
    for (int follower = 0; follower < 4; ++follower) {
      const auto tag = landmarks().find(fmt::format("tag of {}", follower));
      if (tag == landmarks().end()) continue;
      for (const ImRect& other : tags) EXPECT_FALSE(other.Overlaps(ImRect(tag->second)));
      tags.emplace_back(tag->second);
    }
    EXPECT_GE(tags.size(), 3U);
  }
}

TEST_F(RealWindow, PlotsAreChosenAndEachViewIsDrivenAndGivenOrdersIn) {
  click_through({"plot of speed", "Acceleration (m/s²)", "plot of distance", "Add a plot"});
  EXPECT_EQ(work->settings.plots, (std::vector<std::string>{"distance", "acceleration", "speed"}));

  session().enter();
  xdotool("key v");
  xdotool("keydown w");
  EXPECT_TRUE(landmarks().contains("Game view") && !landmarks().contains("World"));
  pass(0.3);
  EXPECT_NEAR(heading(player().velocity), 0, 1e-6) << "forward is the way that the camera looks";
  xdotool("keyup w");
  const ImVec4 view = landmarks().at("Game view");
  xdotool(fmt::format("mousemove {:.0f} {:.0f} click 3", view.x + 0.8 * (view.z - view.x),
                      view.y + 0.7 * (view.w - view.y)));
  click("Go here and wait");
  const Vec goal = to_place(session().moment.selected_follower()->why.goal).position - player().position;
  EXPECT_TRUE(goal.x > 0 && goal.y < -1) << "ahead and to the right";
  xdotool("key v");
  EXPECT_TRUE(landmarks().contains("Game view") && landmarks().contains("World"));
  xdotool("key v");
  EXPECT_FALSE(landmarks().contains("Game view"));
}

}  // namespace
}  // namespace kite::test
