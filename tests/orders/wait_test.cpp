// Cases O1 to O6.
#include "orders/ordered.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

TEST(O1, EasesToAStopAndWatchesThePlayerGo) {
  for_each_kind([](Play play) {
    const Result run = play.move(kWalk, 45).order(4, to_wait()).run();
    EXPECT_EQ(run.states(), "React Follow Wait");
    EXPECT_EQ(run.walked(6), 0);
    EXPECT_EQ(run.count(KITE_EVENT_WARP) + run.count(KITE_EVENT_ARRIVED), 0);
    EXPECT_LT(run.range(&Moment::facing_off_player, 7).high, 25);
    expect_gentle(run);
  });
}

TEST(O1, StaysThroughATeleportAndStopsFromARunWithNoJolt) {
  for_each_kind([](Play play) {
    const Result run = play.move(kRun, 8).stand(5).with(&ScriptStep::teleport, 100).order(4, to_wait()).run();
    EXPECT_EQ(run.count(KITE_EVENT_STATE, 4.1) + run.count(KITE_EVENT_WARP), 0);
    EXPECT_EQ(run.walked(6.5), 0);
    EXPECT_TRUE(std::ranges::none_of(Smoothness(run).jolts(50), [](double time) { return time > 3.8; }));
  });
}

TEST(O2, WalksToANearPlaceAndJogsToAFarOne) {
  for (const Vec place : {Vec(3, 3), Vec(-2, -3), Vec(0.2, 2), Vec(24, -15)}) {
    for_each_kind([&](Play play) {
      const Result run = play.stand(22).order(1, to_wait_at(place, 200)).run();
      const double top = run.range(&Moment::speed).high;
      EXPECT_TRUE(glm::length(place) > 20 ? top > 3 && top < 3.5 : top < 1.7) << top;
      EXPECT_EQ(run.states(), "Go Wait");
      EXPECT_LT(glm::distance(run.last().position(), play.in_world(place).position), 0.15);
      EXPECT_LT(degrees_apart(run.last().follower.body.facing, run.last().player.facing + 200), 1);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
      EXPECT_LE(Smoothness(run).surges(0.2).size(), 1U);
      expect_gentle(run);
    });
  }
}

TEST(O2, GoesByARouteAndEveryCharacterStandsOnItsMark) {
  for (const Preset& preset : characters()) {
    SCOPED_TRACE(preset.name);
    const Level level = walled({box(6, -4, 6.3, 8)});
    const Result run = Play().in(level).preset(preset).stand(35).order(1, to_wait_at({12, 3}, 90)).run();
    EXPECT_LT(glm::distance(run.last().position(), Vec(12, 3)), preset.get("motion.sidestep") == 1 ? 0.15 : 0.8);
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE) + run.count(KITE_EVENT_WARP), 0);
  }
}

TEST(O2, TakesStairsAndLinksToItsPlace) {
  for (const Place& start : {Place{{3, 6}}, Place{{11, -8}}}) {
    Play play = Play().in(*level_from_file("inn")).from(start.position).stand(35);
    const Result run = play.order(0, {0, KITE_ORDER_WAIT, Destination{Vec(8, 3) - start.position, 3, true}}).run();
    EXPECT_LT(gap_between(run.last().follower.place(), {{8, 3}, 3}), 0.15);
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
  }
}

TEST(O2, SaysOnceThatThereIsNoRoute) {
  const Level cell = walled({box(8, -2, 8.3, 2), box(12, -2, 12.3, 2), box(8, 2, 12.3, 2.3), box(8, -2.3, 12.3, -2)});
  for (const Level& level : {cell, walled({box(8, -2, 12, 2)})}) {
    const Result run = Play().in(level).stand(25).order(1, to_wait_at({10, 0})).run();
    EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 1);
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED) + run.count(KITE_EVENT_WARP), 0);
    EXPECT_EQ(run.last().state(), KITE_STATE_WAIT);
    EXPECT_EQ(run.walked(18), 0);
  }
}

