// What animators are told of what comes next.
#include "lab/check/check.hpp"
#include "lab/run/replay.hpp"
#include "orders/ordered.hpp"
#include "support/game.hpp"

namespace kite::test {
namespace {

TEST(Prediction, IsCloseOverTheShippedScenarios) {
  constexpr std::array kTimes{0.3, 1.0};
  std::array<double, 2> errors{};
  std::array<double, 2> extrapolated{};
  double count = 0;
  for (const Case& which : open_cases({}, ignore_warning)) {
    const Take take = play(which, {});
    Rerun again(take, {});
    for (std::size_t tick = 0; tick + take.ticks_in(1) < take.size(); tick += take.ticks_in(0.35)) {
      again.run_to(tick, take);
      const Frame& frame = take.frame(tick);
      // A prediction holds moving ground still, and a warp is an event of its own.
      const auto events = take.events_in(tick, tick + take.ticks_in(1) + 1);
      if (!is_still(frame.player.ground) || std::ranges::count(events, KITE_EVENT_WARP, &Event::type) > 0) continue;
      for (const FollowerFrame& now : frame.followers) {
        const std::vector<kite_prediction> expected = again.runner().predict(now.follower, kTimes);
        for (std::size_t index = 0; index < kTimes.size(); ++index) {
          const Vec then = take.frame(tick + take.ticks_in(kTimes[index])).find(now.follower)->position();
          errors[index] += glm::distance(to_place(expected[index].place).position, then);
          extrapolated[index] += glm::distance(now.position() + now.velocity() * kTimes[index], then);
        }
        ++count;
      }
    }
    again.run_to(take.last_tick(), take);
    EXPECT_FALSE(first_difference(take, again.take())) << "asking changed " << which.name;
  }
  std::printf("mean error: %.3f m at 0.3 s and %.3f m at 1 s; by velocity alone, %.3f and %.3f\n", errors[0] / count,
              errors[1] / count, extrapolated[0] / count, extrapolated[1] / count);
  EXPECT_LE(errors[0] / count, 0.03);
  EXPECT_LE(errors[1] / count, 0.2);
}

TEST(Prediction, GivesVelocityAndFacingAtAnyTimesAndChangesNothing) {
  Game game;
  const kite_follower_id follower = game.add_party({}, 0, 2).followers[0];
  game.order(follower, KITE_ORDER_WAIT, Vec(-3, 4));
  for (int tick = 0; tick < 60; ++tick) game.step();
  const std::string before = game.saved();
  const std::array times{1.5, 0.0, 0.4 + 1.0 / 60};
  std::array<kite_prediction, 3> expected{};
  ASSERT_EQ(kite_follower_predict(game.world, follower, times.data(), times.size(), expected.data()), KITE_OK);
  EXPECT_EQ(game.saved(), before);
  for (int tick = 0; tick <= 90; ++tick, game.step()) {
    const kite_body body = read_follower(kite_follower_get_body, game.world, follower);
    for (std::size_t index = 0; index < times.size(); ++index) {
      if (std::lround(times[index] * 60) != tick) continue;
      EXPECT_LT(glm::distance(to_place(expected[index].place).position, to_vec(body.position)), 0.01);
      EXPECT_LT(glm::distance(to_vec(expected[index].velocity), to_vec(body.velocity)), 0.05);
      EXPECT_LT(degrees_apart(expected[index].facing, body.facing), 3);
    }
  }
  for (const double bad : {-0.1, 1.6, double{NAN}})
    EXPECT_EQ(kite_follower_predict(game.world, follower, &bad, 1, expected.data()), KITE_ERROR_VALUE);
  EXPECT_EQ(kite_follower_predict(game.world, follower, nullptr, 1, expected.data()), KITE_ERROR_NULL);
}

// Steps until it stands, and checks what was said of that stop beforehand.
void expect_stop_announced(Game& game, Game::Party& party, double player_speed = 0) {
  const kite_follower_id follower = party.followers[0];
  double said = -1;
  double walked = 0;
  double top_speed = 0;
  game.events.clear();
  for (int tick = 0; tick < 20 * 60 && (game.count(KITE_EVENT_STOP) == 0 || game.animation_of(follower).speed > 0);
       ++tick) {
    party.pose.position.x += player_speed / 60;
    game.step();
    const kite_animation now = game.animation_of(follower);
    if (said >= 0) walked += now.speed / 60;
    top_speed = std::max(now.speed, top_speed - 0.6 / 60);
    if (said >= 0 || game.count(KITE_EVENT_STOPPING) == 0) continue;
    said = now.stop_distance;
    EXPECT_GT(now.speed, 0.85 * top_speed) << "it has been braking for some time";
  }
  EXPECT_EQ(game.count(KITE_EVENT_STOPPING), 1);
  EXPECT_NEAR(said, walked, 0.1 + 0.2 * walked);
  EXPECT_EQ(game.animation_of(follower).stop_distance, 0);
}

TEST(Stopping, IsAnnouncedAsBrakingBegins) {
  for (const double speed : {kWalk, 3.0, kRun}) {
    for (const bool is_told : {false, true}) {
      SCOPED_TRACE(testing::Message() << speed << (is_told ? " m/s, told to wait" : " m/s"));
      Game game;
      Game::Party& party = game.add_party({}, 0, 1);
      for (int tick = 0; tick < 480; ++tick) {
        party.pose.position.x += speed / 60;
        game.step();
      }
      EXPECT_EQ(game.count(KITE_EVENT_STOPPING), 0);
      EXPECT_EQ(game.animation_of(party.followers[0]).stop_distance, -1);
      if (is_told) game.order(party.followers[0], KITE_ORDER_WAIT);
      expect_stop_announced(game, party, is_told ? speed : 0);
    }
  }
  Game game;
  Game::Party& party = game.add_party({}, 0, 1);
  game.order(party.followers[0], KITE_ORDER_WAIT, Vec(0, 25));
  expect_stop_announced(game, party);
}

}  // namespace
}  // namespace kite::test
