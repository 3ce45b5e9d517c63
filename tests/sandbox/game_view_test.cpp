#include "sandbox/game_view/game_view.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "lab/level/level_file.hpp"
#include "sandbox/platform/scene_renderer.hpp"
#include "sandbox/platform/window.hpp"
#include "support/play.hpp"

namespace kite::test {
namespace {

using sandbox::GameScene;
using sandbox::GameView;
using sandbox::SceneMesh;

constexpr int kShotWidth = 640;
constexpr int kShotHeight = 360;
constexpr Look kRedLook{Figure::kBiped, 1.75, 0xFF0000};
constexpr Look kGreenLook{Figure::kBiped, 1.75, 0x00FF00};

struct Shot {
  explicit Shot(const GameScene& scene) {
    SceneMesh mesh;
    mesh.size = {kShotWidth, kShotHeight};
    view.paint(mesh, scene);
    sandbox::SceneRasteriser().draw(mesh, {pixels.data(), kShotWidth, kShotHeight, kShotWidth});
    for (std::uint32_t& pixel : pixels) pixel &= 0xFFFFFFU;
  }

  // Of pixels that have no other channel than `mask`'s.
  long count(std::uint32_t mask) const {
    return std::ranges::count_if(pixels, [&](std::uint32_t pixel) {
      return (pixel & ~mask & 0xF0F0F0U) == 0 && (pixel & mask & 0x808080U) != 0;
    });
  }
  long reds() const { return count(0xFF0000); }
  long greens() const { return count(0x00FF00); }

