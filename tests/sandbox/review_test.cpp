// Looking back, without a window: loops, what-if, ghosts, taking over, undo, contexts, and work that survives.
#include <gmock/gmock.h>

#include "lab/take/plot_data.hpp"
#include "lab/take/recording_file.hpp"
#include "sandbox/editor/polygons.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using namespace sandbox;
using testing::HasSubstr;

constexpr const char* kTau = "timing.reaction_delay";

class Review : public Workbench {
 protected:
  Review() {
    work.begin_project(work.first_design(), {});
    pass(3, {5, 0});
    pass(2, {0, 2});
    pass(3);
  }
  void settle() {
    do session.work(nullptr, [] { return true; });
    while (session.is_busy());
  }
  void edit(const char* key, double value) {
    work.party.set_values({{key, value}});
    work.project.end_gesture();
  }
  void add_wall(Vec corner, Vec opposite) {
    const auto edited = std::make_shared<Level>(*stage.level().level());
    edited->walls.push_back(rectangle(corner, opposite));
    edit_level(work, edited);
    work.project.end_gesture();
  }
  static bool verifies(const Take& take) { return !first_difference(take, simulate_again(take)); }
};

TEST_F(Review, AnEditWhileLoopingRedrawsTheTakeAndLeavesTheOriginalAlone) {
  const Take before = session.moment.original();
  session.transport.toggle_loop();
  pass(7);
  EXPECT_EQ(session.transport.range(), (TickRange{before.last_tick() - 360, before.last_tick()}));
  EXPECT_NEAR(session.moment.time(), 3, 0.1);

  for (const double value : {0.5, 0.7, 0.9}) work.party.set_values({{kTau, value}});
  EXPECT_EQ(tau(), 0.9);
  settle();
  EXPECT_FALSE(first_difference(simulate_again(before, {std::nullopt, {{kTau, 0.9}}}), session.moment.take()));
  EXPECT_TRUE(first_difference(before, session.moment.take()));
  ASSERT_EQ(session.moment.rivals().size(), 1U);
  EXPECT_FALSE(first_difference(before, *session.moment.rivals()[0].take));
  EXPECT_EQ(session.moment.original().commands.size(), before.commands.size());

  session.go_live();
  pass(1, {2, 0});
  EXPECT_EQ(tau(), 0.9);
  EXPECT_TRUE(session.moment.rivals().empty());
  EXPECT_FALSE(first_difference(before, session.moment.original()));
  EXPECT_TRUE(verifies(session.moment.original()));
}

TEST_F(Review, APresetAWallOrOneMembersValueIsAWhatIfToo) {
  resize_party(work, 2);
  pass(4, {3, 0});
  session.transport.paused = true;
  session.selection.edits_all = true;
  work.opener.open(shipped_presets() / "dog.json");
  session.selection.edits_all = false;
  session.selection.member = 1;
  edit(kTau, 1.1);
  const Vec passed = session.moment.original().frame(120).followers[0].position();
  add_wall(passed - Vec(0.2), passed + Vec(0.2));
  settle();
  const lab::Setup setup = session.moment.take().setup_at(session.moment.tick());
  EXPECT_EQ(setup.presets.at(0).name, "Dog");
  EXPECT_NE(setup.presets.at(0).get(kTau), 1.1);
  EXPECT_EQ(setup.presets.at(1).get(kTau), 1.1);
  EXPECT_EQ(session.moment.take().setup_at(0).level->walls.size(), 1U);
  EXPECT_TRUE(session.moment.original().setup_at(session.moment.tick() + 1).level->is_open_ground());
  EXPECT_TRUE(verifies(session.moment.take()));
}

TEST_F(Review, SteeringInThePastTakesOverThereAndKeepsWhatCameAfter) {
  const Take before = session.moment.original();
  session.transport.seek(130);
  session.transport.paused = true;
  edit(kTau, 0.8);
  settle();
  const Frame seen = session.moment.take().frame(130);
  pass(1, {0, -3});
  EXPECT_TRUE(session.moment.is_live());
  EXPECT_NEAR(session.moment.time(), 130 / 60.0 + 1, 0.03);
  EXPECT_TRUE(same_bits(session.moment.original().frame(130), seen));
  EXPECT_NEAR(session.moment.original().frame(131).player.velocity.x, 5, 0.4) << "in mid-stride";
  EXPECT_TRUE(verifies(session.moment.original()));
  session.show(session.library.takes().back());
  EXPECT_EQ(session.moment.original().size(), before.size());
  EXPECT_FALSE(first_difference(before, session.moment.original()));
}

