// Case H2: ladders and drops.
#include <gmock/gmock.h>

#include "lab/run/replay.hpp"
#include "lab/take/trace.hpp"
#include "lab/terrain/terrain.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

TEST(H2, TakesALadderOrADropOneAtATimeAndKeepsTheLandingClear) { expect_links_taken_in_turn({level_from_file("inn")}); }

TEST(H2, JumpsAChasmOnAFlatLevel) {
  Level level;
  level.hazards = {{{5, -300}, {7, -300}, {7, 300}, {5, 300}}};
  level.links = {{{{4.5, 0}}, {{7.5, 0}}}};
  // Nobody steers this player: they walk into the link.
  const Take take = Play().in(level).stand(1).move(kWalk, 9).stand(12).take(2);
  EXPECT_EQ(count_of(take, KITE_EVENT_LINK), 2);
  EXPECT_GT(result_of(take, 1).last().position().x, 7);
  EXPECT_THAT(trace_rows(take, {0, take.last_tick()}), testing::HasSubstr(",Link: at a link"));
  EXPECT_FALSE(first_difference(take, simulate_again(take)));
}

TEST(H2, ADropIsNotClimbed) {
  const Take take = play_at({level_from_file("inn")}, {{5.5, -6}}, {going_to({{5.5, -1.5}, 3}, kWalk, 25)}, 1);
  const auto crossing = std::ranges::find(take.events, int{KITE_EVENT_LINK}, &Event::type);
  ASSERT_NE(crossing, take.events.end());
  EXPECT_NEAR(take.frame(crossing->tick).followers[0].position().x, 10.5, 0.5) << "that is not the ladder";
}

class OnALadder : public testing::Test {
 protected:
  void SetUp() override {
    require(kite_world_set_terrain(game.world, &queries));
    party = &game.add_party({{10.5, -4}, 0}, 90, 2);
    for (int tick = 0; tick < 600 && game.count(KITE_EVENT_LINK) == 0; ++tick) {
      party->pose.height = std::min(3.0, tick / 40.0);
      party->pose.position.y = tick < 120 ? -3 : std::min(-0.8, -3 + (tick - 120) / 40.0);
      game.step();
    }
    ASSERT_EQ(game.count(KITE_EVENT_LINK), 1);
    climber = std::ranges::find(game.events, int{KITE_EVENT_LINK}, &kite_event::type)->follower;
  }

  Terrain terrain{*level_from_file("inn")};
  kite_terrain queries = terrain_queries(&terrain);
  Game game;
  Game::Party* party = nullptr;
  kite_follower_id climber = 0;
};

TEST_F(OnALadder, TheBodyIsTheGamesForAsLongAsItLikes) {
  const Place held = game.place_of(climber);
  for (int tick = 0; tick < 30 * 60; ++tick) game.step();
  EXPECT_EQ(game.place_of(climber), held);
  EXPECT_EQ(game.count(KITE_EVENT_LINK), 1) << "its friend did not wait";
  EXPECT_EQ(game.count(KITE_EVENT_WARP), 0);

  const kite_link link = read_follower(kite_follower_get_link, game.world, climber);
  EXPECT_EQ(link.id, 2U);
  require(kite_follower_return_body(game.world, climber, nullptr));
  EXPECT_EQ(game.place_of(climber), to_place(link.to));
  EXPECT_EQ(kite_follower_return_body(game.world, climber, nullptr), KITE_ERROR_VALUE);
  for (int tick = 0; tick < 6 * 60; ++tick) game.step();
  EXPECT_EQ(game.count(KITE_EVENT_LINK), 2);
}

TEST_F(OnALadder, ASaveKeepsTheCrossing) {
  std::string bytes(1U << 20U, '\0');
  std::size_t length = 0;
  require(kite_world_save(game.world, bytes.data(), bytes.size(), &length));
  Game restored;
  require(kite_world_set_terrain(restored.world, &queries));
  require(kite_world_restore(restored.world, bytes.data(), length));
  EXPECT_EQ(read_follower(kite_follower_get_link, restored.world, climber).id, 2U);
  require(kite_follower_return_body(restored.world, climber, nullptr));
  EXPECT_EQ(restored.place_of(climber).height, 3);
}

TEST_F(OnALadder, RemovingTheClimberFreesTheLink) {
  require(kite_follower_remove(game.world, climber));
  for (int tick = 0; tick < 6 * 60; ++tick) game.step();
  EXPECT_EQ(game.count(KITE_EVENT_LINK), 2);
}

}  // namespace
}  // namespace kite::test
