// A body with a turning circle takes corners on the move: case C4, among walls.
#include <fmt/format.h>

#include "lab/check/check.hpp"
#include "support/other_ground.hpp"
#include "support/readings.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

constexpr double kTrot = 3;  // m/s

// The player walks along the x axis, and 20 m out turns by `degrees` into an alley, close to its near corner.
Play into_an_alley(double degrees, double width, double speed) {
  Level alley = turned(level_of({box(0, 0.5 * width, 14, 30), box(0, -30, 14, -0.5 * width)}), degrees);
  for (Polygon& wall : alley.walls) {
    for (Vec& point : wall)
      point +=
          Vec(20, 0) + direction(degrees) * 0.8 + direction(degrees - std::copysign(90, degrees)) * (0.5 * width - 0.5);
  }
  return Play().preset(character("horse")).in(alley).move(speed, 20 / speed).move(speed, 24 / speed).toward(degrees);
}

// The same, round the corner of a house that it passes at arm's length.
Play round_a_house(double degrees, double speed) {
  const Polygon house = degrees > 0 ? box(6, 0.5, 19.5, 12) : box(6, -12, 19.5, -0.5);
  Play play = Play().preset(character("horse")).in(level_of({house}));
  return play.move(speed, 20 / speed).move(speed, 18 / speed).toward(degrees);
}

bool stops_on_the_way(const Result& run) {
  const double under_way = run.first([](const Moment& now) { return now.position().x > 8; });
  return run.range(&Moment::speed, under_way).low < 0.5;
}

TEST(C4, AHorseTurnsIntoAnAlleyWithoutStopping) {
  std::vector<std::string> stops;
  for (const double degrees : {-90.0, -60.0, -35.0, 35.0, 60.0, 90.0}) {
    for (const double width : {2.4, 3.0}) {
      for (const double speed : {kWalk, kTrot, kRun}) {
        if (stops_on_the_way(into_an_alley(degrees, width, speed).run()))
          stops.push_back(fmt::format("{} degrees, {} m wide, {} m/s", degrees, width, speed));
      }
    }
  }
  // A navmesh narrows the alley and squares its corners, and there it still stops for some sharp turns at speed.
  EXPECT_LE(stops.size(), other_ground == nullptr ? 0U : 7U) << testing::PrintToString(stops);
}

TEST(C4, AHorseDoesNotStopForASlightTurnRoundAHouse) {
  for (const double degrees : {-55.0, -25.0, 25.0, 55.0}) {
    for (const double speed : {kWalk, kTrot, kRun})
      EXPECT_FALSE(stops_on_the_way(round_a_house(degrees, speed).run())) << degrees << " degrees, " << speed << " m/s";
  }
}

TEST(C4, FourHorsesKeepUpThroughAnAlley) {
  for (const double degrees : {-90.0, -50.0, 50.0, 90.0}) {
    for (const Failure& failure : judge(into_an_alley(degrees, 2.4, kTrot).take(4), basic_expectations()))
      ADD_FAILURE() << degrees << " degrees: " << failure.what();
  }
}

}  // namespace
}  // namespace kite::test
