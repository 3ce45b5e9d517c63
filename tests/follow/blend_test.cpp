// Changing preset in play, and warping behind a camera: both through kite.h, as a game would.
#include <algorithm>
#include <random>

#include "follow/api/boundary.hpp"
#include "lab/run/ground_queries.hpp"
#include "support/scratch.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

Preset shipped(const std::string& name) { return open_preset(name, ignore_warning).preset; }

// The worst of any follower on any tick.
struct Jolts {
  double slot_jump = 0;     // m in a tick, beside the player's own stride
  double acceleration = 0;  // m/s²
  double slowest_look = 1;  // how fast the player seems to go, as a share of the truth
  double fastest_look = 1;
  double closest_pair = 1e9;
  int catch_ups = 0;
  int state_changes = 0;
};

class Game {
 public:
  explicit Game(const Preset& preset, int size = 1, const Level& level = {}) : navigator(level) {
    kite_world_create(&world);
    const kite_ground ground = ground_queries(&navigator);
    if (!level.is_open_ground()) kite_world_set_ground(world, &ground);
    pose.size = sizeof pose;
    kite_player_add(world, &pose, &player);
    followers.resize(static_cast<std::size_t>(size));
    for (kite_follower_id& id : followers) kite_follower_add(world, player, preset.to_library().get(), &id);
  }
  ~Game() { kite_world_destroy(world); }
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void blend(const Preset& preset, double seconds) {
    for (const kite_follower_id id : followers)
      ASSERT_EQ(kite_follower_blend_preset(world, id, preset.to_library().get(), seconds), KITE_OK);
  }

  Jolts go(double speed, double seconds) {
    Jolts jolts;
    for (long tick = std::lround(seconds / kTick); tick > 0; --tick) {
      pose.position.x += speed * kTick;
      kite_player_set_pose(world, player, &pose);
      navigator.begin_tick();
      kite_world_step(world, kTick);
      measure(speed, jolts);
    }
    return jolts;
  }

  kite_explanation why(std::size_t seat = 0) const {
    kite_explanation why{};
    why.size = sizeof why;
    kite_follower_explain(world, followers[seat], &why);
    return why;
  }
  kite_body body(std::size_t seat = 0) const {
    kite_body body{};
    body.size = sizeof body;
    kite_follower_get_body(world, followers[seat], &body);
    return body;
  }
  Vec offset(std::size_t seat = 0) const { return to_vec(body(seat).position) - to_vec(pose.position); }
  std::string saved() const {
    std::size_t length = 0;
    kite_world_save(world, nullptr, 0, &length);
    std::string bytes(length, '\0');
    kite_world_save(world, bytes.data(), length, &length);
    return bytes;
  }

  Navigator navigator;
  kite_world* world = nullptr;
  kite_player_pose pose{};
  kite_player_id player = 0;
  std::vector<kite_follower_id> followers;

 private:
  void measure(double speed, Jolts& jolts) {
    for (std::size_t seat = 0; seat < followers.size(); ++seat) {
      const kite_explanation now = why(seat);
      if (seat == before_.size()) before_.emplace_back(now, body(seat));
      const auto [was, old_body] = std::exchange(before_[seat], {now, body(seat)});
      jolts.slot_jump =
          std::max(jolts.slot_jump, glm::length(to_vec(now.slot) - to_vec(was.slot) - Vec(speed * kTick, 0)));
      jolts.acceleration =
          std::max(jolts.acceleration, glm::length(to_vec(body(seat).velocity) - to_vec(old_body.velocity)) / kTick);
      const double look = speed == 0 ? 1 : (now.seen_position.x - was.seen_position.x) / (speed * kTick);
      jolts.slowest_look = std::min(jolts.slowest_look, look);
      jolts.fastest_look = std::max(jolts.fastest_look, look);
      jolts.state_changes += now.state != was.state ? 1 : 0;
      jolts.catch_ups += now.state != was.state && now.state == KITE_STATE_CATCH_UP ? 1 : 0;
      for (std::size_t other = 0; other < seat; ++other)
        jolts.closest_pair = std::min(jolts.closest_pair, glm::length(offset(seat) - offset(other)));
    }
  }

  std::vector<std::pair<kite_explanation, kite_body>> before_;
};

Jolts switch_preset(const char* from, const char* to, double speed, double seconds, int size = 1) {
  Game game(shipped(from), size);
  game.go(speed, 12);
  game.blend(shipped(to), seconds);
  return game.go(speed, 10);
}

// m/s², braking included.
double walking_effort(const char* one, const char* other) {
  return 1.25 * std::max(shipped(one).get("motion.walk_accel"), shipped(other).get("motion.walk_accel"));
}

constexpr std::array kContexts{"town", "sneak", "combat"};

