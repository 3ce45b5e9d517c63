// With nothing changed a capture's redraw is the game again, and with a change it is what the game would have done.
#include <gmock/gmock.h>

#include "capture/rounds.hpp"
#include "lab/run/library_calls.hpp"
#include "lab/run/replay.hpp"
#include "lab/search/fit.hpp"
#include "lab/take/capture_take.hpp"
#include "support/inputs.hpp"

namespace kite::test {
namespace {

constexpr double kRounding = 0.005;  // m

std::shared_ptr<const Level> without_walkers(const std::shared_ptr<const Level>& level) {
  auto empty = std::make_shared<Level>(*level);
  empty->walkers.clear();
  return empty;
}

Track path_of(const char* scenario) {
  RunOptions options;
  options.scenario = scenario;
  const Take take = simulate(plan_run(options, ignore_warning));
  Track track;
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const PlayerFrame& player = take.frame(tick).player;
    track.add_row(0, take.time_of(tick), player.position, player.facing, player.height);
  }
  track.finish();
  return track;
}

TEST(Redraw, BeginsInMidStrideAndKeepsToTheGameAtAnyPacing) {
  for (const Pacing pacing : {Pacing{60}, Pacing{30}, Pacing{144}, Pacing{59.94}, Pacing{60, 0.5}, Pacing{25, 0.8}}) {
    for (const unsigned seed : {0U, 1U, 2U}) {
      CapturingGame game({}, rounds(60, seed), 4, pacing);
      game.play_until(47);
      EXPECT_LT(worst_stray(take_from(game.capture())), pacing.unevenness > 0 ? 0.02 : kRounding)
          << pacing.hz << ' ' << seed;
    }
  }
}

TEST(Redraw, KeepsNearToAGameThatStepsTooOftenToKeepWhole) {
  for (const double hz : {300.0, 500.0, 777.0, 1000.0}) {
    CapturingGame game({}, rounds(20), 1, {hz});
    game.play_until(20);
    EXPECT_LT(worst_stray(take_from(game.capture())), 0.1) << hz;
  }
}

TEST(Redraw, WithAChangeIsWhatTheGameWouldHaveDone) {
  const Setting slower{"timing.reaction_delay", 0.9};
  CapturingGame game({}, rounds(20), 2);
  CapturingGame changed({}, rounds(20), 2);
  for (const auto& [seat, id] : changed.followers)
    require(kite_follower_set_preset(changed.world(), id, preset_with({slower}).to_library().get()));
  game.play_until(20);
  changed.play_until(20);
  const Take take = take_from(game.capture());
  const Take what_if = simulate_again(take, {{}, {slower}});
  EXPECT_FALSE(strays_of(take, what_if).empty());
  EXPECT_TRUE(strays_of(take_from(changed.capture()), what_if).empty());
}

TEST(Redraw, HasThePresetsOrdersAndComingsAndGoings) {
  CapturingGame game({}, rounds(60), 3);
  kite_world* world = game.world();
  game.play_until(9);
  require(
      kite_follower_blend_preset(world, game.followers[0], characters()[0].to_library().get(), 4));  // across the start
  game.play_until(13);
  const std::array via{kite_place{3, 9, 0}};
  const kite_order lead{sizeof lead, KITE_ORDER_LEAD, KITE_ORDER_HAS_PLACE, 1, {-8, 14, 0}, 0, via.data()};
  require(kite_follower_order(world, game.followers[1], &lead));
  game.play_until(15);
  require(kite_follower_remove(world, game.followers.extract(0).mapped()));
  game.play_until(16);
  game.add(0, characters()[1]);
  const kite_body placed{sizeof placed, {4, 4}, {}, 30, 0};
  require(kite_follower_set_body(world, game.followers[0], &placed));
  game.play_until(24);
  game.host.begin_cutscene(game.followers[2], {{0, 5}}, 3);
  game.play_until(30);
  require(kite_follower_blend_preset(world, game.followers[2], characters()[2].to_library().get(), 1));
  game.play_until(41);
  const Take take = take_from(game.capture());
  EXPECT_NEAR(take.start_time, 10, 0.02);
  EXPECT_EQ(take.frame(take.tick_at(14)).find(1)->why.order, KITE_ORDER_LEAD);
  EXPECT_EQ(take.frame(take.tick_at(15.5)).find(0), nullptr);
  EXPECT_EQ(take.frame(take.tick_at(25)).find(2)->why.state, KITE_STATE_TAKEN);
  EXPECT_EQ(take.setup_at(take.last_tick()).presets.at(2).get("distance.min"), characters()[2].get("distance.min"));
  EXPECT_LT(worst_stray(take), kRounding);
}

TEST(Redraw, ShowsAFollowerWhoIsHandedFromPlayerToPlayer) {
  CapturingGame game({}, rounds(30), 2);
  kite_player_pose pose{};
  pose.size = sizeof pose;
  pose.position = {-4, 6};
  kite_player_id other = 0;
  require(kite_player_add(game.world(), &pose, &other));
  game.play_until(3);
  const kite_follower_id lent = game.followers.extract(1).mapped();
  require(kite_follower_set_player(game.world(), lent, other));
  game.play_until(7);
  require(kite_follower_set_player(game.world(), lent, game.player));
  const Vec left_at = to_vec(read_follower(kite_follower_get_body, game.world(), lent).position);
  game.play_until(20);
  const Take take = take_from(game.capture());
  for (const Take& one : {take, simulate_again(take)}) {
    EXPECT_EQ(one.frame(one.tick_at(5)).followers.size(), 1U);
    EXPECT_LT(glm::distance(one.frame(one.tick_at(7.03)).find(1)->position(), left_at), kStray);
  }
}

TEST(Redraw, RefusesASavedWorldWithSomeoneWhoIsNotListed) {
  CapturingGame game({}, rounds(5), 2, {}, 0);
  require(kite_player_keep_history(game.world(), game.player, 30));
  game.play_until(5);
  auto capture = std::make_shared<Capture>(*take_from(game.capture()).capture);
  capture->calls.pop_back();
  EXPECT_THROW(simulate_again(take_of(capture, nullptr)), UserError);
}

TEST(Redraw, GivesACommandBetweenTheSameTwoUnevenSteps) {
  CapturingGame game({}, rounds(30), 3, {60, 0.9});
  for (std::size_t change = 1; change < 12; ++change) {
    game.play_until(1.37 * static_cast<double>(change));
    const PresetHandle preset = characters()[change % characters().size()].to_library();
    require(kite_follower_blend_preset(game.world(), game.followers[static_cast<int>(change % 3)], preset.get(), 0.3));
  }
  game.play_until(20);
  const Take take = take_from(game.capture());
  const Take again = simulate_again(take);
  EXPECT_LT(worst_stray(take), 0.02);
  EXPECT_EQ(again.events.size(), take.events.size());
}

TEST(Redraw, HasAllThatAPoseCanState) {
  CapturingGame game({}, rounds(30), 2, {60, 0.3});
  require(
      kite_follower_set_preset(game.world(), game.followers[0], preset_with({{"camera.avoid", 1}}).to_library().get()));
  bool has_jumped = false;
  game.play_until(28, [&](kite_player_pose& pose) {
    pose.flags = KITE_POSE_HAS_CAMERA_POSITION | KITE_POSE_HAS_RADIUS | KITE_POSE_HAS_ATTENTION;
    pose.ground.velocity = {0.5, 0};
    pose.position.x += 0.5 * game.time + (game.time > 8 ? 70 : 0);
    pose.camera_facing = 10 * game.time;
    pose.camera_position = to_c(to_vec(pose.position) - 4.0 * direction(pose.camera_facing));
    pose.attention = {pose.position.x - 3, pose.position.y + 2};
    pose.radius = game.time < 15 ? 0.3 : 0.6;
    if (game.time > 8 && !std::exchange(has_jumped, true)) pose.flags |= KITE_POSE_TELEPORTED;
  });
  const Take take = take_from(game.capture());
  EXPECT_EQ(std::ranges::count(take.events, KITE_EVENT_WARP, &Event::type), 2);
  EXPECT_LT(worst_stray(take), 0.02);
}

TEST(Redraw, HasTheGamesPeople) {
  const Venue market{level_from_file("market")};
  CapturingGame game(market, path_of("through-the-market"), 4);
  game.play_until(25);
  const Take take = take_from(game.capture(), without_walkers(market.level));
  EXPECT_GT(take.capture->people_at(10).size(), 3U);
  EXPECT_LT(worst_stray(take), kStray);
}

TEST(Redraw, HasTheGamesOwnControllerAndItsLinks) {
  Venue inn{level_from_file("inn")};
  inn.game.move_body = [](const kite_body& before, kite_body wanted, double dt) {
    const Vec velocity = glm::mix(to_vec(before.velocity), to_vec(wanted.velocity), 0.5);
    wanted.velocity = to_c(velocity);
    wanted.position = to_c(to_vec(before.position) + velocity * dt);
    return wanted;
  };
  CapturingGame game(inn, path_of("ladder"), 3);
  game.play_until(30);
  const Take take = take_from(game.capture(), without_walkers(inn.level));
  EXPECT_GT(std::ranges::count(take.events, KITE_EVENT_LINK, &Event::type), 0);
  EXPECT_LT(worst_stray(take), kStray);
}

TEST(Redraw, SaysWhereItStraysInTheWrongLevel) {
  const Venue tavern{level_from_file("tavern")};
  CapturingGame game(tavern, path_of("doorway"), 2);
  game.play_until(12);
  const Take take = take_from(game.capture());
  const std::vector<Stray> strays = strays_of(take, simulate_again(take));
  ASSERT_FALSE(strays.empty());
  EXPECT_GT(strays[0].furthest, kStray);
  EXPECT_THAT(stray_text(strays[0], take), testing::ContainsRegex("follower . strays up to .* from .* s to"));
}

TEST(Redraw, LetsTheDesignerTakeOverAndRepeatsWhatFollows) {
  CapturingGame game({}, rounds(20), 2, {60, 0.4});
  game.play_until(3);
  game.host.begin_cutscene(game.followers[1], {{0, 5}}, 30);
  game.play_until(20);
  const Take take = take_from(game.capture());
  Runner runner = resume_at(take, take.tick_at(6));
  PlayerModel player(runner.take().frame(runner.take().last_tick()).player);
  for (int tick = 0; tick < 900; ++tick) runner.step(player.step({.velocity = {0, -kWalk}}, {}, 1 / take.hz));
  const Take& driven = runner.take();
  for (const FollowerFrame& follower : driven.frame(driven.last_tick()).followers)
    EXPECT_LT(glm::distance(follower.position(), player.frame().position), 5);
  EXPECT_FALSE(first_difference(driven, simulate_again(driven)));
}

TEST(Redraw, IsWhatAFitSearchesWith) {
  CapturingGame game({}, rounds(20), 0, {30}, 5);
  game.add(0, preset_with({{"timing.reaction_delay", 0.7}}));
  game.play_until(13);
  Job job;
  const Fit found = fit(take_from(game.capture()), {{}, {"timing.reaction_delay"}, 0, 1}, job);
  EXPECT_NEAR(found.preset.get("timing.reaction_delay"), 0.7, 0.03);
}

}  // namespace
}  // namespace kite::test
