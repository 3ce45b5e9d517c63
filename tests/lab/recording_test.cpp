#include <gmock/gmock.h>

#include "lab/run/replay.hpp"
#include "lab/take/recording_file.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;

// Three blocks long, with every kind of command.
Take edited_take() {
  Runner runner = start_run({}, 5, 60, {}, {}, 2);
  PlayerModel player;
  for (int tick = 0; tick < 1300; ++tick) {
    if (tick == 100) runner.command(SetValue{kEveryFollower, {"timing.reaction_delay", 0.1 + 0.7}});
    if (tick == 512) runner.command(SetValue{0, {"distance.min", 2}});
    if (tick == 600) runner.command(AddFollower{2, {}});
    if (tick == 700) runner.command(RemoveFollower{1});
    if (tick == 800) runner.command(SetPreset{2, open_preset("dog", ignore_warning).preset});
    if (tick == 900) runner.command(ShowCaption{"看 \"this\""});
    runner.step(player.step(
        {direction(tick * 0.3) * (tick > 0 && tick % 400 < 300 ? 4.0 : 0.0), 0, 0, tick == 1000 ? 80.0 : 0.0}, {},
        kTick));
  }
  return runner.take();
}

class Recordings : public testing::Test {
 protected:
  Recordings() { save_recording(take, scratch / "take.kite"); }
  Recording open(std::string_view bytes) {
    return open_recording(to_path(scratch.write("copy.kite", bytes)),
                          [&](const std::string& warning) { warnings = warning; });
  }

  Scratch scratch;
  Take take = edited_take();
  std::string warnings;
};

TEST_F(Recordings, OpenAndSimulateAgainBitForBitEditsIncluded) {
  const Take opened = open(scratch.read("take.kite")).take;
  ASSERT_EQ(opened.size(), take.size());
  EXPECT_FALSE(first_difference(take, opened));
  EXPECT_FALSE(first_difference(opened, simulate_again(opened)));
  EXPECT_EQ(opened.start_time, 5);
  EXPECT_EQ(opened.events.size(), take.events.size());
  EXPECT_EQ(opened.setup_at(1299).presets, take.setup_at(1299).presets);
  EXPECT_EQ(opened.setup_at(1299).caption, "看 \"this\"");
  save_recording(opened, scratch / "again.kite");
  EXPECT_EQ(scratch.read("again.kite"), scratch.read("take.kite"));
}

TEST_F(Recordings, APinReplacesOnlyThatKeysEdits) {
  const Take pinned = simulate_again(take, {std::nullopt, {{"timing.reaction_delay", 0.42}}});
  EXPECT_EQ(first_difference(take, pinned).value_or(Difference{}).tick, 100U);
  EXPECT_EQ(pinned.frame(1299).followers[0].why.reaction_delay, 0.42);
  EXPECT_EQ(pinned.frame(1299).followers[0].why.min_distance, 2);
  EXPECT_EQ(pinned.frame(1299).player.position, take.frame(1299).player.position);
  const lab::Setup all_pinned = simulate_again(take, {Preset(), {}}).setup_at(1299);
  for (const auto& [number, preset] : all_pinned.presets) EXPECT_EQ(preset, Preset()) << number;
  EXPECT_THAT(error_of([&] { simulate_again(take, {std::nullopt, {{"distance.max", 1.9}}}); }),
              HasSubstr("recorded at 13.53 s: distance.min is 2"));
}

TEST_F(Recordings, OneCutShortOpensToItsLastWholeBlockAndSaysSo) {
  const std::string bytes = scratch.read("take.kite");
  const Recording cut = open(std::string_view(bytes).substr(0, bytes.size() - 200));
  EXPECT_FALSE(cut.whole);
  EXPECT_EQ(cut.take.size(), 2 * kBlockTicks);
  EXPECT_THAT(warnings, HasSubstr("cut short"));
  EXPECT_FALSE(first_difference(cut.take, take));
  EXPECT_THAT(error_of([&] { open(std::string_view(bytes).substr(0, 300)); }), HasSubstr("cut short"));
}

TEST_F(Recordings, AChangedByteAnywhereIsRefused) {
  const std::string bytes = scratch.read("take.kite");
  std::vector<std::size_t> places;
  for (std::size_t step = 0; step < 30; ++step)
    places.insert(places.end(), {step, step * bytes.size() / 30, bytes.size() - 1 - step});
  for (const std::size_t at : places) {
    std::string damaged = bytes;
    damaged[at] ^= 0x10;
    EXPECT_THAT(error_of([&] { open(damaged); }), HasSubstr("copy.kite: ")) << at;
  }
  std::string newer = bytes;
  newer[8] = 99;
  EXPECT_THAT(error_of([&] { open(newer); }), HasSubstr("recording version 99"));
}

TEST(Saving, AnAbandonedSaveLeavesTheOldFileAndNothingElse) {
  const Scratch scratch;
  scratch.write("p.json", "old");
  AtomicFile(scratch / "p.json").write("new");
  EXPECT_EQ(scratch.read("p.json"), "old");
  EXPECT_EQ(scratch.file_count(), 1U);
  EXPECT_THAT(error_of([&] { save_file(scratch / "no/p.json", "new"); }), HasSubstr("its folder does not exist"));

  std::filesystem::create_symlink(scratch / "p.json", scratch / "link.json");
  save_file(scratch / "link.json", "new");
  EXPECT_EQ(scratch.read("p.json"), "new");
}

}  // namespace
}  // namespace kite::test
