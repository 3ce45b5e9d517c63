// A game that owns the body, and what its animators are told.
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <optional>
#include <random>

#include "lab/geometry.hpp"

namespace kite::test {
namespace {

using lab::Vec;

class OwnBody : public testing::Test {
 protected:
  OwnBody() { start(); }
  ~OwnBody() override { kite_world_destroy(world); }

  void start() {
    kite_world_destroy(world);
    kite_world_create(&world);
    pose = {sizeof pose, 0, {0, 0}, 0, 0, {}, 0, {}, 0, {}, {}};
    kite_player_add(world, &pose, &player);
    kite_follower_add(world, player, nullptr, &follower);
    kite_follower_get_body(world, follower, &body);
    events.clear();
    requests.clear();
  }

  // The player goes at `speed` along `heading`, while frames take from 4 to 45 ms.
  void play(double seconds, double speed, double heading = 0) {
    closest = 1e9;
    furthest = 0;
    double time = 0;
    while (time < seconds) {
      const double dt = 0.004 + 0.001 * static_cast<double>(frames() % 42);
      time += dt;
      const Vec position = lab::to_vec(pose.position) + lab::direction(heading) * (speed * dt);
      pose = {sizeof pose, 0, {position.x, position.y}, speed > 0 ? heading : pose.facing, 0, {}, 0, {}, 0, {}, {}};
      kite_player_set_pose(world, player, &pose);
      ASSERT_EQ(kite_world_step(world, dt), KITE_OK);
      move_body(dt);
      closest = std::min(closest, gap());
      furthest = std::max(furthest, gap());
    }
  }

  void move_body(double dt) {
    kite_body wanted = body;
    kite_follower_get_body(world, follower, &wanted);
    const kite_event* first = nullptr;
    std::size_t count = 0;
    kite_world_events(world, &first, &count);
    events.insert(events.end(), first, first + count);
    if (!owns_body ||
        std::any_of(first, first + count, [](const kite_event& one) { return one.type == KITE_EVENT_WARP; })) {
      body = wanted;
      return;
    }
    requests.push_back(wanted);
    if (requests.size() > frames_late + 1) requests.pop_front();
    const double share = lag > 0 ? 1 - std::exp(-dt / lag) : 1;
    Vec velocity = glm::mix(lab::to_vec(body.velocity), lab::to_vec(requests.front().velocity), share);
    if (forced_velocity) velocity = *forced_velocity;
    const Vec position = lab::to_vec(body.position) + velocity * dt;
    body = {sizeof body,
            {position.x, position.y},
            {velocity.x, velocity.y},
            lab::blend_degrees(body.facing, requests.front().facing, share),
            body.height};
    ASSERT_EQ(kite_follower_set_body(world, follower, &body), KITE_OK);
  }

  double gap() const { return glm::distance(lab::to_vec(body.position), lab::to_vec(pose.position)); }
  kite_state state() const {
    kite_explanation why{};
    why.size = sizeof why;
    kite_follower_explain(world, follower, &why);
    return why.state;
  }
  kite_animation animation() const {
    kite_animation result{};
    result.size = sizeof result;
    EXPECT_EQ(kite_follower_get_animation(world, follower, &result), KITE_OK);
    return result;
  }
  long count(int type) const { return std::ranges::count(events, type, &kite_event::type); }
  bool gave_reason(int code) const {
    return std::ranges::any_of(events, [=](const kite_event& event) { return event.reason.code == code; });
  }
  void expect_rested() const {
    EXPECT_EQ(state(), KITE_STATE_IDLE);
    EXPECT_NEAR(gap(), 1.65, 0.3);
    EXPECT_EQ(animation().gait, KITE_GAIT_STAND);
  }

  bool owns_body = true;
  double lag = 0;  // s
  std::size_t frames_late = 0;
  std::optional<Vec> forced_velocity;

