// Structs of every length, as games built against earlier and later headers pass them.
// tests/integration/first_release_host.c does the same with release 0.1's own header.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "kite/kite.h"

namespace {

class StructSize : public testing::Test {
 protected:
  static constexpr std::size_t kLater = 24;  // bytes that a later header might add

  StructSize() {
    kite_player_pose pose{};
    pose.size = sizeof pose;
    kite_world_create(&world);
    kite_player_add(world, &pose, &player);
    kite_follower_add(world, player, nullptr, &follower);
  }
  ~StructSize() override { kite_world_destroy(world); }

  // `call` takes a T*. Sizes from `least` up must be accepted, and the rest refused. Each struct ends where its
  // allocation does, so that the sanitizer sees a read or a write past it.
  template <typename T, typename Call>
  static void expect_sizes_from(std::size_t least, T value, const Call& call) {
    for (value.size = sizeof value.size; value.size <= sizeof(T) + kLater; ++value.size) {
      std::vector<unsigned char> before(value.size, 0xFF);
      std::memcpy(before.data(), &value, std::min<std::size_t>(value.size, sizeof(T)));
      std::vector<unsigned char> bytes = before;
      const bool fits = value.size >= least;
      ASSERT_EQ(call(reinterpret_cast<T*>(bytes.data())), fits ? KITE_OK : KITE_ERROR_STRUCT_SIZE) << value.size;
      for (std::size_t at = 0; at < bytes.size(); ++at) {
        const bool may_change = fits && at >= sizeof value.size && at < sizeof(T);
        ASSERT_TRUE(may_change || bytes[at] == before[at]) << "byte " << at << " of " << value.size;
      }
    }
  }

  kite_world* world = nullptr;
  kite_player_id player = 0;
  kite_follower_id follower = 0;
};

// The numbers in these tests are the sizes that were released, in bytes, on 64-bit platforms.
TEST_F(StructSize, WhatIsFilledInMayBeAsShortAsInTheFirstRelease) {
  expect_sizes_from(88, kite_param_info{}, [](auto* info) { return kite_param_describe(0, info); });
  expect_sizes_from(48, kite_body{}, [&](auto* body) { return kite_follower_get_body(world, follower, body); });
  expect_sizes_from(40, kite_animation{}, [&](auto* it) { return kite_follower_get_animation(world, follower, it); });
  expect_sizes_from(416, kite_explanation{}, [&](auto* why) { return kite_follower_explain(world, follower, why); });
}

TEST_F(StructSize, WhatIsReadMayBeAsShortAsInTheFirstRelease) {
  expect_sizes_from(48, kite_body{}, [&](auto* body) { return kite_follower_set_body(world, follower, body); });
  kite_ground open{};
  open.sweep = [](auto...) { return 1.0; };
  open.nearest = [](auto...) { return int32_t{0}; };
  open.route = [](auto...) { return int32_t{KITE_ROUTE_PENDING}; };
  expect_sizes_from(40, open, [&](auto* ground) { return kite_world_set_ground(world, ground); });
}

TEST_F(StructSize, APoseMustReachTheFieldsThatItsFlagsName) {
  const std::vector<std::pair<std::uint32_t, std::size_t>> least_by_flags{
      {0, 32},
      {KITE_POSE_TELEPORTED, 32},
      {KITE_POSE_HAS_CAMERA, 40},
      {KITE_POSE_HAS_CAMERA_POSITION, 56},
      {KITE_POSE_HAS_CAMERA | KITE_POSE_HAS_CAMERA_POSITION, 56}};
  for (const auto& [flags, least] : least_by_flags) {
    SCOPED_TRACE(flags);
    kite_player_pose pose{};
    pose.flags = flags;
    kite_player_id added = 0;
    expect_sizes_from(least, pose, [&](auto* given) { return kite_player_set_pose(world, player, given); });
    expect_sizes_from(least, pose, [&](auto* given) { return kite_player_add(world, given, &added); });
  }
}

TEST_F(StructSize, ACameraFieldCountsOnlyWithItsFlag) {
  const auto status_of = [&](std::uint32_t flags, double camera_facing, double camera_y) {
    kite_player_pose pose{};
    pose.size = sizeof pose;
    pose.flags = flags;
    pose.camera_facing = camera_facing;
    pose.camera_position.y = camera_y;
    return kite_player_set_pose(world, player, &pose);
  };
  EXPECT_EQ(status_of(0, NAN, NAN), KITE_OK);
  EXPECT_EQ(status_of(KITE_POSE_HAS_CAMERA, 10, NAN), KITE_OK);
  EXPECT_EQ(status_of(KITE_POSE_HAS_CAMERA_POSITION, 10, -3), KITE_OK);
  EXPECT_EQ(status_of(KITE_POSE_HAS_CAMERA_POSITION, 10, NAN), KITE_ERROR_VALUE);
  EXPECT_EQ(status_of(KITE_POSE_HAS_CAMERA_POSITION, NAN, -3), KITE_ERROR_VALUE);
}

}  // namespace
