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
    work.new_level();
    pass(3, {5, 0});
    pass(2, {0, 2});
    pass(3);
  }
  void settle() {
    do session.work(nullptr, [] { return true; });
    while (session.is_busy());
  }
  void edit(const char* key, double value) {
    session.set_values({{key, value}});
    session.end_gesture();
  }
  void add_wall(Vec corner, Vec opposite) {
    const auto edited = std::make_shared<Level>(*stage.level().level());
    edited->walls.push_back(rectangle(corner, opposite));
    work.edit_level(edited);
    session.end_gesture();
  }
  static bool verifies(const Take& take) { return !first_difference(take, simulate_again(take)); }
};

TEST_F(Review, AnEditWhileLoopingRedrawsTheTakeAndLeavesTheOriginalAlone) {
  const Take before = session.original();
  session.toggle_loop();
  pass(7);
  EXPECT_EQ(session.range(), (TickRange{before.last_tick() - 360, before.last_tick()}));
  EXPECT_NEAR(session.time(), 3, 0.1);

  for (const double value : {0.5, 0.7, 0.9}) session.set_values({{kTau, value}});
  EXPECT_EQ(tau(), 0.9);
  settle();
  EXPECT_FALSE(first_difference(simulate_again(before, {std::nullopt, {{kTau, 0.9}}}), session.take()));
  EXPECT_TRUE(first_difference(before, session.take()));
  ASSERT_EQ(session.rivals().size(), 1U);
  EXPECT_FALSE(first_difference(before, *session.rivals()[0].take));
  EXPECT_EQ(session.original().commands.size(), before.commands.size());

  session.go_live();
  pass(1, {2, 0});
  EXPECT_EQ(tau(), 0.9);
  EXPECT_TRUE(session.rivals().empty());
  EXPECT_FALSE(first_difference(before, session.original()));
  EXPECT_TRUE(verifies(session.original()));
}

TEST_F(Review, APresetAWallOrOneMembersValueIsAWhatIfToo) {
  work.resize_party(2);
  pass(4, {3, 0});
  session.paused = true;
  work.open(shipped_presets() / "dog.json");
  stage.edits_all = false;
  stage.selected = 1;
  edit(kTau, 1.1);
  const Vec passed = session.original().frame(120).followers[0].position();
  add_wall(passed - Vec(0.2), passed + Vec(0.2));
  settle();
  const lab::Setup setup = session.take().setup_at(session.tick());
  EXPECT_EQ(setup.presets.at(0).name, "Dog");
  EXPECT_NE(setup.presets.at(0).get(kTau), 1.1);
  EXPECT_EQ(setup.presets.at(1).get(kTau), 1.1);
  EXPECT_EQ(session.take().setup_at(0).level->walls.size(), 1U);
  EXPECT_TRUE(session.original().setup_at(session.tick() + 1).level->is_open_ground());
  EXPECT_TRUE(verifies(session.take()));
}

TEST_F(Review, SteeringInThePastTakesOverThereAndKeepsWhatCameAfter) {
  const Take before = session.original();
  session.seek(130);
  session.paused = true;
  edit(kTau, 0.8);
  settle();
  const Frame seen = session.take().frame(130);
  pass(1, {0, -3});
  EXPECT_TRUE(session.is_live());
  EXPECT_NEAR(session.time(), 130 / 60.0 + 1, 0.03);
  EXPECT_TRUE(same_bits(session.original().frame(130), seen));
  EXPECT_NEAR(session.original().frame(131).player.velocity.x, 5, 0.4) << "in mid-stride";
  EXPECT_TRUE(verifies(session.original()));
  session.show_kept(session.kept_takes().size() - 1);
  EXPECT_EQ(session.original().size(), before.size());
  EXPECT_FALSE(first_difference(before, session.original()));
}