TEST(O2, StandsBesideWhoeverHasItsPlace) {
  const Take take = Play()
                        .stand(25)
                        .order(0, to_wait_at({5, 0}))
                        .order(1, to_wait_at({5, 0}, {}, 1))
                        .order(1, to_wait_at({0, 0}, {}, 2))
                        .take(3);
  for (const Result& run : party_of(take)) {
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1) << who(run);
    EXPECT_EQ(run.walked(16), 0) << who(run);
  }
  EXPECT_GT(closest_pair(take), 0.55);
}

Level dead_end(double width) {
  return walled({box(-5, width / 2, 5, 3), box(-5, -3, 5, -width / 2), box(-6, -3, -5, 3)});
}

TEST(O2, GetsToAPlaceAmongFriendsWhoRest) {
  for (const double distance : {1.5, 2.0}) {
    for (const double bearing : {150.0, 180.0, -150.0, -125.0, -105.0}) {
      SCOPED_TRACE(testing::Message() << distance << " m from the player, at " << bearing << " degrees");
      const Vec place = direction(bearing) * distance;
      const Take take = Play().stand(20).order(1, to_wait_at(place)).take(4);
      EXPECT_LT(glm::distance(result_of(take).last().position(), place), 0.15);
      EXPECT_GT(closest_pair(take), 0.55);
    }
  }
}

TEST(O2, ItsReasonsCountFromTheStartIfThePlayerHasNeverMoved) {
  const Result run = Play().stand(20).order(1, to_wait_at({4, 0})).order(9, to_follow()).run();
  const auto stop = std::ranges::find(run.events, int{KITE_STATE_SETTLE}, &Event::to);
  ASSERT_NE(stop, run.events.end());
  EXPECT_EQ(stop->reason.code, KITE_REASON_PLAYER_STOPPED);
  EXPECT_NEAR(stop->reason.value, static_cast<double>(stop->tick) / run.hz, 0.1);
}

TEST(O2, BacksOutRoundABendWithItsFriendsAndThenReturns) {
  for (const double half : {0.46, 0.5, 0.6}) {
    for (const int waiter : {0, 1}) {
      SCOPED_TRACE(testing::Message() << 2 * half << " m wide, follower " << waiter << " waits");
      const Level bend = walled({box(2, half, 12, 6), box(2, -12, 10 - half, -half), box(10 + half, -12, 12, half)});
      Play play =
          Play().in(bend).move(kWalk, 10 / kWalk).move(kWalk, 4).toward(-90).stand(4).order(13, to_wait(waiter));
      const Take take = play.move(kWalk, 4).toward(90).move(kWalk, 10).toward(180).stand(20).take(2);
      const Result run = result_of(take, waiter);
      EXPECT_GT(run.range(&Moment::gap).low, 0.55);
      EXPECT_LT(glm::distance(run.last().position(), run.at(14).position()), 0.3);
    }
  }
}

TEST(O2, AHorseGoesRoundThePlayerToAPlaceBesideThemAndStopsThere) {
  for (const double bearing : {-30.0, -40.0, -50.0}) {
    const Vec place = direction(bearing) * 2.0;
    const Preset horse = open_preset("horse", ignore_warning, shipped_presets()).preset;
    const Result run = result_of(Play().preset(horse).stand(12).order(1, to_wait_at(place)).take(2));
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1) << bearing;
    EXPECT_LT(glm::distance(run.last().position(), place), 0.8) << bearing;
  }
}

TEST(O2, SaysOnceThatThePlayerBlocksItAndGoesOnWhenTheyMove) {
  for (const double width : {0.9, 1.2, 1.6}) {
    for (const Vec place : {Vec(8, 0), Vec(1.5, 0), Vec(7, 6)}) {
      SCOPED_TRACE(testing::Message() << width << " m wide, to x = " << place.x);
      const Result run =
          Play().in(dead_end(width)).stand(40).move(kWalk, 10).stand(12).order(1, to_wait_at(place)).run();
      EXPECT_EQ(run.count(KITE_EVENT_BLOCKED, 0, 8), 1);
      EXPECT_EQ(run.count(KITE_EVENT_BLOCKED), 1);
      EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 0);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED, 40), 1);
      EXPECT_LT(glm::distance(run.last().position(), place), 0.15);
    }
  }
  const Result roomy = Play().in(dead_end(3)).stand(15).order(1, to_wait_at({8, 0})).run();
  EXPECT_EQ(roomy.count(KITE_EVENT_BLOCKED), 0);
  EXPECT_EQ(roomy.count(KITE_EVENT_ARRIVED), 1);
}

