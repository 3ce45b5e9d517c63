// A part of a take as a scenario, and pictures as a GIF.
#include "lab/check/clip.hpp"

#include <gif_lib.h>
#include <gmock/gmock.h>

#include <cstring>

#include "lab/io/gif.hpp"
#include "support/play.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;

class Clips : public testing::Test {
 protected:
  Take play(const std::string& text, double hz = 60) const {
    RunOptions options;
    options.scenario = scratch.write("clip.json", text);
    options.hz = hz;
    return simulate(plan_run(options, [](const std::string& warning) { ADD_FAILURE() << warning; }));
  }
  std::string refusal(const std::string& text) const {
    return error_of([&] { play(text); });
  }

  // Plays the clip's file, and checks it against the take and against what the clip says of itself.
  Take play_and_compare(const Clip& clip, const Take& take, TickRange range) const {
    Take again = play(clip.text);
    const std::size_t lead = again.tick_at(clip.lead_in);
    EXPECT_EQ(again.last_tick() - lead, range.last - range.first);
    double drift = 0;
    for (std::size_t tick = range.first; tick <= range.last; ++tick) {
      const Frame& was = take.frame(tick);
      const Frame& now = again.frame(tick - range.first + lead);
      EXPECT_LT(glm::length(now.player.position - was.player.position), 2e-6);
      EXPECT_NEAR(wrap_degrees(now.player.facing - was.player.facing), 0, 2e-4);
      EXPECT_EQ(now.player.teleported, was.player.teleported);
      for (std::size_t member = 0; member < was.followers.size(); ++member)
        drift = std::max(drift, glm::length(now.followers.at(member).position() - was.followers[member].position()));
    }
    EXPECT_NEAR(drift, clip.drift, 1e-9);
    return again;
  }

  Scratch scratch;
};

TEST_F(Clips, AWholeTakePlaysAgainWithItsDashTeleportAndOwnLevel) {
  Level level;
  level.walls = {{{4, 1}, {6, 1}, {6, 3}, {4, 3}}};
  Play moves(20);
  moves.in(level).set("timing.reaction_delay", 0.7).move(kRun, 2).with(&ScriptStep::curve, -40);
  moves.move(kWalk, 1).with(&ScriptStep::dash, 8).stand(2).with(&ScriptStep::teleport, 50);
  const Take take = moves.take(2);
  const Clip clip = make_clip(take, {0, take.last_tick()}, "Mine");
  EXPECT_EQ(clip.lead_in, 0);
  EXPECT_LT(clip.drift, 1e-3);
  const Take again = play_and_compare(clip, take, {0, take.last_tick()});
  EXPECT_EQ(*again.setup_at(0).level, level);
  EXPECT_EQ(again.setup_at(0).presets, take.setup_at(0).presets);
}

TEST_F(Clips, OneThatStartsInMidStrideGetsALeadInAndStraightRunsCostLittle) {
  const Take take = Play().move(kWalk, 40).move(kRun, 3).stand(3).take();
  const TickRange range{take.tick_at(41), take.last_tick()};
  const Clip clip = make_clip(take, range, "Stop");
  EXPECT_GT(clip.lead_in, 0);
  EXPECT_LT(clip.lead_in, 41);
  EXPECT_LE(clip.drift, kClipTolerance);
  EXPECT_LT(clip.text.size(), 8000U);
  play_and_compare(clip, take, range);
}

TEST_F(Clips, MembersKeepTheirOwnPresetsAndAShippedLevelGoesByName) {
  const Take take = play(R"({"level": "tavern", "presets": ["dog", {"distance": {"max": 9}}],
                             "player": {"steps": [{"move": "walk", "seconds": 2}]}})");
  const Clip clip = make_clip(take, {0, take.last_tick()}, "Two");
  EXPECT_THAT(clip.text, HasSubstr(R"("level": "tavern")"));
  const lab::Setup setup = play_and_compare(clip, take, {0, take.last_tick()}).setup_at(0);
  EXPECT_EQ(setup.presets.at(0).name, "Dog");
  EXPECT_EQ(setup.presets.at(1).get("distance.max"), 9);
}

TEST_F(Clips, RoundingDoesNotTipAChoiceThatIsADeadHeat) {
  RunOptions options;
  options.scenario = "dead-end";
  const Take take = simulate(plan_run(options, ignore_warning));
  const Clip clip = make_clip(take, {0, take.last_tick()}, "Dead end");
  EXPECT_LE(clip.drift, kClipTolerance);
  play_and_compare(clip, take, {0, take.last_tick()});
}

TEST_F(Clips, APathTeleportsOnceAtAnyTickRate) {
  for (const double hz : {7.0, 60.0, 144.0}) {
    const Take take = play(
        R"({"player": {"path": {"teleports": [61], "rows": [[0,0,0,0], [60,2,0,0], [61,50,0,0], [120,50,0,0]]}}})", hz);
    int teleports = 0;
    for (std::size_t tick = 0; tick < take.size(); ++tick) {
      const PlayerFrame& player = take.frame(tick).player;
      teleports += player.teleported ? 1 : 0;
      EXPECT_NEAR(player.position.x, teleports > 0 ? 50 : std::min(2.0, 2 * take.time_of(tick)), 1e-9);
    }
    EXPECT_EQ(teleports, 1) << hz;
  }
}

