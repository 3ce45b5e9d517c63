// Detours, teleports, no route, stalls and edits: cases W6, W8 and W9.
#include <random>

#include "lab/run/ground_queries.hpp"
#include "lab/run/replay.hpp"
#include "support/other_ground.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

TEST(W6, FindsTheWayRoundAGapThatThePlayerJumped) {
  for (const int size : {1, 4}) {
    for (const bool dashes : {true, false}) {
      SCOPED_TRACE(testing::Message() << size << " followers, dashing " << dashes);
      Play play = Play().in(level_of({}, {box(6, -10, 8, 10)})).move(kWalk, 3.5);
      const Take take = (dashes ? play.stand(1).with(&ScriptStep::dash, 4) : play.move(kRun, 0.7)).stand(14).take(size);
      expect_sound(take);
      for (int follower = 0; follower < size; ++follower) {
        EXPECT_LT(
            result_of(take, follower).first([](const Moment& now) { return now.position().x > 8 && now.gap() < 5; }),
            12);
      }
    }
  }
}

TEST(W6, RunsALongWayRoundThoughThePlayerIsNearAsTheCrowFlies) {
  for (const double length : {8.0, 11.0}) {
    const Level level = level_of({}, {box(6, -length, 7, length)});
    const Result run = Play().in(level).move(kWalk, 3.5).move(kRun, 0.4).stand(14).run();
    const double at_the_end = run.first([&](const Moment& now) { return std::abs(now.position().y) > length - 3; });
    const double under_way = run.first([](const Moment& now) { return now.speed() > 3; }, 3.5);
    ASSERT_LT(under_way, at_the_end) << length;
    EXPECT_LT(std::abs(run.at(under_way).position().y), 3) << length;
    EXPECT_GT(run.range(&Moment::speed, under_way, at_the_end).low, 3) << length;
  }
}

TEST(W8, ReappearsOnConnectedGroundOutOfTheViewAhead) {
  const Level corridor = level_of({box(90, 0.6, 120, 0.8), box(90, -0.8, 120, -0.6)});
  for (const int size : {1, 4}) {
    const Take take = Play().in(corridor).move(kWalk, 2).stand(8).with(&ScriptStep::teleport, 100).take(size);
    expect_sound(take, size);
    for (int follower = 0; follower < size; ++follower) {
      const Result run = result_of(take, follower);
      const Moment& warped = run.at(run.entered(KITE_STATE_RECOVER));
      EXPECT_LT(std::abs(warped.position().y), 0.6);
      EXPECT_LT(warped.ahead(), 0);
      EXPECT_LT(run.range(&Moment::gap).high, 6);
    }
  }
}

TEST(W9, WaitsAtTheNearestPointAndSaysWhyThenFollowsAgain) {
  const Level island = level_of({}, {box(6, -6, 8, 6), box(16, -6, 18, 6), box(8, 4, 16, 6), box(8, -6, 16, -4)});
  for (const int size : {1, 4}) {
    SCOPED_TRACE(size);
    const Take take = Play()
                          .in(island)
                          .move(kWalk, 2)
                          .stand(14)
                          .with(&ScriptStep::dash, 7)
                          .stand(10)
                          .toward(140)
                          .stand(0.1)
                          .with(&ScriptStep::dash, 12)
                          .stand(10)
                          .take(size);
    expect_sound(take);
    for (int follower = 0; follower < size; ++follower) {
      const Result run = result_of(take, follower);
      EXPECT_EQ(run.at(15).state(), KITE_STATE_RECOVER);
      EXPECT_EQ(run.at(15).follower.why.reason.code, KITE_REASON_NO_ROUTE);
      EXPECT_EQ(run.range(&Moment::speed, 11, 26).high, 0);
      EXPECT_LT(run.at(15).gap(), size == 1 ? 5.2 : 8);
    }
  }
}

TEST(W9, WaitsWhenATrackWalksThroughAWallOrIntoAPit) {
  const Level sealed =
      level_of({box(6, -4, 6.2, 4), box(14, -4, 14.2, 4), box(6, 4, 14.2, 4.2), box(6, -4.2, 14.2, -4)});
  for (const Level& level : {sealed, level_of({}, {box(6, -9, 24, 9)})}) {
    for (const int size : {1, 4}) {
      for (const double depth : {9.0, 13.0}) {
        SCOPED_TRACE(testing::Message() << level.walls.size() << " walls, " << size << " followers, to " << depth);
        const Take take = run_track(Play().move(kWalk, depth / kWalk).stand(20).track(), 60, {}, size, level);
        for (int follower = 0; follower < size; ++follower) {
          const Result run = result_of(take, follower);
          EXPECT_EQ(run.last().follower.why.reason.code, KITE_REASON_NO_ROUTE);
          EXPECT_EQ(run.walked(18), 0);
          const double nearest = level.walls.empty() ? depth - 5.7 : std::min(depth - 5.7, 14.5 - depth);
          EXPECT_LT(run.last().gap(), nearest + 0.7 + 0.85 * (size - 1));
          EXPECT_LE(run.count(KITE_EVENT_STATE), 5) << run.states();
        }
      }
    }
  }
}

TEST(W9, DoesNotWarpOverAndOverAtAPlayerFarOutOverAPit) {
  const Result run =
      result_of(run_track(Play().move(kRun, 10).stand(5).track(), 60, {}, 1, level_of({}, {box(6, -90, 190, 90)})));
  EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
  EXPECT_EQ(run.last().follower.why.reason.code, KITE_REASON_NO_ROUTE);
  EXPECT_EQ(run.walked(10), 0);
}

