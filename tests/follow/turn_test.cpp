// A player who turns a corner on open ground: what the follower's own turn looks like.
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"

namespace kite::test {
namespace {

constexpr double kCornerAt = 8;  // s

Take turn_at_a_walk(double heading, double turn, int followers) {
  return Play(heading).move(kWalk, kCornerAt).move(kWalk, 7).toward(turn).take(followers);
}

struct Turning {
  double net = 0;  // degrees, counter-clockwise
  double all = 0;  // either way
  double fastest = 0;
};

Turning turning_of(const Take& take, int follower) {
  Turning turning;
  for (std::size_t tick = take.tick_at(kCornerAt); tick < take.size(); ++tick) {
    const FollowerFrame now = *take.frame(tick).find(follower);
    const double change = wrap_degrees(now.body.facing - take.frame(tick - 1).find(follower)->body.facing);
    turning.net += change;
    turning.all += std::abs(change);
    turning.fastest = std::max(turning.fastest, glm::length(now.velocity()));
  }
  return turning;
}

TEST(Turn, EveryMemberTurnsThePlayersWayWithoutSnaking) {
  Bound pirouette = upper_bound_on("degrees_off_the_turn", 10);
  Bound snaking = upper_bound_on("degrees_to_and_fro", 120);
  for (const double heading : kHeadings) {
    for (const double turn : {45.0, -60.0, 75.0, -80.0, 90.0, -90.0}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", turn " << turn);
      const Take take = turn_at_a_walk(heading, turn, 4);
      for (int follower = 0; follower < 4; ++follower) {
        const Turning turning = turning_of(take, follower);
        pirouette.check({std::abs(turning.net - turn)});
        snaking.check({turning.all - std::abs(turn)});
      }
    }
  }
}

TEST(Turn, OneWhoIsCutOffGetsAcrossWithoutRunning) {
  Bound speed = upper_bound_on("speed", kWalk + 1);
  for (const double heading : kHeadings) {
    for (const double turn : {110.0, 120.0, 130.0}) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", turn " << turn);
      speed.check({turning_of(turn_at_a_walk(heading, turn, 1), 0).fastest});
    }
  }
}

// Seldom, since a second turn that it sees late can still send it the wrong way first.
TEST(Turn, OneWhoIsCaughtInFrontIsSeldomDrivenAlong) {
  double runs = 0;
  double driven = 0;
  const auto is_in_front = [](const Moment& now) { return now.gap() < 1.3 && now.angle() > 140; };
  for (const char* name : {"default", "town"}) {
    for (const double turn : {110.0, 135.0, 160.0}) {
      for (const double seconds : {0.5, 0.7, 0.9, 1.2}) {
        for (const double next : {45.0, 90.0}) {
          Play play = Play(37).preset(character(name)).move(kWalk, kCornerAt);
          play.move(kWalk, seconds).toward(turn).move(kWalk, 5).toward(next);
          for (const Result& run : party_of(play.take(3))) {
            ++runs;
            driven += longest_spell(run, is_in_front).value > 1.2 ? 1 : 0;
          }
        }
      }
    }
  }
  upper_bound_on("share_driven_along", 0.06).check({driven / runs});
}

TEST(Turn, OneWhoWalksAbreastCrossesOverClearOfThePlayersHeels) {
  Bound heels = upper_bound_on("seconds_at_their_heels", 1);
  const auto is_at_their_heels = [](const Moment& now) { return now.gap() < 1 && now.ahead() < 0; };
  for (const char* name : {"town", "close-friend"}) {
    for (const double turn : {80.0, 90.0, -90.0, 100.0, 120.0}) {
      SCOPED_TRACE(testing::Message() << name << ", turn " << turn);
      Play play = Play(37).preset(character(name)).move(kWalk, kCornerAt);
      for (const Result& run : party_of(play.move(kWalk, 10).toward(turn).take(3)))
        heels.check(longest_spell(run, is_at_their_heels), who(run));
    }
  }
}

}  // namespace
}  // namespace kite::test