TEST_F(Clips, WhatCannotBeAScenarioIsRefusedWithTheReason) {
  Take take = Play().stand(0.1).take();
  EXPECT_THAT(error_of([&] { make_clip(take, {3, 3}, ""); }), HasSubstr("single moment"));
  for (int tick = 0; tick < 60000; ++tick) {
    Frame frame;
    frame.player.position = direction(tick) * 3.0;
    take.append(frame);
  }
  EXPECT_THAT(error_of([&] { make_clip(take, {0, take.last_tick()}, ""); }), HasSubstr("over 1 MB"));

  const auto with_path = [&](const std::string& path) { return refusal(R"({"player": {"path": )" + path + "}}"); };
  EXPECT_THAT(with_path(R"({"rows": [[0,0,0,0]]})"), HasSubstr("at least two rows"));
  EXPECT_THAT(with_path(R"({"rows": [[0,0,0,0], [0,1,0,0]]})"), HasSubstr("row 2: its tick is 0"));
  EXPECT_THAT(with_path(R"({"rows": [[0,0,0,0], [9,"1",0,0]]})"), HasSubstr("row 2: x and y"));
  EXPECT_THAT(with_path(R"({"rows": [[0,0,0,0], [1e30,1,0,0]]})"), HasSubstr("8 hours"));
  EXPECT_THAT(with_path(R"({"teleports": [5], "rows": [[0,0,0,0], [9,1,0,0]]})"), HasSubstr("teleports: 5"));
  EXPECT_THAT(with_path(R"({}, "steps": [])"), HasSubstr("leave out \"steps\""));
  EXPECT_THAT(refusal(R"({"followers": 3, "presets": ["dog", "child"]})"), HasSubstr("the number of presets"));
  EXPECT_THAT(refusal(R"({"preset": {"extends": "dog"}})"), HasSubstr("\"extends\""));
}

struct Decoded {
  std::vector<Image> pictures;
  std::vector<int> delays;
  std::vector<int> areas;
};

Decoded decode_gif(const Path& path) {
  GifFileType* gif = DGifOpenFileName(to_text(path).c_str(), nullptr);
  if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
  Decoded decoded;
  Image screen{gif->SWidth, gif->SHeight, {}};
  screen.rgb.resize(3 * static_cast<std::size_t>(screen.width) * static_cast<std::size_t>(screen.height));
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    const GifImageDesc& box = gif->SavedImages[index].ImageDesc;
    for (int at = 0; at < box.Width * box.Height; ++at) {
      const int entry = gif->SavedImages[index].RasterBits[at];
      if (entry == control.TransparentColor) continue;
      const int pixel = (box.Top + at / box.Width) * screen.width + box.Left + at % box.Width;
      std::memcpy(screen.rgb.data() + std::ptrdiff_t{3} * pixel, &box.ColorMap->Colors[entry], 3);
    }
    decoded.pictures.push_back(screen);
    decoded.delays.push_back(control.DelayTime);
    decoded.areas.push_back(box.Width * box.Height);
  }
  DGifCloseFile(gif, nullptr);
  return decoded;
}

TEST(Gif, KeepsFlatColoursExactStoresOnlyChangesAndKeepsTime) {
  const Scratch scratch;
  constexpr std::size_t kRow = std::size_t{3} * 64;
  std::vector<Image> pictures(4, {64, 48, std::vector<std::uint8_t>(kRow * 48, 21)});
  pictures[1].rgb[kRow * 5 + 30] = pictures[2].rgb[kRow * 5 + 30] = 22;
  for (std::size_t pixel = 0; pixel < std::size_t{64} * 16; ++pixel) {  // more shades than a palette holds
    pictures[3].rgb[3 * pixel] = static_cast<std::uint8_t>(4 * (pixel % 64));
    pictures[3].rgb[3 * pixel + 1] = static_cast<std::uint8_t>(4 * (pixel / 64));
  }
  GifWriter writer(scratch / "a.gif");
  for (const Image& picture : pictures) writer.add(picture, 1.0 / 30);
  EXPECT_THAT(error_of([&] { writer.add(halved(pictures[0]), 1); }), HasSubstr("changed size"));
  EXPECT_FALSE(scratch.has("a.gif"));
  writer.commit();

  const Decoded gif = decode_gif(scratch / "a.gif");
  EXPECT_THAT(gif.delays, testing::ElementsAre(3, 4, 3, 3));
  EXPECT_THAT(gif.areas, testing::ElementsAre(64 * 48, 1, 1, 64 * 16));
  for (std::size_t index = 0; index < 3; ++index) EXPECT_EQ(gif.pictures.at(index).rgb, pictures[index].rgb);
  for (std::size_t at = 0; at < pictures[3].rgb.size(); ++at)
    ASSERT_NEAR(gif.pictures.at(3).rgb[at], pictures[3].rgb[at], at < kRow * 16 ? 8 : 0);
  EXPECT_THAT(scratch.read("a.gif"), HasSubstr("NETSCAPE2.0"));
}

}  // namespace
}  // namespace kite::test
