// Cases L1 to L7.
#include "lab/grade/grade.hpp"
#include "orders/ordered.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

const Vec kFarAhead{400, 0};

double off_the_players_line(const Moment& moment) {
  return std::abs(glm::dot(moment.offset(), direction(moment.player.facing + 90)));
}

TEST(L1, HoldsAnySteadyPace) {
  for (const double speed : {0.5, 1.0, kWalk, 3.0, kRun}) {
    for (const double pause : {0.01, 6.0}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s after " << pause << " s");
      for_each_kind([&](Play play) {
        const Result run = play.stand(pause).move(speed, 25).order(0, to_lead(kFarAhead)).run();
        const double settled = pause + 11;
        EXPECT_GT(run.range(&Moment::ahead, settled).low, run.preset.get("distance.min"));
        EXPECT_LT(run.range(&Moment::gap, settled).high, run.preset.get("distance.max"));
        EXPECT_LT(run.range(&Moment::gap, settled).width(), 0.2);
        EXPECT_GT(run.range(&Moment::speed, pause + 2).low, 0.25);
        EXPECT_GT(lowest(run, off_the_players_line, settled).value, 0.5);
        EXPECT_EQ(run.count(KITE_EVENT_STATE, pause + 2), 0);
        if (speed <= kWalk) expect_gentle(run);
      });
    }
  }
}

TEST(L2, ShowsTheWayWaitsAndSetsOffInTime) {
  for (const double speed : {0.7, kWalk, 3.0, kRun}) {
    SCOPED_TRACE(speed);
    for_each_kind([&](Play play) {
      const Result run = play.stand(8).move(speed, 9).stand(8).move(speed, 9).order(0, to_lead(kFarAhead)).run();
      for (const double time : {7.9, 24.9}) {
        EXPECT_EQ(run.at(time).state(), KITE_STATE_AWAIT);
        EXPECT_GT(run.at(time).ahead(), run.preset.get("distance.min"));
        EXPECT_LT(run.at(time).facing_off_player(), 10);
        EXPECT_EQ(run.at(time).speed(), 0);
      }
      EXPECT_LT(run.range(&Moment::gap).high, run.preset.get("distance.max") + 1);
      EXPECT_GT(run.range(&Moment::gap, 8).low, speed < kRun ? run.preset.get("distance.min") : 0.7);
      EXPECT_EQ(run.reversals(4), 0);
      EXPECT_TRUE(Smoothness(run).jolts(speed <= kWalk ? 15 : 50).empty());
    });
  }
}

TEST(L3, NeverStopsForASprinterAndRegainsTheLead) {
  for (const double sprint : {7.0, 9.0, 12.0}) {
    SCOPED_TRACE(sprint);
    for_each_kind([&](Play play) {
      const Result run =
          play.stand(5).move(kWalk, 8).move(sprint, 3).move(kWalk, 18).order(0, to_lead(kFarAhead)).run();
      const auto onward = [](const Moment& moment) {
        return glm::dot(moment.follower.velocity(), direction(moment.player.facing));
      };
      EXPECT_GT(lowest(run, onward, 9).value, 0.7);
      EXPECT_GT(run.range(&Moment::gap).low, 0.7);
      EXPECT_EQ(run.count(KITE_EVENT_STATE, 9), 0);
      EXPECT_GT(run.last().ahead(), run.preset.get("distance.min"));
    });
  }
}

TEST(L3, DoesNotStrollUpToAPlayerWhoOutranItAndStopped) {
  for (const double seconds : {3.0, 5.0}) {
    SCOPED_TRACE(seconds);
    for_each_kind([&](Play play) {
      const Result run = play.stand(5).move(kWalk, 3).move(12, seconds).stand(20).order(0, to_lead(kFarAhead)).run();
      const double near = run.first([](const Moment& now) { return now.gap() < 8; }, 8 + seconds);
      EXPECT_GT(run.range(&Moment::speed, 8 + seconds, near).low, 2);
      EXPECT_GT(run.last().ahead(), run.preset.get("distance.min"));
    });
  }
}

