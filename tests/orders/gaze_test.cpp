// Cases G1 to G3.
#include "orders/ordered.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

double gaze_off_player(const Moment& moment) {
  return degrees_apart(moment.follower.gaze(), heading(-moment.offset()));
}

// When it last came halfway from the old heading to the new.
double halfway(const Result& run, const MomentMeasure& degrees, double from, double to) {
  double time = 0;
  for (const Moment& moment : run.moments) {
    if (degrees_apart(degrees(moment), to) > degrees_apart(degrees(moment), from)) time = moment.t;
  }
  return time;
}

double lead_of_the_gaze(const Result& run, double from, double to) {
  return halfway(
             run, [](const Moment& moment) { return moment.follower.body.facing; }, from, to) -
         halfway(run, [](const Moment& moment) { return moment.follower.gaze(); }, from, to);
}

TEST(G1, TheGazeLeadsTheBodyIntoATurn) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const double turn : {60.0, -60.0, 90.0, -90.0, 135.0, -135.0}) {
      for (const double start : kHeadings) {
        SCOPED_TRACE(testing::Message() << turn << " degrees at " << speed << " m/s");
        const Result run =
            Play(start).set("gaze.glance_interval", 600).move(speed, 6).move(speed, 4).toward(turn).run();
        EXPECT_GE(lead_of_the_gaze(run, start, start + turn), 0.2);
      }
    }
  }
}

TEST(G1, ItLooksTheWayThatItIsSentBeforeItTurns) {
  const Result run = Play().stand(3).order(1, to_wait_at({-0.4, 12})).run();
  EXPECT_GE(lead_of_the_gaze(run, 0, 90), 0.2);
}

TEST(G1, KeepsWithinANecksReachAndSpeed) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    const Take take =
        keyboard_play(seed, 30).set("idle.restlessness", 1).order(10, to_lead({30, 5})).order(20, to_wait()).take(2);
    for (const Result& run : party_of(take)) {
      for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
        const FollowerFrame& now = run.moments[tick].follower;
        ASSERT_LE(std::abs(now.neck), 80 + 1e-6);
        ASSERT_LE(degrees_apart(now.gaze(), run.moments[tick - 1].follower.gaze()) * run.hz, 450 + 1e-6) << tick;
      }
    }
  }
}

TEST(G2, LooksAtThePlayerFirst) {
  for (const double start : kHeadings) {
    const Result run = Play(start).stand(2).move(kWalk, 6).stand(8).stand(2).toward(100).run();
    EXPECT_NEAR(run.at(1.9).follower.neck, 0, 0.1);
    const Moment& stepping = run.at(run.first([](const Moment& moment) { return moment.speed() > 0; }));
    EXPECT_LT(gaze_off_player(stepping), 15);
    EXPECT_LT(gaze_off_player(run.at(8.42)), 15);
    EXPECT_NEAR(run.at(15).follower.neck, 0, 0.1);
    const double turns =
        run.first([&](const Moment& moment) { return degrees_apart(moment.follower.body.facing, start) > 5; }, 16);
    EXPECT_LT(gaze_off_player(run.at(turns)), 15);
  }
}

TEST(G2, AQuickOneLooksTooWhicheverWayItFaces) {
  const Preset combat = open_preset("combat", ignore_warning).preset;
  for (const double way : {0.0, 60.0, 120.0, 165.0, 180.0, -165.0, -120.0, -60.0}) {
    const Result run = Play().preset(combat).stand(2).move(kWalk, 3).toward(way).run();
    EXPECT_LT(run.first([](const Moment& moment) { return gaze_off_player(moment) < 20; }, 2.1), 2.6) << way;
  }
}

TEST(G2, GlancesOverNowAndThenAndNotOnABeat) {
  std::vector<std::vector<double>> all;
  for (const Result& run : party_of(Play().move(kWalk, 90).take(2))) {
    std::vector<double>& glances = all.emplace_back();
    for (std::size_t tick = 200; tick < run.moments.size(); ++tick) {
      if (std::abs(run.moments[tick].follower.neck) > 20 && std::abs(run.moments[tick - 1].follower.neck) <= 20)
        glances.push_back(run.moments[tick].t);
    }
    ASSERT_GE(glances.size(), 10U);
    EXPECT_LE(glances.size(), 30U);
    Range pauses;
    for (std::size_t index = 1; index < glances.size(); ++index)
      pauses = {std::min(pauses.low, glances[index] - glances[index - 1]),
                std::max(pauses.high, glances[index] - glances[index - 1])};
    EXPECT_GT(pauses.width(), 2);
  }
  EXPECT_NE(all[0], all[1]);
}

TEST(G3, PottersWithinBoundsAndOneAtATime) {
  for (const double start : kHeadings) {
    const Take take = Play(start).set("idle.restlessness", 0.8).move(kWalk, 3).stand(120).take(3);
    for (const Result& run : party_of(take)) {
      EXPECT_GT(run.walked(9), 4) << who(run);
      EXPECT_LT(run.range(&Moment::gap, 9).high, 5);
      EXPECT_GT(run.range(&Moment::gap, 9).low, 1);
      EXPECT_LT(run.range(&Moment::angle, 9).high, 120);
      EXPECT_GT(highest(run, [](const Moment& moment) { return std::abs(moment.follower.neck); }, 9).value, 40);
      EXPECT_LT(
          run.first([&](const Moment& moment) { return glm::distance(moment.position(), run.at(9).position()) < 0.3; },
                    70),
          123);
      expect_gentle(run);
    }
    for (std::size_t tick = take.tick_at(9); tick < take.size(); ++tick)
      ASSERT_LE(std::ranges::count_if(take.frame(tick).followers,
                                      [](const FollowerFrame& one) { return one.velocity() != Vec(0); }),
                1);
  }
}

TEST(G3, VisitsAPointOfInterestAndNoDoorway) {
  Level level = wall_with_a_door();
  level.bystanders = {{{12.8, 3.5}}};
  const Result run = Play().in(level).set("idle.restlessness", 1).move(kWalk, 8.8).stand(200).run();
  const auto standing_from = [&](Vec place) {
    return lowest(
               run,
               [&](const Moment& moment) { return moment.speed() > 0 ? 99 : glm::distance(moment.position(), place); },
               14)
        .value;
  };
  EXPECT_LT(standing_from({12.8, 3.5}), 0.9);
  EXPECT_GT(standing_from({10.15, 0}), 0.7);
}

TEST(G3, DropsItWithinTauOfAStart) {
  const Play restless = Play().set("idle.restlessness", 1);
  const double potters = Play(restless).stand(30).run().entered(KITE_STATE_SETTLE);
  for (const double later : {0.3, 1.0, 3.0}) {
    const Result run = Play(restless).stand(potters + later).move(kWalk, 8).run();
    EXPECT_LT(run.entered(KITE_STATE_FOLLOW, potters) - potters - later, 0.42 + 0.05);
    EXPECT_LT(run.last().gap(), 2.5);
  }
}

TEST(G3, TheDogAndTheChildHaveAnIdleLife) {
  for (const char* name : {"dog", "child"})
    EXPECT_GT(Play().preset(open_preset(name, ignore_warning).preset).stand(60).run().walked(), 2) << name;
}

}  // namespace
}  // namespace kite::test
