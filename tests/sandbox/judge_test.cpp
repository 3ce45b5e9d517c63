// Scores, checks, safe ranges, fits and hunts in the sandbox.
#include <gmock/gmock.h>

#include <thread>

#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;

// Lets the other threads have the cores meanwhile.
void until(sandbox::Workspace& work, const std::function<bool()>& is_done) {
  while (!is_done()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    work.work_in_background(0.01);
  }
}

TEST_F(Workbench, ACompanionActedByHandIsATakeThatCanBeFitted) {
  work.opener.new_level();
  pass(8, {1.5, 0});
  const Take leader = session.moment.original();
  session.act_the_companion();
  session.toggle_pause();
  pass(1.5);
  pass(9, {1.5, 0});
  EXPECT_FALSE(session.is_acting());
  const Take& acted = session.moment.original();
  ASSERT_EQ(acted.size(), leader.size());
  EXPECT_EQ(acted.frame(400).player.position, leader.frame(400).player.position);
  EXPECT_TRUE(session.is_unsaved());
  EXPECT_NEAR(grade(acted, session.transport.range(), 0).value_or(Grade())["reaction_delay"].value_or(0), 1.5, 0.05);
  Job job;
  const Fit result = fit(acted, {{}, {"distance.min", "fan.rest_angle"}}, job);
  EXPECT_LT(result.after.held_out, 0.3 * result.before.held_out);
}

TEST_F(RealWindow, GradeATraceFitItHuntAndJumpFromARedCell) {
  ASSERT_EQ(
      scratch.run("kite simulate --scenario turns --set distance.min=2.2 | cut -d, -f1,4,5,12,13 > theirs.csv").status,
      0);
  ASSERT_TRUE(work->opener.open(scratch / "theirs.csv"));
  ASSERT_TRUE(session().moment.is_replay());
  click("Scores tab");
  click("Worst moments");
  click("worst 1");
  EXPECT_EQ(session().moment.tick(),
            grade(session().moment.take(), session().transport.range(), 0).value_or(Grade()).worst.at(0).tick);

  sandbox::Studies& studies = work->studies;
  click("Judge");
  click("Fit to an example...");
  click("Fit the ticked values");
  until(*work, [&] { return !studies.fit.is_running(); });
  pass(0.1);
  click("Use these values");
  EXPECT_NEAR(value("distance.min"), 2.2, 0.05);
  EXPECT_TRUE(session().comparison.has_what_if());

  work->party.set_values({{"distance.personal_space", 0}});
  work->project.edit([](sandbox::Design& design) { design.contexts.resize(1); });  // to be quick
  click("Judge");
  click("Hunt for faults...");
  click("Start the hunt");
  until(*work, [&] { return !studies.hunt.is_running(); });
  pass(0.1);
  click("Save as a scenario...");
  type_and_enter("mine");
  ASSERT_EQ(studies.cases().front().name, "mine");
  click("Check tab");
  click("Run the checks");
  until(*work, [&] { return !studies.grid.is_running(); });
  pass(0.15);
  click("mine/Explore");
  EXPECT_TRUE(session().transport.paused);
  EXPECT_LT(glm::length(session().moment.frame().followers.at(0).position() - player().position), 0.55);
}

TEST_F(RealWindow, AMainSliderShowsItsSafeRangeAndWhatBreaksOutsideIt) {
  work->add_scenario(to_path(scratch.write("quick.json", R"({"player": {"steps": [{"move": "walk", "seconds": 2}]},
      "expect": [{"measure": "moved", "to": 0.6, "at_least": 0.001}]})")));
  xdotool("key Return key p");
  work->settings.overlays.safe_ranges = true;
  const auto tau = [&] {
    return work->studies.safe_range("timing.reaction_delay", work->party.member().character.preset);
  };
  until(*work, [&] { return tau() != nullptr; });
  point_at("timing.reaction_delay", 0.2F);
  EXPECT_TRUE(sandbox::landmarks().contains("safe range of timing.reaction_delay"));
  EXPECT_FALSE(sandbox::landmarks().contains("unsafe value of timing.reaction_delay"));
  click("timing.reaction_delay", 0.8F);
  EXPECT_TRUE(sandbox::landmarks().contains("unsafe value of timing.reaction_delay"))
      << "moving it keeps its own range";
  work->party.set_values({{"distance.min", 2}});
  EXPECT_EQ(tau(), nullptr);
}

}  // namespace
}  // namespace kite::test
