// kite.h as a game uses it, and misuses it.
#include <gtest/gtest.h>
#include <cfenv>

#include <array>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "kite/kite.h"
#include "support/scratch.hpp"

namespace {

class Api : public testing::Test {
 protected:
  Api() {
    pose.size = sizeof pose;
    kite_world_create(&world);
    kite_preset_create(&preset);
    kite_player_add(world, &pose, &player);
    kite_follower_add(world, player, nullptr, &follower);
  }
  ~Api() override {
    kite_world_destroy(world);
    kite_preset_destroy(preset);
  }

  void walk(int steps, double speed, double dt = 1.0 / 60) {
    for (int step = 0; step < steps; ++step) {
      pose.position.x += speed * dt;
      ASSERT_EQ(kite_player_set_pose(world, player, &pose), KITE_OK);
      ASSERT_EQ(kite_world_step(world, dt), KITE_OK);
    }
  }
  kite_body body() const {
    kite_body result{};
    result.size = sizeof result;
    EXPECT_EQ(kite_follower_get_body(world, follower, &result), KITE_OK);
    return result;
  }
  std::string saved() const {
    std::size_t length = 0;
    kite_world_save(world, nullptr, 0, &length);
    std::string bytes(length, '\0');
    EXPECT_EQ(kite_world_save(world, bytes.data(), bytes.size(), &length), KITE_OK);
    return bytes;
  }
  kite_status load(const std::string& json) { return kite_preset_load_json(preset, json.data(), json.size(), 0); }
  double value(const char* key) const {
    double result = -1;
    kite_preset_get(preset, key, &result);
    return result;
  }