TEST(O2, FriendsLetItOutOfAPassageTooNarrowForTwo) {
  for (const double width : {0.8, 1.1, 1.3}) {
    for (const int sent : {0, 1, 3}) {
      SCOPED_TRACE(testing::Message() << width << " m wide, follower " << sent);
      Play play = Play(180).in(dead_end(width)).from({9, 0}).move(kWalk, 8.5).stand(45);
      const Take take = play.order(14, to_wait_at({-2, 5}, {}, sent)).take(4);
      EXPECT_EQ(result_of(take, sent).count(KITE_EVENT_ARRIVED), 1);
      EXPECT_LT(glm::distance(result_of(take, sent).last().position(), Vec(11, -5)), 0.15);
      EXPECT_EQ(count_of(take, KITE_EVENT_WARP), 0);
    }
  }
}

TEST(O3, StepsAsideAndGoesBack) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for_each_kind([&](Play play) {
      const Result run = play.stand(9).move(speed, 16 / speed).stand(6).order(0, to_wait_at({8, 0}, 90)).run();
      EXPECT_GT(run.range(&Moment::gap).low, 0.6);
      EXPECT_LT(glm::distance(run.last().position(), play.in_world({8, 0}).position), 0.15);
      EXPECT_LT(degrees_apart(run.last().follower.body.facing, run.last().player.facing + 90), 1);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
      EXPECT_EQ(run.last().state(), KITE_STATE_WAIT);
    });
  }
}

TEST(O3, StaysPutForAPlayerWhoWalksUpToTalk) {
  const Result run = Play().stand(9).move(kWalk, 4.5).stand(3).order(0, to_wait_at({8, 0})).run();
  EXPECT_LT(run.walked(9), 0.05);
}

TEST(O4, RejoinsAtAPaceThatSuitsTheGap) {
  for (const double gap : {3.0, 25.0}) {
    for_each_kind([&](Play play) {
      const double back = 2 + gap / kWalk;
      const Result run = play.move(kWalk, gap / kWalk).stand(22).order(0, to_wait()).order(back, to_follow()).run();
      const double top = run.range(&Moment::speed, back).high;
      EXPECT_TRUE(gap > 20 ? top > 3 && top < 3.5 : top < 1.7) << top;
      EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
      EXPECT_LE(Smoothness(run).surges(0.2).size(), 1U);
      expect_at_rest(run);
      expect_gentle(run);
    });
  }
}

TEST(O4, TakesItsOwnPlaceAgainAmongFriendsWhoHaveSettled) {
  for (const int size : {2, 3, 4}) {
    for (const double gap : {8.0, 15.0, 24.0}) {
      SCOPED_TRACE(testing::Message() << size << " followers, " << gap << " m");
      const double back = 5 + gap / kWalk;
      const Take take =
          Play(37).move(kWalk, gap / kWalk).stand(25).order(0, to_wait(0)).order(back, to_follow(0)).take(size);
      const Result run = result_of(take);
      expect_at_rest(run);
      EXPECT_EQ(run.reversals(back), 0);
    }
  }
}

TEST(O4, CatchesAPlayerWhoKeepsGoing) {
  for (const double speed : {kWalk, kRun}) {
    const Result run = Play().move(speed, 45).order(0, to_wait()).order(24 / speed, to_follow()).run();
    EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
    EXPECT_EQ(run.last().state(), KITE_STATE_FOLLOW);
    EXPECT_LT(run.range(&Moment::gap, 40).width(), 0.1);
  }
}