  GameView view;
  std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(std::size_t{kShotWidth} * kShotHeight);
};

// The player faces along +x.
Take tableau(const std::vector<Place>& places, const Place& player = {}) {
  Frame frame;
  frame.player.put_at(player);
  for (const Place& place : places) {
    FollowerFrame& follower = frame.followers.emplace_back();
    follower.follower = static_cast<int>(frame.followers.size()) - 1;
    follower.body.position = to_c(place.position);
    follower.body.height = place.height;
  }
  Take take;
  take.append(frame);
  return take;
}

std::shared_ptr<const Level> shipped(const std::string& name) {
  return std::make_shared<Level>(open_level(name, {}, [](const std::string& /*warning*/) {}).level);
}

TEST(GameView, TheNearerFigureCoversTheFurtherInEitherOrder) {
  const Take take = tableau({{{1, -0.6}}, {{4, -0.6}}});
  const Take swapped = tableau({{{4, -0.6}}, {{1, -0.6}}});
  const Take alone = tableau({{{1, -0.6}}});
  const long whole = Shot({.take = &alone, .looks = {{0, kRedLook}}}).reds();
  const Shot shot({.take = &take, .looks = {{0, kRedLook}, {1, kGreenLook}}});
  EXPECT_GT(whole, 1000);
  EXPECT_NEAR(static_cast<double>(shot.reds()), static_cast<double>(whole), 20);
  const Take behind = tableau({{{4, -0.6}}});
  EXPECT_LT(shot.greens(), Shot({.take = &behind, .looks = {{0, kGreenLook}}}).greens() / 2) << "its shoulders show";
  EXPECT_TRUE(Shot({.take = &swapped, .looks = {{1, kRedLook}, {0, kGreenLook}}}).pixels == shot.pixels);
}

TEST(GameView, AWallHidesWhatIsBehindItAndAHazardDoesNot) {
  const Take take = tableau({{{5, -2}}});
  const Polygon across{{3, -9}, {3.2, -9}, {3.2, 9}, {3, 9}};
  for (const bool is_wall : {true, false}) {
    const auto level = std::make_shared<Level>();
    (is_wall ? level->walls : level->hazards).push_back(across);
    const Shot shot({.take = &take, .level = level, .looks = {{0, kRedLook}}});
    EXPECT_EQ(shot.reds() == 0, is_wall);
    ASSERT_EQ(shot.view.heads().size(), 1);
    EXPECT_EQ(shot.view.heads()[0].is_hidden, is_wall);
  }
}

TEST(GameView, TheIsometricRigCutsAwayTheStoreyOverThePlayer) {
  const Place below{{3, 6}, 0};
  const Place above{{3, 4}, 3};
  for (const Place& player : {Place{{4, 5}, 0}, Place{{4, 5}, 3}}) {
    const Take take = tableau({below, above}, player);
    const Shot shot({&take, 0, shipped("inn"), kRigs[2].rig, {{0, kRedLook}, {1, kGreenLook}}});
    EXPECT_EQ(shot.reds() > 20, player.height == 0);
    EXPECT_EQ(shot.greens() > 20, player.height == 3);
  }
}

TEST(GameView, AFigureShadesTheGroundAwayFromTheSun) {
  const Take empty = tableau({});
  const Take take = tableau({{{1, -2}}});
  const Shot lit({.take = &empty, .rig = kRigs[1].rig});
  const Shot shaded({.take = &take, .rig = kRigs[1].rig});
  const ImVec2 spot =
      lit.view.on_screen({Vec(1, -2) - Vec(sandbox::kToSun) * (1.2 / sandbox::kToSun.z)}).value_or(ImVec2());
  const std::size_t index = static_cast<std::size_t>(spot.y) * kShotWidth + static_cast<std::size_t>(spot.x);
  EXPECT_LT(shaded.pixels[index] >> 16U, (lit.pixels[index] >> 16U) - 25);
}

TEST(GameView, AMomentLooksTheSameLiveAndLaterAndWhateverWasDrawnBefore) {
  const Take take = Play().in(*shipped("tavern")).from({-6, 0}).move(kWalk, 9).take(3);
  const Take live = take.until(330);
  const double time = take.time_of(330) - 0.007;
  const Shot first({&live, time});
  EXPECT_FALSE(Shot({&take, time + 0.007}).pixels == first.pixels) << "it moves between ticks";
  EXPECT_TRUE(Shot({&take, time}).pixels == first.pixels);
}

TEST(GameView, AGhostShowsOnlyWhereItDiffers) {
  const Take take = tableau({{{1, -1.5}}});
  const Take other = tableau({{{2, 1.5}}});
  const Shot plain({&take});
  const auto changed = [&](const Take& ghost) {
    const Shot shot({.take = &take, .ghosts = {{&ghost, IM_COL32(255, 0, 255, 255)}}});
    int count = 0;
    for (std::size_t index = 0; index < shot.pixels.size(); ++index)
      count += shot.pixels[index] != plain.pixels[index] ? 1 : 0;
    return count;
  };
  EXPECT_LT(changed(take), 30);
  EXPECT_GT(changed(other), 1000);
}

TEST(GameView, FindsHeadsAndTheGroundUnderThePointer) {
  const Take take = tableau({{{9.5, 5}, 3}, {{-20, 4}, 0}}, {{7.5, 4}, 3});
  for (const NamedRig& named : {kRigs[0], kRigs[2]}) {
    const Shot shot({&take, 0, shipped("inn"), named.rig});
    ASSERT_EQ(shot.view.heads().size(), 1) << named.key;
    const ImVec2 head = shot.view.on_screen({{9.5, 5}, 4.75}).value_or(ImVec2());
    EXPECT_NEAR(shot.view.heads()[0].top.x, head.x, 3);
    EXPECT_NEAR(shot.view.heads()[0].top.y, head.y, 3);
    const Place floor{{10, 4.5}, 3};
    const Place found = shot.view.ground_under(shot.view.on_screen(floor).value_or(ImVec2())).value_or(Place());
    EXPECT_LT(glm::distance(to_vec3(found), to_vec3(floor)), 0.03) << named.key;
  }
  const Take outside = tableau({});
  const auto walled = std::make_shared<Level>(
      Level{.name = {}, .notes = {}, .walls = {{{4, -9}, {5, -9}, {5, 9}, {4, 9}}}, .hazards = {}, .bystanders = {}});
  EXPECT_FALSE(Shot({&outside}).view.ground_under({320, 2})) << "the sky";
  EXPECT_NEAR(Shot({&outside, 0, walled}).view.ground_under({320, 90}).value_or(Place()).position.x, 4, 0.03);
}

TEST(GameView, BothRenderersDrawTwoViewsAsTheRasteriserDoes) {
  const Take take = Play().in(*shipped("town")).move(kWalk, 4).take(3);
  const std::array scenes{GameScene{&take, 3}, GameScene{&take, 4, nullptr, kRigs[2].rig}};
  for (const bool software : {true, false}) {
    sandbox::Window window({2 * kShotWidth, kShotHeight, true, software});
    window.begin_frame();
    ImGui::NewFrame();
    for (std::size_t side = 0; side < 2; ++side)
      GameView().draw(*ImGui::GetBackgroundDrawList(), {static_cast<float>(side * kShotWidth), 0},
                      {kShotWidth, kShotHeight}, scenes[side]);
    Image image;
    window.end_frame(&image);
    for (std::size_t side = 0; side < 2; ++side) {
      const Shot expected(scenes[side]);
      int unlike = 0;
      for (std::size_t index = 0; index < expected.pixels.size(); ++index) {
        const int red = image.rgb[3 * (index + (index / kShotWidth + side) * kShotWidth)];
        unlike += std::abs(red - static_cast<int>(expected.pixels[index] >> 16U)) > 24 ? 1 : 0;
      }
      EXPECT_LT(unlike, software ? 1 : kShotWidth * kShotHeight / 100) << "view " << side;
    }
  }
}

}  // namespace
}  // namespace kite::test