TEST_F(Review, AnOpenedRecordingIsTakenOverWithItsOwnPartyLevelAndRate) {
  ASSERT_EQ(scratch.run("kite simulate --scenario doorway --preset child --hz 30 --record t.kite").status, 0);
  ASSERT_TRUE(work.opener.open(scratch / "t.kite"));
  session.transport.seek(150);
  pass(1, {1, 0});
  EXPECT_EQ(session.moment.original().last_tick(), 180U);
  EXPECT_EQ(session.moment.setup().presets.size(), 4U);
  EXPECT_EQ(work.party.member().character.preset.name, "Child");
  EXPECT_EQ(work.shelf.level_name(stage.level()), "Tavern");
  EXPECT_TRUE(verifies(session.moment.original()));
}

TEST_F(Review, GhostsRunBehindTheSamePlayerLiveAndUpToFour) {
  ASSERT_TRUE(work.opener.pin(shipped_presets() / "dog.json"));
  for (const Alternative& alternative : kAlternatives) {
    session.comparison.toggle(alternative, *session.moment.preset());
    pass(0.2, {-2, 1});
    settle();
    ASSERT_EQ(session.moment.rivals().size(), 2U);
    const Take expected = simulate_again(session.moment.original(), {std::nullopt, {{alternative.key, 1}}});
    EXPECT_FALSE(first_difference(expected, *session.moment.rivals()[1].take)) << alternative.key;
  }
  const Preset dog = open_preset("dog", ignore_warning).preset;
  EXPECT_FALSE(
      first_difference(simulate_again(session.moment.original(), {dog, {}}), *session.moment.rivals()[0].take));
  for (const bool has_room : {true, true, false})
    EXPECT_EQ(work.opener.pin(shipped_presets() / "child.json"), has_room);
  session.toggle_recording();
  pass(0.5, {1, 0});
  settle();
  EXPECT_EQ(session.moment.rivals().at(3).take->size(), session.moment.original().size());
}

TEST_F(Review, JumpsStopAtTransitionsAndMarksAndMarksAreSaved) {
  set_mark(session, {100, "late"});
  session.transport.seek(0);
  std::vector<std::size_t> expected{100};
  for (const Event& event : session.moment.take().events) expected.push_back(event.tick);
  std::ranges::sort(expected);
  expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
  for (const std::size_t tick : expected) {
    jump(session, 1);
    EXPECT_EQ(session.moment.tick(), tick);
  }
  jump(session, -1);
  EXPECT_EQ(session.moment.tick(), expected.at(expected.size() - 2));

  work.opener.open(shipped_scenarios() / "dash.json");
  quit(work);
  EXPECT_FALSE(work.wants_to_quit) << "a note is work";
  ASSERT_TRUE(work.saver.save_recording(scratch / "t.kite"));
  EXPECT_EQ(open_recording(scratch / "t.kite", ignore_warning).take.marks, (std::vector<Mark>{{100, "late"}}));
  quit(work);
  EXPECT_TRUE(work.wants_to_quit);
}

TEST_F(Review, UndoTakesBackWholeDragsPresetsAndWallsInOrderAndSurvivesASave) {
  for (const double value : {0.5, 0.6, 0.7}) work.party.set_values({{kTau, value}});
  work.project.end_gesture();
  add_wall({50, 50}, {51, 51});
  ASSERT_TRUE(work.saver.save_preset(scratch / "mine.json") && work.saver.save_level(scratch / "yard.json"));
  work.project.end_gesture();
  work.opener.open(shipped_presets() / "dog.json");
  work.project.undo();
  EXPECT_EQ(work.party.member().character.preset.name, "mine");
  work.project.undo();
  EXPECT_TRUE(session.moment.setup().level->walls.empty());
  EXPECT_EQ(tau(), 0.7);
  work.project.undo();
  EXPECT_EQ(tau(), 0.42);
  EXPECT_TRUE(work.party.member().character.has_own_file() && work.party.member().character.is_modified());
  EXPECT_FALSE(work.project.can_undo());
  work.project.redo();
  work.project.redo();
  EXPECT_FALSE(work.party.member().character.is_modified() || stage.level().is_modified());

  session.transport.paused = true;
  edit(kTau, 1.2);
  EXPECT_FALSE(work.project.can_redo());
  work.project.undo();
  EXPECT_FALSE(session.comparison.has_what_if());
}