TEST_F(Review, AnOpenedRecordingIsTakenOverWithItsOwnPartyLevelAndRate) {
  ASSERT_EQ(scratch.run("kite simulate --scenario doorway --preset child --hz 30 --record t.kite").status, 0);
  ASSERT_TRUE(work.open(scratch / "t.kite"));
  session.seek(150);
  pass(1, {1, 0});
  EXPECT_EQ(session.original().last_tick(), 180U);
  EXPECT_EQ(session.setup().presets.size(), 4U);
  EXPECT_EQ(stage.document().preset.name, "Child");
  EXPECT_EQ(work.level_name(stage.level()), "Tavern");
  EXPECT_TRUE(verifies(session.original()));
}

TEST_F(Review, GhostsRunBehindTheSamePlayerLiveAndUpToFour) {
  ASSERT_TRUE(work.pin_preset_file(shipped_presets() / "dog.json"));
  for (const Alternative& alternative : kAlternatives) {
    session.comparison.toggle(alternative, *session.shown_preset());
    pass(0.2, {-2, 1});
    settle();
    ASSERT_EQ(session.rivals().size(), 2U);
    const Take expected = simulate_again(session.original(), {std::nullopt, {{alternative.key, 1}}});
    EXPECT_FALSE(first_difference(expected, *session.rivals()[1].take)) << alternative.key;
  }
  const Preset dog = open_preset("dog", ignore_warning).preset;
  EXPECT_FALSE(first_difference(simulate_again(session.original(), {dog, {}}), *session.rivals()[0].take));
  for (const bool has_room : {true, true, false})
    EXPECT_EQ(work.pin_preset_file(shipped_presets() / "child.json"), has_room);
  work.toggle_recording();
  pass(0.5, {1, 0});
  settle();
  EXPECT_EQ(session.rivals().at(3).take->size(), session.original().size());
}

TEST_F(Review, JumpsStopAtTransitionsAndMarksAndMarksAreSaved) {
  session.set_mark({100, "late"});
  session.seek(0);
  std::vector<std::size_t> expected{100};
  for (const Event& event : session.take().events) expected.push_back(event.tick);
  std::ranges::sort(expected);
  expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
  for (const std::size_t tick : expected) {
    session.jump(1);
    EXPECT_EQ(session.tick(), tick);
  }
  session.jump(-1);
  EXPECT_EQ(session.tick(), expected.at(expected.size() - 2));

  work.open(shipped_scenarios() / "dash.json");
  work.quit();
  EXPECT_FALSE(work.wants_to_quit) << "a note is work";
  ASSERT_TRUE(work.save_recording(scratch / "t.kite"));
  EXPECT_EQ(open_recording(scratch / "t.kite", ignore_warning).take.marks, (std::vector<Mark>{{100, "late"}}));
  work.quit();
  EXPECT_TRUE(work.wants_to_quit);
}

TEST_F(Review, UndoTakesBackWholeDragsPresetsAndWallsInOrderAndSurvivesASave) {
  for (const double value : {0.5, 0.6, 0.7}) session.set_values({{kTau, value}});
  session.end_gesture();
  add_wall({50, 50}, {51, 51});
  ASSERT_TRUE(work.save_preset_as(scratch / "mine.json") && work.save_level_as(scratch / "yard.json"));
  session.end_gesture();
  work.open(shipped_presets() / "dog.json");
  session.undo();
  EXPECT_EQ(stage.document().preset.name, "mine");
  session.undo();
  EXPECT_TRUE(session.setup().level->walls.empty());
  EXPECT_EQ(tau(), 0.7);
  session.undo();
  EXPECT_EQ(tau(), 0.42);
  EXPECT_TRUE(stage.document().has_own_file() && stage.document().is_modified());
  EXPECT_FALSE(session.history().can_undo());
  session.redo();
  session.redo();
  EXPECT_FALSE(stage.document().is_modified() || stage.level().is_modified());

  session.paused = true;
  edit(kTau, 1.2);
  EXPECT_FALSE(session.history().can_redo());
  session.undo();
  EXPECT_FALSE(session.comparison.has_what_if());
}

