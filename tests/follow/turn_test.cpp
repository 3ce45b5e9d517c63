// A player who turns a corner on open ground: what the follower's own turn looks like.
#include "support/cases.hpp"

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

}  // namespace
}  // namespace kite::test
