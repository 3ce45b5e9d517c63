// These files stand for what users have saved. They are never made again: a new version gets new ones beside them.
// The level's sample is opened in tests/level, and the saved world's in tests/follow.
#include <gmock/gmock.h>

#include <set>

#include "lab/player/track.hpp"
#include "lab/preset/preset_file.hpp"
#include "lab/project/project.hpp"
#include "lab/run/open_take.hpp"
#include "lab/scenario/scenario.hpp"
#include "lab/take/recording_file.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

Path sample(const char* name) { return source_folder() / "tests/samples" / name; }
void fail_on_warning(const std::string& warning) { FAIL() << warning; }

TEST(Samples, PresetVersion1) {
  const Preset preset = open_preset(to_text(sample("preset-v1.json")), fail_on_warning).preset;
  EXPECT_EQ(preset.name, "Child");
  EXPECT_EQ(preset.get("motion.max_decel"), 6.5);
}

TEST(Samples, ProjectVersion1) {
  const Project project = open_project(sample("project-v1.json"), fail_on_warning);
  ASSERT_EQ(project.party.size(), 3U);
  EXPECT_EQ(project.party[0].preset.get("side.keep"), 1);
  EXPECT_EQ(project.party[1].name, "小明");
  EXPECT_EQ(project.party[1].preset.get("motion.max_decel"), 6.5);
  EXPECT_EQ(project.party[2].look, (Look{Figure::kQuadruped, 0.6, 0x5FD0A0}));
  EXPECT_EQ(project.preset(2, 1).get("distance.min"), 2.2);
  EXPECT_EQ(project.preset(2, 2).get("timing.reaction_delay"), 0.8);
  EXPECT_EQ(project.level->walls.size(), 1U);
  EXPECT_EQ(project.player.walk_speed, 1.3);
  EXPECT_EQ(project.camera.offset, -0.5);
  EXPECT_EQ(project.checks, (std::vector<DesignerCheck>{{"stays_left", 0}, {"stays_within", 2, "Town", 9}}));
  EXPECT_EQ(project.scenarios.at(0).stem(), "turns");
}

TEST(Samples, ScenarioVersion1) {
  const Scenario scripted = open_scenario(to_text(sample("scenario-v1.json")));
  EXPECT_EQ(scripted.followers, 2);
  EXPECT_EQ(scripted.level, "bridge");
  EXPECT_EQ(scripted.script.steps.at(1).speed, 5);
  EXPECT_EQ(scripted.expectations.back().at_most, "2 * distance.max");

  const Scenario clip = open_scenario(to_text(sample("scenario-v1-path.json")));
  EXPECT_EQ(clip.hz, 30);
  EXPECT_EQ(clip.presets.at(1).held.get("distance.min"), 2);
  EXPECT_EQ(clip.held_level->walls.size(), 1U);
  EXPECT_TRUE(clip.recorded.has_value());
}

TEST(Samples, RecordingVersion1) {
  const Take take = open_recording(sample("recording-v1.kite"), fail_on_warning).take;
  ASSERT_EQ(take.size(), 41U);
  std::set<std::size_t> kinds;
  for (const Command& command : take.commands) kinds.insert(command.action.index());
  EXPECT_EQ(kinds.size(), 7U);
  EXPECT_EQ(take.time_of(10), 6);
  EXPECT_EQ(take.setup_at(5).presets.at(1).get("timing.reaction_delay"), 0.3);
  EXPECT_EQ(take.setup_at(40).caption, "看 \"this\"");
  EXPECT_EQ(take.setup_at(40).tuning.walk_speed, 1.25);
  EXPECT_EQ(take.setup_at(40).level->walls.size(), 2U);
  EXPECT_EQ(take.marks.at(0).note, "here");
  EXPECT_TRUE(take.frame(30).player.teleported);
  EXPECT_EQ(take.frame(40).followers.at(1).follower, 2);
  EXPECT_EQ(take.frame(40).followers.at(1).why.state, KITE_STATE_FOLLOW);
}

TEST(Samples, TrackAndTraceVersion1) {
  EXPECT_EQ(open_track(sample("track-v1.csv"), {}, fail_on_warning)->frame(3, 2).position, Vec(1.5, 0.75));
  const Take take = open_take(sample("trace-v1.csv"), {}, fail_on_warning);
  EXPECT_EQ(take.start_time, 2);
  const Frame& last = take.frame(take.last_tick());
  EXPECT_LT(glm::distance(last.player.position, Vec(1.5, 1.5)), 1e-6);
  EXPECT_EQ(last.followers.at(1).why.state, KITE_STATE_FOLLOW);
}

TEST(Samples, Version2OfTheLevelAndTheRecordingOpenWhole) {
  const Level level = open_level(to_text(sample("level-v2.json")), {}, fail_on_warning).level;
  EXPECT_EQ(level_file_text(level), read_file(sample("level-v2.json"), kMegabyte));
  const Take take = open_recording(sample("recording-v2.kite"), fail_on_warning).take;
  EXPECT_EQ(*take.setup_at(0).level, level);
  EXPECT_EQ(take.frame(take.last_tick()).player.height, 3);
  EXPECT_EQ(take.frame(take.last_tick()).followers[0].body.height, 3);
  EXPECT_EQ(std::ranges::count(take.events, int{KITE_EVENT_LINK}, &Event::type), 1);
}

}  // namespace
}  // namespace kite::test