TEST(Blend, JoltsFarLessThanSwitchingAtOnceBetweenEveryContextAtEveryPace) {
  for (const char* from : kContexts) {
    for (const char* to : kContexts) {
      if (std::string_view(from) == to) continue;
      for (const double speed : {0.0, kWalk, kRun}) {
        SCOPED_TRACE(testing::Message() << from << " to " << to << " at " << speed);
        const Jolts sudden = switch_preset(from, to, speed, 0);
        const Jolts blended = switch_preset(from, to, speed, 1.5);
        EXPECT_GT(sudden.slot_jump, 1);
        EXPECT_LT(blended.slot_jump, 0.06);
        EXPECT_LT(blended.acceleration, speed == kRun ? 0.75 * sudden.acceleration : walking_effort(from, to));
        EXPECT_EQ(blended.catch_ups, 0);
      }
    }
  }
}

TEST(Blend, AShrinkingMaxWaitsForTheFollowerButStillGuardsTheGap) {
  EXPECT_EQ(switch_preset("reluctant-escort", "sneak", kRun, 0).catch_ups, 1);
  for (const double seconds : {0.01, 0.5, 3.0})
    EXPECT_EQ(switch_preset("reluctant-escort", "sneak", kRun, seconds).catch_ups, 0) << seconds;

  Game game(shipped("reluctant-escort"));
  game.go(kRun, 12);
  game.blend(shipped("sneak"), 0.5);
  game.go(kRun, 0.6);
  EXPECT_EQ(game.go(12, 1).catch_ups, 1) << "the player really got away";
}

TEST(Blend, WhatItSeesNeverJumpsOrRunsBackward) {
  EXPECT_LT(switch_preset("sneak", "reluctant-escort", kWalk, 0).slowest_look, -40);
  for (const auto& [from, to] : {std::pair{"sneak", "reluctant-escort"}, {"reluctant-escort", "naive"}}) {
    const Jolts jolts = switch_preset(from, to, kWalk, 0.2);
    EXPECT_GT(jolts.slowest_look, 0.49);
    EXPECT_LT(jolts.fastest_look, 1.51);
  }
}

TEST(Blend, TheArticlesAlternativesAreEasedInAndOutToo) {
  for (const char* other : {"naive", "conga-line"}) {
    for (const auto& [from, to] : {std::pair{"default", other}, {other, "default"}}) {
      SCOPED_TRACE(testing::Message() << from << " to " << to);
      EXPECT_GT(switch_preset(from, to, kRun, 0).slot_jump, 1);
      EXPECT_LT(switch_preset(from, to, kRun, 1.5).slot_jump, 0.07);
    }
  }
}

TEST(Blend, AtRestItIsOneStrollHoweverSlow) {
  for (const double seconds : {0.3, 2.0, 8.0}) {
    const Jolts jolts = switch_preset("sneak", "combat", 0, seconds);
    EXPECT_EQ(jolts.state_changes, 4) << "React, Follow, Settle and Idle, in " << seconds;
    EXPECT_LT(jolts.acceleration, walking_effort("sneak", "combat"));
  }

  EXPECT_EQ(switch_preset("town", "town", 0, 1).state_changes, 0);
}

TEST(Blend, ASwitchInMidBlendCarriesOnAndEndsOnTheTargetsBits) {
  Game game(shipped("town"), 3);
  Game direct(shipped("sneak"), 3);
  game.go(kWalk, 6);
  game.blend(shipped("combat"), 1.5);
  game.go(kWalk, 0.7);
  game.blend(shipped("sneak"), 1.5);
  EXPECT_LT(game.go(kWalk, 6).slot_jump, 0.06);
  game.go(0, 12);
  direct.go(0, 1);
  for (std::size_t seat = 0; seat < 3; ++seat) {
    for (const auto field : {&kite_explanation::min_distance, &kite_explanation::max_distance,
                             &kite_explanation::reaction_delay, &kite_explanation::slot_angle}) {
      EXPECT_EQ(game.why(seat).*field, direct.why(seat).*field);
    }
  }
}

TEST(Blend, APartyKeepsApart) {
  for (const double speed : {0.0, kWalk, kRun}) {
    for (const auto& [from, to] : {std::pair{"combat", "sneak"}, {"sneak", "town"}, {"town", "combat"}}) {
      SCOPED_TRACE(testing::Message() << from << " to " << to << " at " << speed);
      const Jolts jolts = switch_preset(from, to, speed, 1.5, 6);
      EXPECT_GE(jolts.closest_pair, 0.55);
      EXPECT_EQ(jolts.catch_ups, 0);
      EXPECT_LT(jolts.slot_jump, 0.1);
    }
  }
}

TEST(Blend, AmongWallsItWalksAsFarAsThereIsRoom) {
  for (const double wall : {6.0, 1.6}) {
    for (const int size : {1, 3}) {
      SCOPED_TRACE(testing::Message() << size << " followers, walls at " << wall);
      Game game(shipped("sneak"), size, level_of({box(-20, wall, 40, wall + 1), box(-20, -wall - 1, 40, -wall)}));
      game.go(0, 1);
      game.blend(shipped("combat"), 2);
      for (int tick = 0; tick < 600; ++tick) {
        const Jolts jolts = game.go(0, kTick);
        ASSERT_LT(std::abs(game.offset().y), wall - 0.29);
        ASSERT_EQ(jolts.catch_ups, 0);
        ASSERT_GE(jolts.closest_pair, 0.55);
        ASSERT_TRUE(wall < 3 || jolts.slot_jump < 0.06) << jolts.slot_jump << " m on tick " << tick;
      }
      EXPECT_EQ(game.why().state, KITE_STATE_IDLE);
      EXPECT_NEAR(glm::length(game.offset()), 2.8, wall > 3 ? 0.1 : 0.7);
      game.go(kWalk, 4);
      game.blend(shipped("sneak"), 1);
      EXPECT_EQ(game.go(kWalk, 6).catch_ups, 0);
    }
  }
}