TEST(O5, TheRestCarryOnWithoutAJolt) {
  for (const GiveOrder& order :
       {to_wait(), to_wait(1), to_wait(2), to_lead({60, 0}), to_lead({60, 0}, {}, 3), to_wait_at({14, 0.8})}) {
    SCOPED_TRACE(action_text(order));
    const Take take = Play().move(kWalk, 20).stand(8).order(4, order).take(4);
    EXPECT_GT(closest_pair(take), 0.55);
    for (const Result& run : party_of(take)) {
      if (run.last().follower.follower == order.follower) continue;
      EXPECT_TRUE(Smoothness(run).jolts(15).empty()) << who(run);
      EXPECT_EQ(run.states(), "React Follow Settle Idle") << who(run);
    }
  }
}

TEST(O5, FriendsWhoRunUpFromAfarDoNotPushOneWhoIsSentOffItsWay) {
  for (const double aside : {-1.6, -1.1, 1.1, 1.6}) {
    Play play = Play().order(0, to_wait_at({12.5, aside})).stand(12).stand(4).with(&ScriptStep::dash, 12);
    play.order(12.5, to_wait_at({13, 2.2 * aside}));
    const Result alone = play.run();
    const Party party = party_of(play.take(4));
    const auto is_anyone_near = [&](const Moment& now) {
      return std::ranges::any_of(std::span(party).subspan(1), [&](const Result& other) {
        return glm::distance(other.at(now.t).position(), now.position()) < 3;
      });
    };
    const double until = std::min(party[0].first(is_anyone_near, 12), 15.0);
    EXPECT_LT(glm::distance(party[0].at(until).position(), alone.at(until).position()), 0.05) << aside;
  }
}

TEST(O5, ACutsceneTakesOneAndHandsItBackElsewhere) {
  const GiveOrder scene{1, kCutscene, Destination{{16, 1}}, {}, {}, 12};
  const Take take = Play().move(kWalk, 20).stand(12).order(3, scene).take(4);
  EXPECT_GT(closest_pair(take), 0.55);
  const Result taken = result_of(take, 1);
  EXPECT_EQ(taken.count(KITE_EVENT_STATE, 3.1, 15), 0);
  EXPECT_EQ(taken.at(10).state(), KITE_STATE_TAKEN);
  EXPECT_EQ(taken.at(10).follower.why.wanted_velocity.x, 0);
  for (const Result& run : party_of(take)) {
    EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
    EXPECT_EQ(run.last().state(), KITE_STATE_IDLE) << who(run);
    if (run.last().follower.follower != 1) {
      EXPECT_TRUE(Smoothness(run).jolts(15).empty()) << who(run);
    }
  }
}

double off_the_line(const Moment& moment, Vec vendor) {
  const Vec line = vendor - moment.player.position;
  const double share = std::clamp(glm::dot(moment.offset(), line) / glm::dot(line, line), 0.0, 1.0);
  return glm::length(moment.offset() - line * share);
}

TEST(O6, ClearsTheLineToTheVendor) {
  const Level level = fault_level("vendor");
  for (const int followers : {1, 4}) {
    for (const Result& run : party_of(run_track(fault_track("vendor"), 60, {}, followers, level))) {
      EXPECT_GE(off_the_line(run.at(16), level.bystanders[0].position), 0.5 + 0.3) << who(run);
      EXPECT_EQ(run.walked(17), 0) << who(run);
    }
  }
}

TEST(O6, ClearsItWhereverTheVendorStands) {
  for (const Preset& preset : characters()) {
    for (const double degrees : {60.0, 90.0, 105.0, 120.0, -105.0, 160.0}) {
      SCOPED_TRACE(testing::Message() << preset.name << " at " << degrees);
      Level level;
      level.bystanders = {{direction(degrees) * 3.6}};
      const Take take = Play().in(level).preset(preset).stand(1).stand(14).toward(degrees).take(2);
      for (const Result& run : party_of(take))
        EXPECT_GE(off_the_line(run.last(), level.bystanders[0].position), 0.5 + preset.get("distance.body_radius"));
    }
  }
}

}  // namespace
}  // namespace kite::test