TEST(L3, DoesNotWaitForAPlayerWhoGotThereFirst) {
  for (const double width : {0.9, 1.2}) {
    const Level passage = walled({box(-6, width / 2, 0.2, 4), box(-6, -4, 0.2, -width / 2), box(-7, -4, -6, 4)});
    const Result run = Play().in(passage).stand(15).move(kWalk, 2).stand(10).order(1, to_lead({1.2, 2})).run();
    EXPECT_EQ(run.count(KITE_EVENT_BECKON), 0) << width;
    EXPECT_EQ(run.count(KITE_EVENT_BLOCKED, 0, 15), 1) << width;
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1) << width;
  }
}

TEST(L4, BeckonsFetchesAndResumes) {
  for (const double away : {90.0, -120.0, 180.0}) {
    SCOPED_TRACE(away);
    for_each_kind([&](Play play) {
      play.stand(5).move(kWalk, 5).move(kWalk, 12).toward(away).stand(12).follow(Keenness::kKeen, kWalk, 50);
      const Result run = play.order(0, to_lead({40, 0})).run();
      const std::vector<double> beckons = times_of(run, KITE_EVENT_BECKON);
      ASSERT_FALSE(beckons.empty());
      for (std::size_t index = 1; index < beckons.size(); ++index) EXPECT_GE(beckons[index] - beckons[index - 1], 3);
      EXPECT_GE(run.count(KITE_EVENT_BECKON, 10, 16), 1);
      EXPECT_EQ(run.range(&Moment::speed, 13, 15).high, 0);
      EXPECT_LT(run.entered(KITE_STATE_CATCH_UP, 10), 10 + 5 + 2);
      EXPECT_EQ(run.at(33.9).state(), KITE_STATE_AWAIT);
      EXPECT_LT(run.at(33.9).gap(), run.preset.get("distance.max") + 1);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
      EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
    });
  }
}

TEST(L4, DoesNotMeetHeadOnAPlayerWhoComesBack) {
  for (const double away : {6.5, 7.0, 7.5, 8.0}) {
    SCOPED_TRACE(away);
    Play play = Play().stand(5).move(kWalk, 5).move(kWalk, away).toward(180).follow(Keenness::kKeen, kRun, 12);
    const Result run = play.order(0, to_lead(kFarAhead)).run();
    EXPECT_LT(run.entered(KITE_STATE_CATCH_UP, 10), 10 + away);
    EXPECT_GT(run.range(&Moment::gap, 10).low, run.preset.get("distance.min"));
  }
}

TEST(L4, LeadsOnBesideAWandererWhoSlowsToACreep) {
  for (const double creep : {0.15, 0.3}) {
    SCOPED_TRACE(creep);
    for_each_kind([&](Play play) {
      play.stand(5).move(kWalk, 20).toward(150).move(creep, 20);
      const Result run = play.order(0, to_lead(kFarAhead)).run();
      EXPECT_EQ(run.at(25).state(), KITE_STATE_FOLLOW);
      EXPECT_LT(run.entered(KITE_STATE_LEAD, 25), 25 + 5);
    });
  }
}

TEST(L4, JoinsAPlayerWhoTeleportsAndLeadsOnFromThere) {
  Play play =
      Play().move(kWalk, 6).stand(8).toward(90).with(&ScriptStep::teleport, 60).follow(Keenness::kKeen, kRun, 30);
  const Result run = play.order(0, to_lead({40, 40})).run();
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 1);
  EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
}

void expect_waits_in_sight(const Level& level, Vec goal, const std::function<void(const Moment&)>& also) {
  const Navigator navigator(level);
  for (int halves = 8; halves < 24; ++halves) {
    const double stop = 0.5 * halves;
    SCOPED_TRACE(testing::Message() << "the player stops after " << stop << " m");
    Play play = Play().in(level).stand(4).follow(Keenness::kKeen, kWalk, stop / kWalk).stand(5);
    const Result run = play.follow(Keenness::kKeen, kWalk, 30).order(0, to_lead(goal)).run();
    const Moment& waiting = run.at(8.9 + stop / kWalk);
    EXPECT_EQ(waiting.speed(), 0);
    EXPECT_TRUE(LevelAt(&navigator).sees(waiting.player.place(), waiting.follower.place()));
    also(waiting);
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
  }
}