  kite_world* world = nullptr;
  kite_preset* preset = nullptr;
  kite_player_pose pose{};
  kite_player_id player = 0;
  kite_follower_id follower = 0;
};

TEST_F(Api, BadArgumentsReturnAStatusAndChangeNothing) {
  walk(90, 1.5);
  const std::string before = saved();
  for (const double bad : {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity(), -1e300}) {
    EXPECT_EQ(kite_world_step(world, bad), KITE_ERROR_VALUE);
    EXPECT_EQ(kite_follower_blend_preset(world, follower, preset, bad), KITE_ERROR_VALUE);
    EXPECT_EQ(kite_preset_set(preset, "distance.min", bad), KITE_ERROR_VALUE);
    for (const kite_player_pose& wrong : {kite_player_pose{sizeof pose, 1, {bad, 0}, 0, 0, {}, 0, {}, 0, {}, {}},
                                          {sizeof pose, 1, {0, 0}, bad, 0, {}, 0, {}, 0, {}, {}},
                                          {sizeof pose, KITE_POSE_HAS_CAMERA, {0, 0}, 0, bad, {}, 0, {}, 0, {}, {}}}) {
      EXPECT_EQ(kite_player_set_pose(world, player, &wrong), KITE_ERROR_VALUE);
      EXPECT_EQ(kite_player_add(world, &wrong, &player), KITE_ERROR_VALUE);
    }
    const kite_body wrong{sizeof wrong, {0, 0}, {0, bad}, 0, 0};
    EXPECT_EQ(kite_follower_set_body(world, follower, &wrong), KITE_ERROR_VALUE);
  }
  EXPECT_EQ(kite_world_step(world, -0.01), KITE_ERROR_VALUE);
  EXPECT_EQ(kite_world_step(world, 0), KITE_OK);
  kite_body unsized{};
  EXPECT_EQ(kite_follower_get_body(world, follower, &unsized), KITE_ERROR_STRUCT_SIZE);
  kite_preset_set(preset, "distance.min", 6);
  EXPECT_EQ(kite_follower_set_preset(world, follower, preset), KITE_ERROR_VALUE);
  EXPECT_EQ(kite_follower_add(world, player, preset, &follower), KITE_ERROR_VALUE);
  EXPECT_EQ(saved(), before);
}

TEST_F(Api, NullPointersAreRefused) {
  std::size_t count = 0;
  for (const kite_status status : {kite_world_create(nullptr),
                                   kite_world_step(nullptr, 0.1),
                                   kite_world_events(world, nullptr, &count),
                                   kite_world_save(world, nullptr, 0, nullptr),
                                   kite_world_restore(world, nullptr, 9),
                                   kite_player_add(world, nullptr, &player),
                                   kite_player_remove(nullptr, player),
                                   kite_player_set_pose(world, player, nullptr),
                                   kite_follower_add(world, player, nullptr, nullptr),
                                   kite_follower_remove(nullptr, follower),
                                   kite_follower_set_preset(world, follower, nullptr),
                                   kite_follower_blend_preset(world, follower, nullptr, 1),
                                   kite_preset_slot_at(preset, 0, nullptr, nullptr),
                                   kite_follower_set_body(world, follower, nullptr),
                                   kite_follower_get_body(world, follower, nullptr),
                                   kite_follower_explain(world, follower, nullptr),
                                   kite_preset_create(nullptr),
                                   kite_preset_load_json(preset, nullptr, 0, 0),
                                   kite_preset_set(preset, nullptr, 1),
                                   kite_preset_get(preset, "distance.min", nullptr),
                                   kite_preset_check(nullptr),
                                   kite_param_describe(0, nullptr),
                                   kite_reason_text(nullptr, nullptr, 0)}) {
    EXPECT_EQ(status, KITE_ERROR_NULL);
  }
  kite_world_destroy(nullptr);
  kite_preset_destroy(nullptr);
}

TEST_F(Api, IdsGoStaleEvenWhenTheirPlaceIsReused) {
  const kite_follower_id old = follower;
  ASSERT_EQ(kite_follower_remove(world, old), KITE_OK);
  ASSERT_EQ(kite_follower_add(world, player, nullptr, &follower), KITE_OK);
  EXPECT_EQ(kite_follower_remove(world, old), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_follower_remove(world, player), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_follower_remove(world, 0), KITE_ERROR_STALE_ID);
  ASSERT_EQ(kite_player_remove(world, player), KITE_OK);
  EXPECT_EQ(kite_follower_remove(world, follower), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_player_set_pose(world, player, &pose), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_world_step(world, 0.1), KITE_OK);
}

TEST_F(Api, APlayerHasSixteenFollowersAtMost) {
  for (int count = 1; count < KITE_MAX_FOLLOWERS; ++count)
    ASSERT_EQ(kite_follower_add(world, player, nullptr, &follower), KITE_OK);
  EXPECT_EQ(kite_follower_add(world, player, nullptr, &follower), KITE_ERROR_LIMIT);
}

TEST_F(Api, RestoringAndSteppingAgainGivesTheSameBits) {
  walk(100, 5.5);
  std::string bytes = saved();
  const kite_player_pose pose_then = pose;
  const auto play_on = [&] {
    walk(50, 5.5);
    walk(40, -3);
    return std::array{body().position.x, body().position.y, body().facing};
  };
  const auto first = play_on();
  kite_world_destroy(world);
  kite_world_create(&world);
  ASSERT_EQ(kite_world_restore(world, bytes.data(), bytes.size()), KITE_OK);
  pose = pose_then;
  EXPECT_EQ(play_on(), first);

  EXPECT_EQ(kite_world_restore(world, bytes.data(), bytes.size() - 1), KITE_ERROR_FORMAT);
  bytes[bytes.size() / 2] ^= 1;
  EXPECT_EQ(kite_world_restore(world, bytes.data(), bytes.size()), KITE_ERROR_FORMAT);
  EXPECT_EQ(body().position.x, first[0]);
}

// Each step goes through a save into a new world, so any field that saves leave out shows.
TEST_F(Api, ASaveHoldsEverythingAtEveryMoment) {
  kite_world* twin = nullptr;
  kite_world_create(&twin);
  kite_follower_id second = 0;
  kite_follower_add(world, player, nullptr, &second);
  kite_preset_set(preset, "distance.min", 2.5);
  for (int tick = 0; tick < 700; ++tick) {
    if (tick == 90) kite_follower_blend_preset(world, second, preset, 1);
    if (tick == 300) kite_follower_remove(world, follower);
    const std::string before = saved();
    ASSERT_EQ(kite_world_restore(twin, before.data(), before.size()), KITE_OK);
    walk(1, tick < 150 ? 5.5 : (tick < 280 ? -1.5 : 0));
    const std::string after = saved();
    std::swap(world, twin);
    walk(1, 0);
    ASSERT_EQ(saved(), after) << tick;
    std::swap(world, twin);
  }
  kite_world_destroy(twin);
}

TEST_F(Api, ASaveGameFromTheFirstReleaseStillPlays) {
  const std::string bytes =
      kite::lab::read_file(kite::test::source_folder() / "tests" / "samples" / "world-v1.bin", 1U << 20U);
  ASSERT_EQ(kite_world_restore(world, bytes.data(), bytes.size()), KITE_OK);
  EXPECT_NEAR(body().velocity.x, 1.5, 0.2);
  pose.position.x = 6;
  walk(120, 1.5);
  EXPECT_NEAR(std::hypot(pose.position.x - body().position.x, body().position.y), 2, 0.2);
}

TEST_F(Api, EveryWarpIsReportedWhenACrowdTeleports) {
  std::vector<kite_player_id> players(400);
  const auto pose_of = [&](const kite_player_id& id) {
    kite_player_pose own = pose;
    own.position.y = 20.0 * static_cast<double>(&id - players.data());
    return own;
  };
  for (kite_player_id& id : players) {
    const kite_player_pose start = pose_of(id);
    kite_player_add(world, &start, &id);
    for (int seat = 0; seat < 4; ++seat) kite_follower_add(world, id, nullptr, &follower);
  }
  for (int tick = 0; tick <= 60; ++tick) {
    pose.position.x += tick < 60 ? 0.05 : 500;
    pose.flags = tick < 60 ? 0 : std::uint32_t{KITE_POSE_TELEPORTED};
    for (const kite_player_id& id : players) {
      const kite_player_pose own = pose_of(id);
      kite_player_set_pose(world, id, &own);
    }
    kite_world_step(world, 1.0 / 60);
  }
  const kite_event* events = nullptr;
  std::size_t count = 0;
  kite_world_events(world, &events, &count);
  EXPECT_EQ(std::count_if(events, events + count, [](const kite_event& one) { return one.type == KITE_EVENT_WARP; }),
            1600);
}

TEST_F(Api, F12AHitchDoesNotUpsetIt) {
  for (const double speed : {1.5, 5.5}) {
    walk(600, speed);
    const double lag = pose.position.x - body().position.x;
    walk(1, speed, 0.25);
    for (int step = 0; step < 120; ++step) {
      ASSERT_NEAR(pose.position.x - body().position.x, lag, 0.02);
      ASSERT_NEAR(body().velocity.x, speed, 0.02);
      walk(1, speed);
    }
  }
}

TEST_F(Api, ABodyMovedByTheGameIsFollowedFromThere) {
  const kite_body pushed{sizeof pushed, {-12, 0}, {0, 0}, 0, 0};
  ASSERT_EQ(kite_follower_set_body(world, follower, &pushed), KITE_OK);
  walk(1, 0);
  const kite_event* events = nullptr;
  std::size_t count = 0;
  ASSERT_EQ(kite_world_events(world, &events, &count), KITE_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(events->to, KITE_STATE_CATCH_UP);
  EXPECT_EQ(events->follower, follower);
  EXPECT_NEAR(body().position.x, -12, 0.01);
}

TEST_F(Api, LoadsPresetsItselfAndSaysWhatIsWrong) {
  EXPECT_EQ(load("\xEF\xBB\xBF// mine\n{\"timing\": {\"reaction_delay\": 0.3,}, \"fan\": {\"rest_angel\": 3}}"),
            KITE_OK);
  EXPECT_STREQ(kite_preset_message(preset), "unknown key \"fan.rest_angel\"; the nearest is \"fan.rest_angle\"");
  kite_preset_set(preset, "distance.mxa", 1);
  EXPECT_STREQ(kite_preset_message(preset), "unknown key \"distance.mxa\"; the nearest is \"distance.max\"");
  EXPECT_EQ(load(R"({"timing": {"reaction_delay": 1}, "distance": {"min": -1}})"), KITE_ERROR_VALUE);
  EXPECT_STREQ(kite_preset_message(preset), "distance.min is -1; it should be a number from 0.1 to 50 (m)");
  EXPECT_EQ(load(R"({"version": 2})"), KITE_ERROR_VERSION);
  EXPECT_EQ(load(R"({"extends": "dog"})"), KITE_ERROR_FORMAT);
  EXPECT_EQ(load(std::string(2000000, ' ')), KITE_ERROR_LIMIT);
  EXPECT_EQ(kite_preset_set(preset, "tau", 1), KITE_ERROR_UNKNOWN_KEY);
  EXPECT_EQ(value("timing.reaction_delay"), 0.3);
}

TEST_F(Api, PassesItsOwnCheck) {
  const auto difference = static_cast<std::uint32_t>(kite_self_check());
  EXPECT_EQ(difference, 0U) << "if behaviour was meant to change, XOR kSceneBits with this";
}

TEST_F(Api, ItsOwnCheckNoticesAnotherRoundingMode) {
  std::fesetround(FE_UPWARD);
  const int32_t result = kite_self_check();
  std::fesetround(FE_TONEAREST);
  EXPECT_NE(result, 0);
}

TEST_F(Api, EveryReasonHasWordsThatFit) {
  for (int32_t code = 0; code <= KITE_REASON_TURN_BEGUN; ++code) {
    const kite_reason reason{code, -123456789.125, 1e300};
    std::array<char, 128> text{};
    ASSERT_EQ(kite_reason_text(&reason, text.data(), text.size()), KITE_OK);
    EXPECT_STRNE(text.data(), "unknown");
    EXPECT_EQ(kite_reason_text(&reason, text.data(), 3), KITE_ERROR_LIMIT);
  }
}

}  // namespace