  std::minstd_rand frames{static_cast<unsigned>(testing::UnitTest::GetInstance()->current_test_info()->line())};
  kite_world* world = nullptr;
  kite_player_pose pose{};
  kite_player_id player = 0;
  kite_follower_id follower = 0;
  kite_body body{sizeof body, {}, {}, 0, 0};
  std::deque<kite_body> requests;
  std::vector<kite_event> events;
  double closest = 0;
  double furthest = 0;
};

TEST_F(OwnBody, ABodyThatLagsStillKeepsUpAndComesToRest) {
  for (const auto& [seconds, late] : {std::pair{0.0, 0U}, {0.08, 0U}, {0.15, 0U}, {0.25, 0U}, {0.0, 4U}, {0.1, 2U}}) {
    SCOPED_TRACE(testing::Message() << seconds << " s and " << late << " frames");
    lag = seconds;
    frames_late = late;
    start();
    play(5, 1.5);
    EXPECT_LT(furthest, 3.2);
    play(6, 5.5, 30);
    play(3, 5.5, 30);
    EXPECT_EQ(state(), KITE_STATE_FOLLOW);
    EXPECT_LT(furthest - closest, 0.2);
    play(4, 1.5, 80);
    EXPECT_GT(closest, 0.6);
    play(7, 0);
    expect_rested();
    EXPECT_EQ(count(KITE_EVENT_WARP), 0);
  }
}

TEST_F(OwnBody, ABlockedBodySaysSoAndCatchesUpOnceFree) {
  for (const double seconds : {0.0, 0.15}) {
    lag = seconds;
    start();
    play(4, 1.5);
    forced_velocity = Vec(0);
    play(1.2, 1.5);
    EXPECT_TRUE(gave_reason(KITE_REASON_STUCK));
    EXPECT_EQ(animation().gait, KITE_GAIT_STAND);
    forced_velocity.reset();
    play(4, 1.5);
    EXPECT_EQ(state(), KITE_STATE_FOLLOW);
    EXPECT_LT(gap(), 2.6);
    EXPECT_EQ(count(KITE_EVENT_WARP), 0);
  }
}

TEST_F(OwnBody, ABodyThatStaysBlockedWarps) {
  play(3, 1.5);
  forced_velocity = Vec(0);
  play(5, 1.5);
  EXPECT_EQ(count(KITE_EVENT_WARP), 1);
  EXPECT_LT(gap(), 5);
}

TEST_F(OwnBody, APushedBodyWalksBackButANudgedOneStays) {
  for (const double seconds : {0.0, 0.15}) {
    lag = seconds;
    start();
    play(1, 0);
    forced_velocity = Vec(0, 0.5);
    play(0.2, 0);
    forced_velocity.reset();
    play(3, 0);
    EXPECT_EQ(count(KITE_EVENT_STATE), 0);
    forced_velocity = Vec(-1, 4);
    play(0.3, 0);
    forced_velocity.reset();
    play(8, 0);
    EXPECT_TRUE(gave_reason(KITE_REASON_PUSHED));
    expect_rested();
  }
}

TEST_F(OwnBody, GaitsComeInOrderAndDoNotFlickerAtAThreshold) {
  owns_body = false;
  play(4, 1.5);
  EXPECT_EQ(animation().gait, KITE_GAIT_WALK);
  EXPECT_NEAR(animation().forward_speed, 1.5, 0.1);
  EXPECT_NEAR(animation().leftward_speed, 0, 0.05);
  for (int round = 0; round < 8; ++round) play(0.6, round % 2 == 0 ? 3.2 : 2.9);
  EXPECT_EQ(animation().gait, KITE_GAIT_RUN);
  play(4, 1.5);
  play(7, 0);
  std::vector<int> gaits{KITE_GAIT_STAND};
  for (const kite_event& event : events) {
    if (event.type < KITE_EVENT_START || event.type > KITE_EVENT_GAIT) continue;
    EXPECT_EQ(event.from, gaits.back());
    gaits.push_back(event.to);
  }
  EXPECT_EQ(gaits, (std::vector<int>{KITE_GAIT_STAND, KITE_GAIT_WALK, KITE_GAIT_RUN, KITE_GAIT_WALK, KITE_GAIT_STAND}));
  EXPECT_EQ(count(KITE_EVENT_START), 1);
  EXPECT_EQ(count(KITE_EVENT_STOP), 1);
}

TEST_F(OwnBody, ALargeTurnIsAnnouncedOnceWithItsSide) {
  owns_body = false;
  play(3, 1.5);
  play(3, 1.5, 20);
  play(6, 0);
  EXPECT_EQ(count(KITE_EVENT_TURN), 0);
  pose.facing = 125;  // looks at it, so it turns to its right to face them
  play(0.6, 0);
  EXPECT_LT(animation().turn_rate, -20);
  play(2, 0);
  ASSERT_EQ(count(KITE_EVENT_TURN), 1);
  EXPECT_EQ(events.back().to, KITE_SIDE_RIGHT);
  EXPECT_NEAR(events.back().reason.value, -75, 8);
  EXPECT_EQ(animation().speed, 0);
}

}  // namespace
}  // namespace kite::test