TEST(L5, WaitsInSightAtACorner) {
  for (const double width : {1.4, 3.0, 30.0}) {
    SCOPED_TRACE(width);
    const Level level = walled({box(3, 0.6, 10, 40), box(3, 0.6 - width - 1, 11 + width, 0.6 - width),
                                box(10 + width, 0.6 - width, 11 + width, 40)});
    expect_waits_in_sight(level, {10.7, 12}, [](const Moment& /*waiting*/) {});
  }
}

TEST(L5, WaitsInSightAndOutOfTheDoorway) {
  for (const Vec goal : {Vec(20, 0), Vec(11.5, 9), Vec(18, -8)}) {
    SCOPED_TRACE(goal.y);
    expect_waits_in_sight(wall_with_a_door(), goal, [](const Moment& waiting) {
      EXPECT_GT(glm::distance(waiting.position(), Vec(10.15, 0)), 0.7);
    });
  }
}

TEST(L6, DropsWhatAShortCutLeavesBehind) {
  for_each_kind([](Play play) {
    play.stand(5).move(kWalk, 3).move(kWalk, 19).toward(51).stand(8);
    const Result run = play.order(0, to_lead({24, 24}, {{{24, 0}}})).run();
    EXPECT_GT(
        lowest(run,
               [&](const Moment& moment) { return glm::distance(moment.position(), play.in_world({24, 0}).position); })
            .value,
        8);
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    EXPECT_GT(run.range(&Moment::ahead, 16, 22).low, 1);
  });
}

TEST(L6, TakesTheWayRoundThatThePlayerChose) {
  Play play = Play().in(walled({box(8, -6, 14, 3)})).stand(5).move(kWalk, 7).toward(-45).move(kWalk, 6).toward(0);
  const Result run = play.follow(Keenness::kKeen, kWalk, 20).order(0, to_lead({24, 0})).run();
  EXPECT_LT(highest(run,
                    [](const Moment& moment) {
                      return moment.position().x > 9 && moment.position().x < 14 ? moment.position().y : -9;
                    })
                .value,
            -6);
  EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
}

TEST(L6, PassesEveryViaOfARoundTrip) {
  const std::vector<Destination> via{{{15, 0}}, {{15, 12}}, {{0, 12}}, {{15, 12}}};
  for (const double speed : {kWalk, kRun}) {
    const Result run = Play().follow(Keenness::kKeen, speed, 80).order(0, to_lead({1, 2}, via)).run();
    double time = 0;
    for (const Destination& place : via)
      time =
          run.first([&](const Moment& moment) { return glm::distance(moment.position(), place.position) < 3; }, time);
    ASSERT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    EXPECT_GT(times_of(run, KITE_EVENT_ARRIVED)[0], time);
  }
}

TEST(L7, StopsAtTheGoalFacesThePlayerAndWaits) {
  for (const double speed : {kWalk, kRun}) {
    for_each_kind([&](Play play) {
      const Result run =
          play.follow(Keenness::kKeen, speed, 30).move(kWalk, 15).toward(-90).order(0, to_lead({25, 8})).run();
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
      EXPECT_LT(glm::distance(run.at(29).position(), play.in_world({25, 8}).position), 0.15);
      EXPECT_LT(run.at(29).facing_off_player(), 10);
      EXPECT_EQ(run.last().state(), KITE_STATE_WAIT);
      EXPECT_EQ(run.last().follower.why.order, KITE_ORDER_WAIT);
      EXPECT_LT(run.walked(29), 0.01);
    });
  }
}

