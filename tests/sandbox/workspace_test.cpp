// The sandbox's logic, without a window.
#include "sandbox/session/workspace.hpp"

#include <gmock/gmock.h>

#include "lab/run/replay.hpp"
#include "lab/take/recording_file.hpp"
#include "sandbox/platform/controls.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using namespace sandbox;
using testing::HasSubstr;

TEST_F(Workbench, TheFirstLaunchPlaysTheTourAndLaterOnesADemo) {
  EXPECT_EQ(session.tour_place(), 1U);
  pass(18);
  EXPECT_EQ(session.tour_place(), 2U);
  Workspace later(60, scratch / "config/settings.json");
  later.start("", {});
  EXPECT_EQ(later.session.tour_place(), 0U);
  EXPECT_TRUE(later.session.stage.is_scripted());
}

TEST_F(Workbench, SteeringTakesOverInMidStrideAndGivesBackTheDesignersValues) {
  work.open(shipped_scenarios() / "hard-stop.json");
  pass(3);
  EXPECT_EQ(tau(), 0.7);
  EXPECT_FALSE(session.stage.document().is_modified());
  const Vec before = session.frame_to_draw().player.position;
  pass(0.1, {0, 1});
  EXPECT_FALSE(session.stage.is_scripted());
  EXPECT_EQ(tau(), 0.42);
  EXPECT_NEAR(session.frame_to_draw().player.position.x, before.x + 0.45, 0.15);
  EXPECT_FALSE(first_difference(session.take(), simulate_again(session.take())));
}

TEST_F(Workbench, ARecordingHoldsLiveEditsAndReplaysWithPauseStepSpeedAndSeek) {
  session.drive();
  work.toggle_recording();
  pass(2, {3, 0});
  session.stage.set_values({{"timing.reaction_delay", 0.8}});
  session.stage.set_followers(3);
  pass(2, {0, 3});
  ASSERT_TRUE(work.save_recording(scratch / "take.kite"));
  ASSERT_TRUE(work.open(scratch / "take.kite"));
  EXPECT_FALSE(first_difference(session.take(), simulate_again(session.take())));

  session.speed = 0.5;
  pass(2);
  EXPECT_NEAR(session.time(), 1, 0.03);
  EXPECT_EQ(tau(), 0.42);
  session.seek(200);
  EXPECT_EQ(tau(), 0.8);
  session.step(-1);
  pass(1);
  EXPECT_EQ(session.tick(), 199U);
  session.seek(10);
  EXPECT_EQ(session.setup().presets.size(), 1U);
  session.toggle_pause();
  pass(10);
  EXPECT_TRUE(session.paused);
  EXPECT_EQ(session.tick(), session.take().last_tick());
}

TEST_F(Workbench, ABadFileOrValueLeavesTheWorkIntact) {
  session.stage.set_values({{"timing.reaction_delay", 0.8}});
  for (const char* name : {"bad.json", "bad.kite", "bad.csv"}) {
    EXPECT_FALSE(work.open(to_path(scratch.write(name, R"({"distance": {"min": 99}})"))));
    EXPECT_THAT(work.notices.back().text, HasSubstr(name));
  }
  EXPECT_FALSE(work.attempt([&] { session.stage.set_values({{"distance.min", 6}}); }));
  EXPECT_FALSE(work.save_preset_as(scratch / "no/p.json"));
  EXPECT_FALSE(work.question);
  EXPECT_EQ(tau(), 0.8);
  EXPECT_TRUE(session.stage.document().is_modified());
  EXPECT_EQ(session.stage.document().preset.get("distance.min"), 1.5);
}

TEST_F(Workbench, UnsavedWorkIsNeverDroppedUnasked) {
  session.stage.set_values({{"timing.reaction_delay", 0.8}});
  work.toggle_recording();
  pass(1);
  work.toggle_recording();
  session.go_live();
  for (const auto& drops_work : std::vector<std::function<void()>>{
           [&] { work.open(shipped_presets() / "dog.json"); }, [&] { work.quit(); }, [&] { work.revert_preset(); }}) {
    work.question.reset();
    drops_work();
    ASSERT_TRUE(work.question);
    EXPECT_EQ(tau(), 0.8);
    EXPECT_FALSE(work.wants_to_quit || session.is_recording());
  }
  work.question.value_or(Question{}).action();
  session.go_live();
  pass(0.1);
  EXPECT_EQ(tau(), 0.42);

  for (int take = 0; take < 24; ++take) work.toggle_recording();
  EXPECT_EQ(session.kept_takes().size(), 13U) << "no recording makes way for another";
}

TEST_F(Workbench, SavedFilesAndThePlayersMovementAreRemembered) {
  EXPECT_FALSE(session.stage.document().has_own_file());
  PlayerTuning tuning;
  tuning.run_speed = 6.25;
  session.stage.set_tuning(tuning);
  ASSERT_TRUE(work.save_preset_as(scratch / "我的.json"));
  EXPECT_TRUE(session.stage.document().has_own_file());
  EXPECT_EQ(session.stage.document().preset.name, "我的");
  const Workspace later(60, scratch / "config/settings.json");
  EXPECT_EQ(later.settings.recent_files, std::vector{scratch / "我的.json"});
  EXPECT_EQ(later.session.stage.own_tuning(), tuning);

  const Workspace broken(60, to_path(scratch.write("config/settings.json", "{oops")));
  EXPECT_THAT(broken.notices.at(0).text, HasSubstr("using the default settings"));
}

TEST(Gamepad, TheDeadZoneIsRoundAndSpeedRisesFromZero) {
  for (const double angle : {0.0, 10.0, 45.0, 200.0}) {
    EXPECT_EQ(without_dead_zone(direction(angle) * 0.17), Vec(0));
    EXPECT_LT(glm::length(without_dead_zone(direction(angle) * 0.2)), 0.05);
    EXPECT_NEAR(wrap_degrees(heading(without_dead_zone(direction(angle) * 0.3)) - angle), 0, 1e-9);
    EXPECT_NEAR(glm::length(without_dead_zone(direction(angle) * 1.3)), 1, 1e-9);
  }
}

}  // namespace
}  // namespace kite::test
