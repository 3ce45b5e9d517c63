// Case H3: ships, carts and lifts.
#include <gtest/gtest.h>

#include "lab/check/check.hpp"
#include "lab/run/replay.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

struct Voyage {
  Vec velocity;
  double climb_rate;
  double turn_rate;
};

// The player's moves on the deck are the same whatever it does, and so should the followers' be.
std::vector<Vec> seen_from_the_deck(const Voyage& voyage, Game& game) {
  Game::Party& party = game.add_party({{3, 0}}, 0, 3);
  std::vector<Vec> seen;
  Vec on_deck{3, 0};
  for (int tick = 1; tick <= 30 * 60; ++tick) {
    const double time = tick / 60.0;
    const auto in_world = [&](Vec point, double at) {
      return voyage.velocity * at + rotated(point, voyage.turn_rate * at);
    };
    party.pose.ground = {to_c((in_world(on_deck, time) - in_world(on_deck, time - 1.0 / 60)) * 60.0), voyage.climb_rate,
                         voyage.turn_rate};
    if (time > 10 && time < 16) on_deck.x += kWalk / 60;
    party.pose.position = to_c(in_world(on_deck, time));
    party.pose.height = voyage.climb_rate * time;
    party.pose.facing = wrap_degrees(voyage.turn_rate * time);
    game.step();
    for (const kite_follower_id follower : party.followers) {
      seen.push_back(rotated(game.place_of(follower).position - voyage.velocity * time, -voyage.turn_rate * time));
      EXPECT_NEAR(game.place_of(follower).height, party.pose.height, 1e-6);
      if (time < 10 || time > 25) {
        EXPECT_EQ(read_follower(kite_follower_get_animation, game.world, follower).gait, KITE_GAIT_STAND) << time;
      }
    }
  }
  return seen;
}

TEST(H3, RestsAndFollowsOnADeckAsOnFirmGround) {
  Game ashore;
  const std::vector<Vec> expected = seen_from_the_deck({}, ashore);
  for (const Voyage& voyage :
       {Voyage{{3, 1}, 0, 0}, Voyage{{-20, 4}, 0, 0}, Voyage{{4, 0}, 0, 12}, Voyage{{0, 0}, 1.5, 0}}) {
    Game aboard;
    const std::vector<Vec> seen = seen_from_the_deck(voyage, aboard);
    for (std::size_t index = 0; index < seen.size(); ++index)
      ASSERT_LT(glm::distance(seen[index], expected[index]), 0.05) << index;
    EXPECT_EQ(aboard.count(KITE_EVENT_START), ashore.count(KITE_EVENT_START));
  }
}

TEST(H3, OneLeftOnTheQuayWaitsAndThenRecovers) {
  // The player boards at the last moment.
  ScriptStep wait;
  wait.seconds = 8.2;
  ScriptStep stay;
  stay.seconds = 22;
  const Take take = play_at({level_from_file("ferry")}, {{3, 0}}, {wait, going_to({{13, 0}}, 7, 2), stay}, 1,
                            preset_with({{"timing.reaction_delay", 2}, {"motion.max_speed", 2}}));
  const Result run = result_of(take);
  EXPECT_LT(take.frame(take.tick_at(18)).followers[0].position().x, 10);
  EXPECT_EQ(take.frame(take.tick_at(18)).followers[0].why.state, KITE_STATE_RECOVER);
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 1);
  EXPECT_LT(run.last().gap(), 3);
}

TEST(H3, NobodyIsLeftOverTheGapAsAFerryCastsOff) {
  const std::shared_ptr<const Level> ferry = level_from_file("ferry");
  // In steps of 1 cm, from the quay to the deck.
  for (int step = 0; step <= 68; ++step) {
    const Vec mark{9.66 + 0.01 * step, 1};
    const Take take = Play().in(*ferry).from({6, 0}).stand(10.5).order(0, to_wait_at(mark - Vec(6, 0))).take();
    for (const Failure& failure : judge(take, basic_expectations())) ADD_FAILURE() << mark.x << ": " << failure.found;
  }
}

TEST(H3, APartyRidesALiftToAnotherStorey) {
  Level level;
  level.mesh.vertices = {{{-10, -5}, 0}, {{0, -5}, 0},  {{0, 5}, 0},  {{-10, 5}, 0},
                         {{6.6, -5}, 6}, {{20, -5}, 6}, {{20, 5}, 6}, {{6.6, 5}, 6}};
  level.mesh.faces = {{0, 1, 2, 3}, {4, 5, 6, 7}};
  level.platforms = {{{{0.3, -3}, {6.3, -3}, {6.3, 3}, {0.3, 3}}, {{{3.3, 0}, 0}, {{3.3, 0}, 6}}, 1, 12}};
  const Take take = play_at({std::make_shared<Level>(level)}, {{-4, 0}},
                            {going_to({{5, 0}}, kWalk, 20), going_to({{14, 0}, 6}, kWalk, 18)}, 3);
  EXPECT_EQ(count_of(take, KITE_EVENT_WARP), 0);
  for (const FollowerFrame& riding : take.frame(take.tick_at(16)).followers) {
    EXPECT_NEAR(riding.body.height, 3, 0.1);
    EXPECT_EQ(riding.gait, KITE_GAIT_STAND);
  }
  for (const FollowerFrame& follower : take.frame(take.last_tick()).followers) {
    EXPECT_NEAR(follower.body.height, 6, 1e-6);
    EXPECT_GT(follower.position().x, 7);
  }
  EXPECT_FALSE(first_difference(take, simulate_again(take)));
}

}  // namespace
}  // namespace kite::test