TEST(L7, WithNoRouteItSaysSoAndFollows) {
  for (const std::vector<Destination>& via : {std::vector<Destination>{}, {{{0, 20}}}}) {
    const Result run =
        Play().in(walled({box(18, 8, 24, 14)})).move(kWalk, 10).stand(7).order(3, to_lead({21, 11}, via)).run();
    EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE, 3, 4), 1);
    EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 1);
    EXPECT_EQ(run.states(), "React Follow Settle Idle");
    EXPECT_EQ(run.last().follower.why.order, KITE_ORDER_FOLLOW);
  }
}

TEST(L8, EveryCharacterLeadsEveryKindOfPlayer) {
  for (const Preset& preset : characters()) {
    for (const Keenness keenness : {Keenness::kKeen, Keenness::kDawdling, Keenness::kWandering}) {
      SCOPED_TRACE(testing::Message() << preset.name << ", " << static_cast<int>(keenness));
      Play play = Play().in(walled({box(12, -9, 16, 6)})).preset(preset).follow(keenness, 2, 150);
      const Result run = play.order(0, to_lead({26, 0})).run();
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
      EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
    }
  }
}

TEST(L8, LeadsUpALadderAndDownADrop) {
  const Level inn = *level_from_file("inn");
  for (const Keenness keenness : {Keenness::kKeen, Keenness::kDawdling}) {
    Play play = Play().in(inn).from({11, -8}).follow(keenness, kWalk, 90);
    const Take take =
        play.order(0, {0, KITE_ORDER_LEAD, Destination{{-7, 0}, 0, true}, {}, {{{-3, 11}, 3, true}}}).take(3);
    EXPECT_EQ(result_of(take).count(KITE_EVENT_LINK), 2);
    EXPECT_EQ(result_of(take).count(KITE_EVENT_ARRIVED), 1);
    EXPECT_EQ(count_of(take, KITE_EVENT_WARP), 0);
  }
}

TEST(Escorts, TheGradeTellsTheFixedPaceFromTheMatchedOne) {
  const auto graded = [](double pace, double speed) {
    const Take take =
        Play().set("lead.pace", pace).follow(Keenness::kKeen, speed, 30).order(0, to_lead(kFarAhead)).take();
    return grade(take, {0, take.last_tick()}, 0).value();
  };
  EXPECT_GE(graded(1, kWalk)["escort_stop_and_go"], 4);
  EXPECT_EQ(graded(0, kWalk)["escort_stop_and_go"], 0);
  EXPECT_GT(graded(1, kRun)["escort_held_up"], 20);
  EXPECT_LT(graded(0, kRun)["escort_held_up"], 2);
  const Take followed = Play().move(kWalk, 5).take();
  const auto scores = grade(followed, {0, followed.last_tick()}, 0);
  EXPECT_TRUE(scores && !(*scores)["escort_held_up"]);
}

TEST(Escorts, ThePathIsTheSameAtAnyFrameRate) {
  Play play = Play().stand(4).move(kWalk, 6).move(kRun, 3).toward(20).stand(4).move(3, 4);
  play.order(0, to_lead({60, 15})).order(18, to_wait_at({30, 12}));
  for (const double hz : {30.0, 144.0}) EXPECT_LT(parting(play.run(), play.run(hz)).value, 0.25) << hz;
}

TEST(C4, AHorseLeadsIntoAnAlleyWithoutStopping) {
  const Level town = walled({box(-40, 6, 20, 20), box(22.1, 6, 60, 20)});
  for (const double speed : {kWalk, 3.0}) {
    Play play = Play().preset(character("horse")).in(town).follow(Keenness::kKeen, speed, 50 / speed);
    const Result run = play.order(0.2, to_lead({21, 26})).run();
    const double is_inside = run.first([](const Moment& now) { return now.position().y > 10; });
    ASSERT_LT(is_inside, run.last().t) << speed << " m/s";
    EXPECT_GT(run.range(&Moment::speed, 5, is_inside).low, 0.5) << speed << " m/s";
  }
}

}  // namespace
}  // namespace kite::test
