// The sandbox's logic, without a window.
#include "sandbox/workspace/workspace.hpp"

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
  EXPECT_EQ(session.tour().is_on() ? session.tour().index + 1 : 0, 1U);
  pass(18);
  EXPECT_EQ(session.tour().is_on() ? session.tour().index + 1 : 0, 2U);
  Workspace later(60, scratch / "config/settings.json");
  launch(later, "", {});
  EXPECT_EQ(later.session.tour().is_on(), false);
  EXPECT_TRUE(later.session.stage.is_scripted());
}

TEST_F(Workbench, TheTourLeadsBesideTheFixedSpeedEscort) {
  while (session.tour().stops.at(session.tour().index).stem() != "two-escorts") session.skip_in_tour();
  EXPECT_EQ(stage.setup().presets.at(1), open_preset("fixed-escort", ignore_warning).preset);
  EXPECT_THAT(work.cast.name(1), HasSubstr("Fixed-speed"));
  EXPECT_FALSE(work.project.is_modified());
  session.drive();
  EXPECT_EQ(stage.setup().presets.size(), 1U);
}

TEST_F(Workbench, SteeringTakesOverInMidStrideAndGivesBackTheDesignersValues) {
  work.opener.open(shipped_scenarios() / "hard-stop.json");
  pass(3);
  EXPECT_EQ(tau(), 0.7);
  EXPECT_FALSE(work.party.member().character.is_modified());
  const Vec before = session.moment.frame().player.position;
  pass(0.1, {0, 1});
  EXPECT_FALSE(session.stage.is_scripted());
  EXPECT_EQ(tau(), 0.42);
  EXPECT_NEAR(session.moment.frame().player.position.x, before.x + 0.45, 0.15);
  EXPECT_FALSE(first_difference(session.moment.take(), simulate_again(session.moment.take())));
}

TEST_F(Workbench, ARecordingHoldsLiveEditsAndReplaysWithPauseStepSpeedAndSeek) {
  session.drive();
  session.toggle_recording();
  pass(2, {3, 0});
  work.party.set_values({{"timing.reaction_delay", 0.8}});
  work.party.resize(3);
  pass(2, {0, 3});
  ASSERT_TRUE(work.saver.save_recording(scratch / "take.kite"));
  ASSERT_TRUE(work.opener.open(scratch / "take.kite"));
  EXPECT_FALSE(first_difference(session.moment.take(), simulate_again(session.moment.take())));

  session.transport.speed = 0.5;
  pass(2);
  EXPECT_NEAR(session.moment.time(), 1, 0.03);
  EXPECT_EQ(tau(), 0.42);
  session.transport.seek(200);
  EXPECT_EQ(tau(), 0.8);
  session.step(-1);
  pass(1);
  EXPECT_EQ(session.moment.tick(), 199U);
  session.transport.seek(10);
  EXPECT_EQ(session.moment.setup().presets.size(), 1U);
  session.toggle_pause();
  pass(10);
  EXPECT_TRUE(session.transport.paused);
  EXPECT_EQ(session.moment.tick(), session.moment.take().last_tick());
}

TEST_F(Workbench, ABadFileOrValueLeavesTheWorkIntact) {
  work.party.set_values({{"timing.reaction_delay", 0.8}});
  for (const char* name : {"bad.json", "bad.kite", "bad.csv"}) {
    EXPECT_FALSE(work.opener.open(to_path(scratch.write(name, R"({"distance": {"min": 99}})"))));
    EXPECT_THAT(work.notices.list.back().text, HasSubstr(name));
  }
  EXPECT_FALSE(work.notices.attempt([&] { work.party.set_values({{"distance.min", 6}}); }));
  EXPECT_FALSE(work.saver.save_preset(scratch / "no/p.json"));
  EXPECT_FALSE(work.notices.question);
  EXPECT_EQ(tau(), 0.8);
  EXPECT_TRUE(work.party.member().character.is_modified());
  EXPECT_EQ(work.party.member().character.preset.get("distance.min"), 1.5);
}

TEST_F(Workbench, UnsavedWorkIsNeverDroppedUnasked) {
  work.party.set_values({{"timing.reaction_delay", 0.8}});
  session.toggle_recording();
  pass(1);
  session.toggle_recording();
  session.go_live();
  for (const auto& drops_work :
       std::vector<std::function<void()>>{[&] { work.opener.open(shipped_presets() / "dog.json"); },
                                          [&] { quit(work); }, [&] { revert_values(work); }}) {
    work.notices.question.reset();
    drops_work();
    ASSERT_TRUE(work.notices.question);
    EXPECT_EQ(tau(), 0.8);
    EXPECT_FALSE(work.wants_to_quit || session.is_recording());
  }
  work.notices.question.value_or(Question{}).go_ahead.action();
  session.go_live();
  pass(0.1);
  EXPECT_EQ(tau(), 0.42);

  for (int take = 0; take < 24; ++take) session.toggle_recording();
  EXPECT_EQ(session.library.takes().size(), 13U) << "no recording makes way for another";
}

TEST_F(Workbench, SavedFilesAndThePlayersMovementAreRemembered) {
  EXPECT_FALSE(work.party.member().character.has_own_file());
  PlayerTuning tuning;
  tuning.run_speed = 6.25;
  work.project.edit([&](Design& design) { design.player = tuning; });
  ASSERT_TRUE(work.saver.save_preset(scratch / "我的.json"));
  EXPECT_TRUE(work.party.member().character.has_own_file());
  EXPECT_EQ(work.party.member().character.preset.name, "我的");
  const Workspace later(60, scratch / "config/settings.json");
  EXPECT_EQ(later.settings.recent_files, std::vector{scratch / "我的.json"});
  EXPECT_EQ(later.project->player, tuning);

  const Workspace broken(60, to_path(scratch.write("config/settings.json", "{oops")));
  EXPECT_THAT(broken.notices.list.at(0).text, HasSubstr("using the default settings"));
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