TEST_F(Review, EachContextKeepsItsOwnPresetAndIsBlendedInto) {
  edit(kTau, 0.6);
  pass(2, {1.5, 0});
  const double from = session.frame_to_draw().followers[0].why.min_distance;
  stage.switch_context(2);
  const double to = stage.document().preset.get("distance.min");
  ASSERT_NE(from, to);
  pass(0.7, {1.5, 0});
  EXPECT_NEAR(session.frame_to_draw().followers[0].why.min_distance, (from + to) / 2, std::abs(to - from) * 0.3);
  pass(1, {1.5, 0});
  EXPECT_EQ(session.frame_to_draw().followers[0].why.min_distance, to);
  ASSERT_TRUE(work.save_recording(scratch / "t.kite"));
  EXPECT_TRUE(verifies(open_recording(scratch / "t.kite", ignore_warning).take));

  work.quit();
  EXPECT_TRUE(work.question);
  EXPECT_EQ(stage.document().preset.get(kTau), 0.6) << "it asks about the context with the changes";
}

TEST_F(Review, APresetThatChangesOnDiskIsReloadedKeepingUnsavedChanges) {
  scratch.write("base.json", "{}");
  ASSERT_TRUE(work.open(to_path(scratch.write("p.json", R"({"extends": "base.json", "distance": {"max": 6}})"))));
  edit(kTau, 0.7);
  scratch.write("base.json", R"({"distance": {"min": 2}, "timing": {"reaction_delay": 0.1}})");
  work.work_in_background(1);
  EXPECT_EQ(session.shown_preset()->get("distance.min"), 2);
  EXPECT_EQ(tau(), 0.7);

  scratch.write("p.json", "{oops");
  for (int second = 0; second < 3; ++second) work.work_in_background(1);
  EXPECT_THAT(work.notices.back().text, HasSubstr("Not reloaded"));
  EXPECT_EQ(session.shown_preset()->get("distance.max"), 6);

  ASSERT_TRUE(work.save_preset_as(scratch / "p.json"));
  work.notices.clear();
  work.work_in_background(1);
  EXPECT_TRUE(work.notices.empty()) << "its own save is no news";
}

TEST_F(Review, WhatACrashLeavesIsOfferedBackButNotWhileItsOwnerRuns) {
  edit(kTau, 0.77);
  add_wall({50, 50}, {51, 51});
  pass(4, {1, 1});
  work.work_in_background(1);
  session.set_mark({20, "here"});
  work.work_in_background(1);
  const auto launch = [&](const char* folder) {
    auto later = std::make_unique<Workspace>(60, scratch / folder / "settings.json");
    later->start("", {});
    return later;
  };
  EXPECT_FALSE(launch("config")->question);

  std::filesystem::copy(scratch / "config", scratch / "crashed", std::filesystem::copy_options::recursive);
  EXPECT_TRUE(launch("crashed")->question);
  std::unique_ptr<Workspace> later = launch("crashed");
  ASSERT_TRUE(later->question) << "unanswered, it is offered again";
  later->recover();
  EXPECT_EQ(later->session.stage.document().preset.get(kTau), 0.77);
  EXPECT_TRUE(later->session.stage.document().is_modified() && later->session.stage.level().is_modified());
  EXPECT_EQ(later->session.stage.level().level()->walls, stage.level().level()->walls);
  EXPECT_EQ(later->session.original().size(), session.original().size());
  EXPECT_FALSE(first_difference(later->session.original(), session.original()));
  EXPECT_EQ(later->session.original().marks, session.original().marks);
  later.reset();
  EXPECT_FALSE(launch("crashed")->question);
}

TEST_F(Review, AWidePlotIsThinnedWithoutLosingAPeak) {
  session.advance(0.02, {{}, 0, 12});
  pass(120, {1, 0});
  const Take& take = session.take();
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