TEST(Blend, AnyRunOfBlendsEndsAtRestWithTheLastPresetsValues) {
  const std::vector<std::string> names = json_names_in(shipped_presets());
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto any_preset = [&] { return shipped(names[random() % names.size()]); };
    Game game(any_preset(), 1, seed % 2 == 0 ? Level() : level_of({box(-200, 4, 200, 5)}));
    Preset last;
    for (int leg = 0; leg < 6; ++leg) {
      last = any_preset();
      game.blend(last, 0.25 * static_cast<double>(random() % 12));
      const double speed = std::array{0.0, 0.0, kWalk, -kWalk, kRun}[random() % 5];
      game.go(speed, 0.2 * static_cast<double>(1 + random() % 10));
    }
    game.go(0, 20);
    const Game direct(last);
    EXPECT_EQ(game.why().state, KITE_STATE_IDLE);
    EXPECT_EQ(game.why().max_distance, direct.why().max_distance);
    EXPECT_EQ(game.why().reaction_delay, direct.why().reaction_delay);
    // On the trail nobody walks backward, so one that is already nearer than its slot stays there.
    const double miss = last.get("style.route") == 0
                            ? glm::length(to_vec(game.body().position) - to_vec(game.why().slot))
                            : glm::length(game.offset()) - last.get("distance.min");
    EXPECT_LT(miss, std::max(0.4, 2 * last.get("fan.tolerance")));  // F1's leeway
  }
}

TEST(Blend, SurvivesSavingAndKeepsEachTargetOnce) {
  Game game(shipped("town"), 4);
  game.go(kRun, 3);
  const follow::PresetPool& pool = game.world->state.presets;
  EXPECT_EQ(pool.size(), 1U);
  game.blend(shipped("combat"), 2);
  game.go(kRun, 0.5);
  const std::string bytes = game.saved();
  EXPECT_LE(pool.size(), 6U);  // where they began, where they are going, and one each on the way

  Game restored(Preset(), 4);
  ASSERT_EQ(kite_world_restore(restored.world, bytes.data(), bytes.size()), KITE_OK);
  restored.pose = game.pose;
  game.go(kRun, 3);
  restored.go(kRun, 3);
  for (std::size_t seat = 0; seat < 4; ++seat) EXPECT_EQ(restored.offset(seat), game.offset(seat));

  // A blend that is cut short gives its place back, whatever ends it.
  Preset preset;
  for (int round = 0; round < 20; ++round) {
    preset.set({{"fan.rest_angle", 40.0 + round}});
    game.blend(preset, 5);
    kite_follower_remove(game.world, game.followers[0]);
    kite_follower_add(game.world, game.player, nullptr, game.followers.data());
    game.blend(preset, 0);
  }
  EXPECT_LE(pool.size(), 8U);
}

TEST(W8, ReappearsOutOfTheCamerasViewWhereverThePlayerFaces) {
  const Level room = level_of({box(90, 8, 110, 9)});
  for (const char* name : {"default", "dog", "conga-line"}) {
    for (const double camera : {0.0, 100.0, 180.0, -70.0}) {
      for (const Level& level : {Level(), room}) {
        SCOPED_TRACE(testing::Message() << name << ", camera " << camera << ", walls " << level.walls.size());
        Game game(shipped(name), 3, level);
        game.pose = {
            sizeof game.pose, KITE_POSE_TELEPORTED | KITE_POSE_HAS_CAMERA, {100, 0}, 0, camera, {}, 0, {}, 0, {}, {}};
        game.go(0, kTick);
        for (std::size_t seat = 0; seat < 3; ++seat) EXPECT_LT(glm::dot(game.offset(seat), direction(camera)), -1.4);
        game.pose.flags = KITE_POSE_HAS_CAMERA;
        const Jolts jolts = game.go(0, 15);
        EXPECT_EQ(jolts.catch_ups, 0);
        EXPECT_EQ(game.why().state, KITE_STATE_IDLE);
        EXPECT_NEAR(glm::length(game.offset()), game.why().min_distance, 0.4);
      }
    }
  }
}

TEST(W8, APoseThatEndsBeforeTheCameraIsStillTaken) {
  Game game({});
  game.pose.size = offsetof(kite_player_pose, camera_facing);
  game.pose.camera_facing = NAN;
  EXPECT_EQ(kite_player_set_pose(game.world, game.player, &game.pose), KITE_OK);
  game.pose.flags = KITE_POSE_HAS_CAMERA;
  EXPECT_EQ(kite_player_set_pose(game.world, game.player, &game.pose), KITE_ERROR_STRUCT_SIZE);
}

}  // namespace
}  // namespace kite::test
