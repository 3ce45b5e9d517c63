// Case H4: people who give no way.
#include <gtest/gtest.h>

#include "support/crowds.hpp"
#include "support/game.hpp"

namespace kite::test {
namespace {

TEST(H4, WeavesThroughSixtyPeopleOnOpenGround) { expect_clean_passages({}, "open ground", 4); }

TEST(H4, WeavesThroughSixtyPeopleInAStreet) { expect_clean_passages({street()}, "street", 4); }

// It prints how often someone who turns about beside a follower is touched.
TEST(H4, DISABLED_AmongPeopleWhoTurnAboutAnywhere) { expect_clean_passages({}, "about-turns", 4, Turning::kAnywhere); }

TEST(H4, StepsAsideForSomeoneWhoWalksAtItWhileItRests) {
  Level level;
  const Vec rest = Play().stand(1).run().last().position();
  level.walkers = {{{{rest + Vec(-12, 0.05)}, {rest + Vec(30, 0.05)}}}};
  const Result run = Play().in(level).stand(25).run();
  for (const Moment& now : run.moments)
    ASSERT_GT(glm::distance(now.position(), to_place(walker_at(level.walkers[0], now.t).place).position), 0.6) << now.t;
  EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
  EXPECT_LT(glm::distance(run.last().position(), rest), 0.6);
  for (const Moment& now : run.moments) ASSERT_LT(glm::distance(now.position(), rest), 1.5) << "it was driven along";
}

TEST(H4, OvertakesSomeoneSlowInsteadOfTrailingThem) {
  for (const double speed : {0.9, 1.1, 1.3}) {
    for (const Vec start : {Vec(0.7, 1.2), Vec(0.7, 1.4), Vec(0.7, 1.6), Vec(1.5, 1.2), Vec(1.5, 1.4), Vec(1.5, 1.6)}) {
      Level level;
      level.walkers = {{{{start}, {{60, start.y}}}, speed}};
      const Result run = Play().in(level).stand(1).move(kWalk, 20).run();
      EXPECT_LT(run.range(&Moment::gap).high, 4) << speed << " m/s from " << start.x << ", " << start.y;
    }
  }
}

// Two parties of three meet head on, each in the line of the other's followers.
double nearest_between_parties(bool minds_others) {
  Game game;
  const Preset preset = preset_with({{"people.other_parties", minds_others ? 1.0 : 0.0}});
  const std::array parties{&game.add_party({{-15, 0}}, 0, 3, preset), &game.add_party({{15, 1.3}}, 180, 3, preset)};
  double nearest = INFINITY;
  for (int tick = 0; tick < 20 * 60; ++tick) {
    parties[0]->pose.position.x += kWalk / 60;
    parties[1]->pose.position.x -= kWalk / 60;
    game.step();
    for (std::size_t side = 0; side < 2; ++side) {
      for (const kite_follower_id one : parties[side]->followers) {
        const Vec at = game.place_of(one).position;
        nearest = std::min(nearest, glm::distance(at, to_vec(parties[1 - side]->pose.position)));
        for (const kite_follower_id other : parties[1 - side]->followers)
          nearest = std::min(nearest, glm::distance(at, game.place_of(other).position));
      }
    }
  }
  return nearest;
}

TEST(H4, OtherPlayersPartiesCountAsPeople) {
  EXPECT_GT(nearest_between_parties(true), 0.5);
  EXPECT_LT(nearest_between_parties(false), 0.4);
}

TEST(H4, PeopleOnAnotherStoreyAreNotInTheWay) {
  Level level = *level_from_file("inn");
  const auto end_of_walk = [&] {
    return Play().in(level).from({-8, 6}).stand(1).move(kWalk, 4).stand(5).run().last().position();
  };
  const Vec alone = end_of_walk();
  level.walkers = {{{{{0, 7.4}, 3}, {{-12, 7.4}, 3}}}};
  EXPECT_EQ(end_of_walk(), alone);
  level.walkers = {{{{{0, 7.4}, 0}, {{-12, 7.4}, 0}}}};
  EXPECT_NE(end_of_walk(), alone);
}

TEST(People, BadOnesAreRefused) {
  const Game game;
  for (const kite_person& person : {kite_person{{NAN, 0, 0}, {}, 0.3}, {{}, {INFINITY, 0}, 0.3}, {{}, {}, -1}})
    EXPECT_EQ(kite_world_set_people(game.world, &person, 1), KITE_ERROR_VALUE);
  EXPECT_EQ(kite_world_set_people(game.world, nullptr, 1), KITE_ERROR_NULL);
  EXPECT_EQ(kite_world_set_people(game.world, nullptr, 0), KITE_OK);
}

}  // namespace
}  // namespace kite::test