// A game with a body of its own, which counts Kite's requests.
class Host : public testing::Test {
 protected:
  void start(const Level& level) {
    navigator = std::make_unique<Navigator>(level);
    answers = other_ground != nullptr ? other_ground(level, {0, 0}, {15, 0}, 0.3) : ground_queries(navigator.get());
    kite_ground ground = answers;
    ground.route = [](void* user, kite_follower_id id, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* corners,
                      int32_t capacity, int32_t* count, double* length) {
      ++requests;
      return answers.route(user, id, from, to, radius, corners, capacity, count, length);
    };
    requests = 0;
    kite_world_create(&world);
    ASSERT_EQ(kite_world_set_ground(world, &ground), KITE_OK);
    kite_player_add(world, &pose, &player);
    kite_follower_add(world, player, nullptr, &follower);
  }
  ~Host() override { kite_world_destroy(world); }

  kite_explanation step() {
    navigator->begin_tick();
    kite_player_set_pose(world, player, &pose);
    kite_world_step(world, kTick);
    kite_explanation why{};
    why.size = sizeof why;
    kite_follower_explain(world, follower, &why);
    return why;
  }

  static inline kite_ground answers{};
  static inline int requests = 0;
  std::unique_ptr<Navigator> navigator;
  kite_world* world = nullptr;
  kite_player_pose pose{sizeof pose, 0, {0, 0}, 0, 0, {}, 0, {}, 0, {}, {}};
  kite_player_id player = 0;
  kite_follower_id follower = 0;
};

TEST_F(Host, W9DoesNotSearchWhileItWaits) {
  start(level_of({box(6, -6, 7, 6), box(16, -6, 17, 6), box(7, 5, 16, 6), box(7, -6, 16, -5)}));
  pose.position.x = 10;
  for (int tick = 0; tick < 1200; ++tick) step();
  EXPECT_EQ(step().way, KITE_WAY_NONE);
  EXPECT_LE(requests, 3);
}

TEST_F(Host, W7NoticesWithinASecondThatItsBodyIsHeld) {
  start(level_of({box(-50, 9, 50, 10)}));
  kite_body held{};
  held.size = sizeof held;
  int recovering = 0;
  for (int tick = 0; tick < 600; ++tick) {
    pose.position.x += kWalk * kTick;
    const kite_explanation why = step();
    if (tick == 200) kite_follower_get_body(world, follower, &held);
    held.velocity = {0, 0};
    if (tick >= 200 && tick < 300) kite_follower_set_body(world, follower, &held);
    if (recovering == 0 && why.reason.code == KITE_REASON_STUCK) recovering = tick;
  }
  EXPECT_GT(recovering, 200);
  EXPECT_LE(recovering, 260);
  EXPECT_EQ(step().state, KITE_STATE_FOLLOW);
}

TEST(AnyPreset, NeverOverlapsAWallAndComesToRestInEveryShippedLevel) {
  const Path shipped = shipped_presets();
  unsigned seed = 0;
  for (const std::string& name : json_names_in(shipped)) {
    for (const char* place : {"tavern", "dungeon", "town", "bridge"}) {
      std::mt19937 random(++seed);
      const Level level = open_level(place, {}, {}).level;
      const Preset preset = open_preset(name, {}, shipped).preset;
      Play play = Play().in(level).from(level.spawn).preset(preset).set("idle.restlessness", 0);
      for (int leg = 0; leg < 8; ++leg)
        play.move(random() % 3 == 0 ? kRun : kWalk, 2).toward(static_cast<double>(random() % 200) - 100);
      const Take take = play.stand(20).take(1 + static_cast<int>(seed % 3), seed % 4 == 0 ? 10 : 60);

      SCOPED_TRACE(name + " in " + place);
      const Navigator navigator(level);
      const double radius = preset.get("distance.body_radius") - 1e-3;
      for (std::size_t tick = 0; tick < take.size(); ++tick) {
        for (const FollowerFrame& follower : take.frame(tick).followers) {
          ASSERT_TRUE(navigator.nearest_free(follower.position(), radius, 0, Blockers::kAll)) << "tick " << tick;
        }
      }
      for (const FollowerFrame& follower : take.frame(take.last_tick()).followers) {
        EXPECT_EQ(follower.velocity(), Vec(0)) << kite_state_name(follower.why.state);
        EXPECT_TRUE(follower.why.state == KITE_STATE_IDLE || follower.why.way == KITE_WAY_NONE)
            << kite_state_name(follower.why.state);
      }
    }
  }
}

TEST(LevelEdit, TakesEffectAtOnceAndIsPartOfTheTake) {
  Runner runner = start_run({}, 0, 60, {}, {}, 2);
  const auto level = std::make_shared<Level>(level_of({box(-1, 1, 1, 2)}));
  for (int tick = 0; tick < 60; ++tick) {
    if (tick == 30) runner.command(SetLevel{level});
    runner.step({});
  }
  EXPECT_TRUE(Navigator(*level).nearest_free(runner.take().frame(30).followers[0].position(), 0.3, 0, Blockers::kAll));
  EXPECT_FALSE(first_difference(runner.take(), simulate_again(runner.take())));
}

}  // namespace
}  // namespace kite::test
