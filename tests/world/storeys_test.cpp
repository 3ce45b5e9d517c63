// Case H1 through the lab's own navigator.
#include <gmock/gmock.h>

#include "lab/check/clip.hpp"
#include "lab/grade/smoothness.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace.hpp"
#include "lab/take/trace_file.hpp"
#include "support/scratch.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

TEST(H1, JourneysThroughTheShippedInnLeaveNobodyBehind) {
  expect_sound_journeys({level_from_file("inn")}, "shipped inn", 10);
}

TEST(H1, JourneysOverRealNavmeshesLeaveNobodyBehind) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const std::string name : {"inn", "dungeon", "nav_test"})
    expect_sound_journeys({level_from_file(to_text(to_path(data) / "meshes" / (name + ".navmesh.obj")))}, name, 10);
}

Take walk_upstairs() { return play_at({level_from_file("inn")}, {{3, 6}}, {going_to({{3, 5}, 3}, kWalk, 32)}, 1); }

TEST(H1, StairsAreTakenAsSmoothlyAsLevelGround) {
  // The floor goes on beside these stairs, so the fan has room there that leads nowhere.
  const Venue inn{level_from_file("inn")};
  for (const double start : {1.0, 1.5, 2.0, 2.5}) {
    for (const double speed : {1.2, kWalk}) {
      SCOPED_TRACE(testing::Message() << "from " << start << " m, at " << speed << " m/s");
      const Take take = play_at(inn, {{start, 10.9}}, {going_to({{14, 10.9}, 3}, speed, 18)}, 1);
      const lab::Smoothness smoothness(Motion(take, {0, take.last_tick()}, 0).follower, take.hz);
      EXPECT_EQ(smoothness.jolts().size(), 0U);
      EXPECT_EQ(std::ranges::count_if(smoothness.acceleration, [](double size) { return size > 3; }), 0);
      EXPECT_EQ(take.frame(take.last_tick()).followers[0].body.height, 3);
    }
  }
}

TEST(H1, APartyKeepsToTheBoundsOfN3InTheInn) {
  const Venue inn{level_from_file("inn")};
  Tally tally;
  for (unsigned seed = 0; seed < journey_count(60); ++seed) {
    const Journey journey = make_journey(inn.level, seed);
    tally.add(journey, run_journey(inn, journey, 4));
  }
  EXPECT_LE(tally.jolts_a_minute(kWalk), 1);
  EXPECT_LE(tally.jolts_a_minute(kRun), 3);
}

// These journeys end with the file in a door, at the foot of the stairs, or close to the player.
TEST(H1, NobodyWalksIntoADoorOrInsideMinOnlyToStepBack) {
  const Venue inn{level_from_file("inn")};
  for (const unsigned seed : {2U, 16U, 34U, 56U}) {
    const Take take = run_journey(inn, make_journey(inn.level, seed), 4);
    for (int member = 0; member < 4; ++member) {
      const Result run = result_of(take, member);
      const double rested = std::ranges::find_if(run.moments.rbegin(), run.moments.rend(), &Moment::speed)->t;
      EXPECT_EQ(run.reversals(rested - 1.8), 0) << "journey " << seed << ", follower " << member;
    }
  }
}

TEST(H1, SomeoneDirectlyOverheadIsFarAway) {
  // The game lifts the player through the ceiling, too slowly for a teleport.
  LogOptions with_heights;
  with_heights.has_storeys = true;
  const Take take = run_journey({level_from_file("inn")},
                                {Track("t,x,y,height\n0,9,5,0\n2,9,5,0\n4,9,5,3\n25,9,5,3\n", with_heights), 0, 0}, 1);
  const Result run = result_of(take);
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
  EXPECT_EQ(run.last().follower.body.height, 3);
  EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
}

TEST(Heights, GoThroughRecordingsTracesTracksAndClips) {
  const Scratch scratch;
  const Take take = walk_upstairs();
  const auto last_heights = [](const Take& of) {
    return std::pair(of.frame(of.last_tick()).player.height, of.frame(of.last_tick()).followers[0].body.height);
  };
  const std::pair upstairs{3.0, 3.0};
  ASSERT_EQ(last_heights(take), upstairs);
  save_recording(take, scratch / "walk.kite");
  EXPECT_EQ(last_heights(open_recording(scratch / "walk.kite", ignore_warning).take), upstairs);
  const std::string trace = std::string(kTraceHeader) + trace_rows(take, {0, take.last_tick()});
  EXPECT_EQ(last_heights(read_trace(trace, {}, {}, ignore_warning)), upstairs);

  RunOptions as_track;
  as_track.track = scratch.write("walk.csv", trace);
  as_track.level = "inn";
  EXPECT_EQ(last_heights(simulate(plan_run(as_track, ignore_warning))), upstairs);

  const Clip clip = make_clip(take, {take.tick_at(12), take.last_tick()}, "upstairs");
  EXPECT_LE(clip.drift, kClipTolerance);
  RunOptions as_scenario;
  as_scenario.scenario = scratch.write("clip.json", clip.text);
  EXPECT_EQ(last_heights(simulate(plan_run(as_scenario, ignore_warning))), upstairs);
}

class TrackHeights : public testing::Test {
 protected:
  Frame last_frame(const std::string& csv, const std::string& level, const std::string& axes = "") const {
    RunOptions options;
    options.track = scratch.write("track.csv", csv);
    options.level = level;
    options.log.axes = axes;
    const Take take = simulate(plan_run(options, ignore_warning));
    return take.frame(take.last_tick());
  }

  Scratch scratch;
};

TEST_F(TrackHeights, ComeFromTheirColumnOrTheAxisLeftOverOrTheFloor) {
  EXPECT_EQ(last_frame("t,x,y,height\n0,9,5,3\n2,9,7,3\n", "inn").followers[0].body.height, 3);
  EXPECT_EQ(last_frame("t,x,y,z\n0,9,3,-5\n2,9,3,-7\n", "inn", "x,-z").followers[0].body.height, 3);
  EXPECT_EQ(last_frame("t,x,y\n0,9,5\n2,9,7\n", "inn").followers[0].body.height, 0);
  EXPECT_EQ(last_frame("t,x,y\n0,3,11\n6,12,11\n7,12,9\n12,12,9\n", "inn").player.height, 3);
  EXPECT_THAT(error_of([&] { last_frame("t,x,y,height\n0,9,5,3\n2,9,7,\n", "inn"); }),
              testing::HasSubstr("line 3: height is empty"));
}

TEST_F(TrackHeights, ChangeNothingOnALevelWithNoStoreys) {
  const Frame plain = last_frame("t,x,y\n0,-9,0\n6,0,0\n", "tavern");
  EXPECT_TRUE(same_bits(last_frame("t,x,y,height\n0,-9,0,0\n6,0,0,40\n", "tavern"), plain));
  EXPECT_TRUE(same_bits(last_frame("t,x,y,height\n0,-9,0,tall\n6,0,0,\n", "tavern"), plain));
}

}  // namespace
}  // namespace kite::test