TEST_F(Review, AContextIsBlendedInto) {
  edit(kTau, 0.6);
  pass(2, {1.5, 0});
  const double from = session.moment.frame().followers[0].why.min_distance;
  session.switch_context(2);
  const double to = work.party.preset().get("distance.min");
  ASSERT_NE(from, to);
  pass(0.7, {1.5, 0});
  EXPECT_NEAR(session.moment.frame().followers[0].why.min_distance, (from + to) / 2, std::abs(to - from) * 0.3);
  pass(1, {1.5, 0});
  EXPECT_EQ(session.moment.frame().followers[0].why.min_distance, to);
  ASSERT_TRUE(work.saver.save_recording(scratch / "t.kite"));
  EXPECT_TRUE(verifies(open_recording(scratch / "t.kite", ignore_warning).take));

  quit(work);
  EXPECT_TRUE(work.notices.question);
  EXPECT_EQ(work.party.member().character.preset.get(kTau), 0.6);
}

TEST_F(Review, APresetThatChangesOnDiskIsReloadedKeepingUnsavedChanges) {
  scratch.write("base.json", "{}");
  ASSERT_TRUE(
      work.opener.open(to_path(scratch.write("p.json", R"({"extends": "base.json", "distance": {"max": 6}})"))));
  edit(kTau, 0.7);
  scratch.write("base.json", R"({"distance": {"min": 2}, "timing": {"reaction_delay": 0.1}})");
  work.work_in_background(1);
  EXPECT_EQ(session.moment.preset()->get("distance.min"), 2);
  EXPECT_EQ(tau(), 0.7);

  scratch.write("p.json", "{oops");
  for (int second = 0; second < 3; ++second) work.work_in_background(1);
  EXPECT_THAT(work.notices.list.back().text, HasSubstr("Not reloaded"));
  EXPECT_EQ(session.moment.preset()->get("distance.max"), 6);

  ASSERT_TRUE(work.saver.save_preset(scratch / "p.json"));
  EXPECT_EQ(scratch.read("p.json"), "{oops");
  ASSERT_TRUE(go_ahead());
  work.notices.list.clear();
  work.work_in_background(1);
  EXPECT_TRUE(work.notices.list.empty()) << "its own save is no news";
}

TEST_F(Review, WhatACrashLeavesIsOfferedBackButNotWhileItsOwnerRuns) {
  edit(kTau, 0.77);
  add_wall({50, 50}, {51, 51});
  pass(4, {1, 1});
  work.work_in_background(1);
  set_mark(session, {20, "here"});
  work.work_in_background(1);
  const auto start = [&](const char* folder) {
    auto later = std::make_unique<Workspace>(60, scratch / folder / "settings.json");
    launch(*later, "", {});
    return later;
  };
  EXPECT_FALSE(start("config")->recovery.is_offered);

  std::filesystem::copy(scratch / "config", scratch / "crashed", std::filesystem::copy_options::recursive);
  EXPECT_TRUE(start("crashed")->recovery.is_offered);
  std::unique_ptr<Workspace> later = start("crashed");
  ASSERT_TRUE(later->recovery.is_offered) << "unanswered, it is offered again";
  later->recovery.restore(0, *later);
  EXPECT_EQ(later->party.member().character.preset.get(kTau), 0.77);
  EXPECT_TRUE(later->party.member().character.is_modified() && later->session.stage.level().is_modified());
  EXPECT_EQ(later->session.stage.level().level()->walls, stage.level().level()->walls);
  EXPECT_EQ(later->session.moment.original().size(), session.moment.original().size());
  EXPECT_FALSE(first_difference(later->session.moment.original(), session.moment.original()));
  EXPECT_EQ(later->session.moment.original().marks, session.moment.original().marks);
  later.reset();
  EXPECT_FALSE(start("crashed")->recovery.is_offered);
}

TEST_F(Review, AWidePlotIsThinnedWithoutLosingAPeak) {
  session.advance(0.02, {{}, 0, 12});
  pass(120, {1, 0});
  const Take& take = session.moment.take();
  const std::vector<PlotSample> samples = plot_samples(take, {0, take.last_tick()}, 0, 100);
  EXPECT_LE(samples.size(), 104U);
  double peak = 0;
  for (std::size_t tick = 0; tick < take.size(); ++tick)
    peak = std::max(peak, sample_at(take, tick, 0).values[signal::kDistance]);
  EXPECT_GT(peak, 10);
  EXPECT_TRUE(
      std::ranges::any_of(samples, [&](const PlotSample& one) { return one.values[signal::kDistance] == peak; }));
  EXPECT_GT(std::ranges::count(samples, KITE_STATE_CATCH_UP, &PlotSample::state), 0);
}

}  // namespace
}  // namespace kite::test
