// Cases H5 and H6: a horse that follows, and a player who rides.
#include <gtest/gtest.h>

#include "lab/check/check.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

TEST(H5, AHorseWaitsClearOfTheDoorAndRejoins) { expect_horse_waits_outside({level_from_file("inn")}); }

TEST(H5, LikewiseOnAFlatLevel) {
  const Take take = play_at({level_from_file("tavern")}, {{-10, 0}},
                            {going_to({{12, 0}}, kWalk, 30), going_to({{-12, 3}}, kWalk, 30)}, 1,
                            open_preset("horse", ignore_warning).preset);
  const Result run = result_of(take);
  EXPECT_EQ(run.range(&Moment::speed, 18, 33).high, 0);
  const Vec waits_at = take.frame(take.tick_at(25)).followers[0].position();
  EXPECT_LT(glm::length(waits_at), 5);
  EXPECT_GT(std::abs(waits_at.y), 1.3);
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
  EXPECT_LT(run.last().gap(), 9);
}

TEST(H5, OneWhoIsShutOutAtALadderStandsStillAndClearOfIt) {
  const Venue inn{level_from_file("inn")};
  const Link& ladder = inn.level->links[1];
  const Take take =
      play_at(inn, {{11, -8}}, {going_to({{2, 7}, 3}, kRun, 20)}, 1, open_preset("mounted", ignore_warning).preset);
  EXPECT_EQ(result_of(take).range(&Moment::speed, 14).high, 0);
  const Place place = take.frame(take.last_tick()).followers[0].place();
  EXPECT_GT(std::min(gap_between(place, ladder.from), gap_between(place, ladder.to)), 0.8 + 0.3);
}

TEST(H5, NoneOfAPartyWaitsOnTheFootOfALadder) {
  const Venue inn{level_from_file("inn")};
  const Link& ladder = inn.level->links[1];
  for (const double x : {-2.0, 0.2, 3.0, 5.0}) {
    for (const double y : {-1.0, -5.0}) {
      const Take take =
          play_at(inn, {{x, y}}, {going_to({{2, 7}, 3}, kRun, 20)}, 4, open_preset("horse", ignore_warning).preset);
      for (const FollowerFrame& horse : take.frame(take.last_tick()).followers) {
        EXPECT_EQ(horse.velocity(), Vec(0)) << x << ", " << y;
        EXPECT_GT(gap_between(horse.place(), ladder.from), 0.8 + 0.3) << x << ", " << y;
      }
    }
  }
}

TEST(H5, HorsesInAPartyTurnWithoutHerdingEachOther) {
  const Preset horse = open_preset("horse", ignore_warning).preset;
  for (const double way : {120.0, 180.0, -150.0}) {
    for (const double dash : {0.0, 8.0}) {
      const Take take = Play().preset(horse).move(kWalk, 9).toward(way).with(&ScriptStep::dash, dash).take(4);
      for (const Failure& failure : judge(take, basic_expectations())) ADD_FAILURE() << way << ": " << failure.what();
    }
  }
}

TEST(H5, AHorseLeadsOutThroughFriendsWhoRest) {
  const Preset horse = open_preset("horse", ignore_warning).preset;
  constexpr int kWays = 12;
  double total = 0;
  for (int seat = 0; seat < 4; ++seat) {
    for (int way = 0; way < kWays; ++way) {
      const Vec onward = direction(360.0 * way / kWays);
      const Take take = Play().preset(horse).stand(15).order(1, to_lead(onward * 30.0, {}, seat)).take(4);
      const double in_front_at =
          result_of(take, seat).first([&](const Moment& now) { return glm::dot(now.offset(), onward) > 3; });
      EXPECT_LT(in_front_at, 14) << "seat " << seat << ", way " << way;
      total += in_front_at;
    }
  }
  EXPECT_LT(total / (4 * kWays), 5);
}

TEST(H6, OneBlendOfPresetsCopesWithAMount) {
  for (const int size : {1, 4}) {
    for (const bool says_so : {false, true}) {
      Game game;
      expect_one_blend_copes_with_a_mount(game, {}, size, says_so);
    }
  }
}

TEST(Pose, AStatedVelocityIsNoDashHoweverFast) {
  const auto dashes = [](std::uint32_t flags) {
    Game game;
    Game::Party& party = game.add_party({}, 0, 1, preset_with({{"motion.max_speed", 30}}));
    party.pose.flags = flags;
    party.pose.velocity = {20, 0};
    for (int tick = 0; tick < 10; ++tick) {
      party.pose.position.x += 20.0 / 60;
      game.step();
    }
    return std::ranges::count(game.events, int{KITE_REASON_PLAYER_DASHED},
                              [](const kite_event& event) { return event.reason.code; });
  };
  EXPECT_GT(dashes(0), 0);
  EXPECT_EQ(dashes(KITE_POSE_HAS_VELOCITY), 0);
}

TEST(Pose, AStatedRadiusKeepsFollowersFurtherOff) {
  Game game;
  Game::Party& party = game.add_party({}, 0, 1);
  party.pose.flags = KITE_POSE_HAS_RADIUS;
  party.pose.radius = 1.6;
  for (int tick = 0; tick < 300; ++tick) game.step();
  EXPECT_GT(glm::length(game.place_of(party.followers[0]).position), 1.89);
  party.pose.radius = -1;
  EXPECT_EQ(kite_player_set_pose(game.world, party.player, &party.pose), KITE_ERROR_VALUE);
}

}  // namespace
}  // namespace kite::test
