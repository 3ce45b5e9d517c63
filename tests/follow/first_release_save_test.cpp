// tests/samples/world-v1-parties.bin, which release 0.1 wrote 4 s into a scene by a wall with a door. The numbers
// here are what 0.1 reported as it saved. Plans may be made afresh, so no later motion is exact.
#include <gtest/gtest.h>

#include <array>
#include <map>

#include "lab/run/ground_queries.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

struct SavedPlayer {
  kite_player_id id;
  lab::Vec position;
  double facing;
  lab::Vec velocity;
};

constexpr SavedPlayer kSavedWalker{0x100000000, {9, 0}, 0, {2.25, 0}};         // just through the door
constexpr SavedPlayer kSavedRester{0x300000002, {4.9, 7}, -90, {0, 0}};        // beside the wall
constexpr SavedPlayer kSavedTraveller{0xC00000003, {-50, 10}, 180, {0, 0}};    // has teleported
constexpr SavedPlayer kSavedStarter{0xE00000004, {-4, -5.375}, 90, {0, 1.5}};  // has just set off
constexpr std::array kSavedPlayers{&kSavedWalker, &kSavedRester, &kSavedTraveller, &kSavedStarter};

struct SavedFollower {
  kite_follower_id id;
  const SavedPlayer* player;
  kite_state state;
  int32_t side;
  double min_distance;
  lab::Vec position, velocity;
  double facing;
};

// clang-format off
constexpr SavedFollower kSavedFirst{0x400000000, &kSavedWalker, KITE_STATE_FOLLOW, KITE_SIDE_LEFT, 1.2,
    {7.253389949, 0.104756156}, {2.307520270, -0.149443138}, -3.705501547};
// In the doorway, and 1 s into a blend of 3 s: Min from 1.5 to 2.5 m, and Max from 5 to 8 m.
constexpr SavedFollower kSavedBlending{0x600000002, &kSavedWalker, KITE_STATE_FOLLOW, KITE_SIDE_LEFT, 1.766697188,
    {5.938408867, 0.264022300}, {1.788706431, -0.427559308}, -23.786465878};
// It walks the player's trail, and its top speed is 1.6 m/s.
constexpr SavedFollower kSavedSlow{0x700000003, &kSavedWalker, KITE_STATE_CATCH_UP, KITE_SIDE_RIGHT, 1.3,
    {1.122666667, 0}, {1.6, 0}, 0};
// The game owns its body, and had just reported it.
constexpr SavedFollower kSavedHosted{0x900000005, &kSavedRester, KITE_STATE_IDLE, KITE_SIDE_RIGHT, 1.8,
    {3.161333513, 7.715874281}, {0, 0}, -90};
constexpr SavedFollower kSavedSettling{0xA00000006, &kSavedRester, KITE_STATE_SETTLE, KITE_SIDE_LEFT, 3.2,
    {4.970451222, 9.280701337}, {-0.080641570, 1.041003922}, -89.690414195};
// Its warping is off. It has the place in the save of a follower that was removed.
constexpr SavedFollower kSavedLost{0xD00000001, &kSavedTraveller, KITE_STATE_RECOVER, KITE_SIDE_LEFT, 1.4,
    {-13.179942012, 8.647703843}, {-7.312692310, 0}, 180};
constexpr SavedFollower kSavedReacting{0xF00000008, &kSavedStarter, KITE_STATE_REACT, KITE_SIDE_RIGHT, 1.6,
    {-2.454518678, -6.414110472}, {0, 0}, 90};
// clang-format on
constexpr std::array kSavedFollowers{&kSavedFirst,    &kSavedBlending, &kSavedSlow,    &kSavedHosted,
                                     &kSavedSettling, &kSavedLost,     &kSavedReacting};

constexpr kite_player_id kSavedStalePlayer = 0x200000001;
constexpr std::array<kite_follower_id, 3> kSavedStaleFollowers{0x500000001, 0x800000004, 0xB00000007};

class FirstReleaseSave : public testing::Test {
 protected:
  static constexpr double kStep = 1.0 / 60;  // s

  static lab::Level wall_with_a_door() {
    lab::Level level;
    level.walls = {{{6, 0.6}, {6.4, 0.6}, {6.4, 12}, {6, 12}}, {{6, -12}, {6.4, -12}, {6.4, -0.6}, {6, -0.6}}};
    return level;
  }

  void SetUp() override {
    const std::string bytes = lab::read_file(source_folder() / "tests/samples/world-v1-parties.bin", 1U << 20U);
    const kite_ground ground = lab::ground_queries(&navigator);
    ASSERT_EQ(kite_world_create(&world), KITE_OK);
    ASSERT_EQ(kite_world_set_ground(world, &ground), KITE_OK);
    ASSERT_EQ(kite_world_restore(world, bytes.data(), bytes.size()), KITE_OK);
  }
  ~FirstReleaseSave() override { kite_world_destroy(world); }

  kite_body body(const SavedFollower& follower) const {
    kite_body result{};
    result.size = sizeof result;
    EXPECT_EQ(kite_follower_get_body(world, follower.id, &result), KITE_OK);
    return result;
  }
  kite_explanation why(const SavedFollower& follower) const {
    kite_explanation result{};
    result.size = sizeof result;
    EXPECT_EQ(kite_follower_explain(world, follower.id, &result), KITE_OK);
    return result;
  }
  lab::Vec place_of(const SavedFollower& follower) const { return lab::to_vec(body(follower).position); }
  // Players go on as they were for 3 s, and then stand.
  lab::Vec place_of(const SavedPlayer& player) const { return player.position + player.velocity * std::min(time, 3.0); }

  void step() {
    time += kStep;
    for (const SavedPlayer* player : kSavedPlayers) {
      kite_player_pose pose{};
      pose.size = sizeof pose;
      pose.position = {place_of(*player).x, place_of(*player).y};
      pose.facing = player->facing;
      EXPECT_EQ(kite_player_set_pose(world, player->id, &pose), KITE_OK);
    }
    navigator.begin_tick();
    EXPECT_EQ(kite_world_step(world, kStep), KITE_OK);
    const kite_body hosted = body(kSavedHosted);
    EXPECT_EQ(kite_follower_set_body(world, kSavedHosted.id, &hosted), KITE_OK);
  }

  std::string saved() const {
    std::size_t length = 0;
    kite_world_save(world, nullptr, 0, &length);
    std::string bytes(length, '\0');
    EXPECT_EQ(kite_world_save(world, bytes.data(), bytes.size(), &length), KITE_OK);
    return bytes;
  }

  lab::Navigator navigator{wall_with_a_door()};
  kite_world* world = nullptr;
  double time = 0;  // s since the save
};

TEST_F(FirstReleaseSave, GivesBackBodiesStatesAndSides) {
  for (const SavedFollower* was : kSavedFollowers) {
    SCOPED_TRACE(testing::Message() << std::hex << was->id);
    EXPECT_LT(glm::distance(place_of(*was), was->position), 1e-8);
    EXPECT_LT(glm::distance(lab::to_vec(body(*was).velocity), was->velocity), 1e-8);
    EXPECT_NEAR(std::remainder(body(*was).facing - was->facing, 360), 0, 1e-6);
    EXPECT_EQ(why(*was).state, was->state);
    EXPECT_EQ(why(*was).side, was->side);
  }
}

// tests/samples/world-v2.bin is the same moment, saved again in version 2.
TEST_F(FirstReleaseSave, OpensFromItsCopyInVersion2) {
  const std::string bytes = lab::read_file(source_folder() / "tests/samples/world-v2.bin", 1U << 20U);
  step();
  ASSERT_EQ(kite_world_restore(world, bytes.data(), bytes.size()), KITE_OK);
  for (const SavedFollower* was : kSavedFollowers) {
    SCOPED_TRACE(testing::Message() << std::hex << was->id);
    EXPECT_LT(glm::distance(place_of(*was), was->position), 1e-8);
    EXPECT_EQ(why(*was).state, was->state);
    EXPECT_NEAR(why(*was).min_distance, was->min_distance, 1e-8);
  }
}

TEST_F(FirstReleaseSave, GivesBackEachFollowersOwnPreset) {
  for (const SavedFollower* was : kSavedFollowers) EXPECT_NEAR(why(*was).min_distance, was->min_distance, 1e-8);
  // Those in a party's first seat have just their presets' Max and delay.
  for (const auto& [was, max, delay] : {std::tuple{&kSavedFirst, 4.5, 0.3},
                                        {&kSavedHosted, 5, 0.5},
                                        {&kSavedLost, 7, 0.42},
                                        {&kSavedReacting, 5, 0.8}}) {
    EXPECT_NEAR(why(*was).max_distance, max, 1e-8);
    EXPECT_NEAR(why(*was).reaction_delay, delay, 1e-8);
  }
}

TEST_F(FirstReleaseSave, TheBlendRunsOnToItsEnd) {
  double min = kSavedBlending.min_distance;
  while (time < 1.9) {
    step();
    const double next = why(kSavedBlending).min_distance;
    ASSERT_TRUE(next >= min - 1e-8 && next < min + 0.1 && next < 2.5) << next << " m at " << time << " s";
    min = next;
  }
  EXPECT_GT(min, 2.4);
  while (time < 2.1) step();
  EXPECT_EQ(why(kSavedBlending).min_distance, 2.5);
  EXPECT_GE(why(kSavedBlending).max_distance, 8);
  EXPECT_EQ(why(kSavedFirst).min_distance, kSavedFirst.min_distance);
}

TEST_F(FirstReleaseSave, StaleIdsStayStaleWhenTheirPlacesAreTaken) {
  kite_player_pose pose{};
  pose.size = sizeof pose;
  for (int added = 0; added < 6; ++added) {
    EXPECT_EQ(kite_player_set_pose(world, kSavedStalePlayer, &pose), KITE_ERROR_STALE_ID);
    for (const kite_follower_id id : kSavedStaleFollowers)
      EXPECT_EQ(kite_follower_remove(world, id), KITE_ERROR_STALE_ID);
    kite_player_id player = 0;
    kite_follower_id follower = 0;
    ASSERT_EQ(kite_player_add(world, &pose, &player), KITE_OK);
    ASSERT_EQ(kite_follower_add(world, player, nullptr, &follower), KITE_OK);
  }
  for (const SavedFollower* was : kSavedFollowers) EXPECT_LT(glm::distance(place_of(*was), was->position), 1e-8);
}

TEST_F(FirstReleaseSave, EachFollowerStillBelongsToItsPlayer) {
  ASSERT_EQ(kite_player_remove(world, kSavedWalker.id), KITE_OK);
  for (const SavedFollower* was : kSavedFollowers)
    EXPECT_EQ(kite_follower_remove(world, was->id), was->player == &kSavedWalker ? KITE_ERROR_STALE_ID : KITE_OK);
}

TEST_F(FirstReleaseSave, ThePartiesFollowOnAndComeToRest) {
  while (time < 25) {
    std::map<kite_follower_id, kite_body> before;
    for (const SavedFollower* was : kSavedFollowers) before[was->id] = body(*was);
    step();
    for (const SavedFollower* was : kSavedFollowers) {
      SCOPED_TRACE(testing::Message() << std::hex << was->id << " at " << time << " s");
      const lab::Vec from = lab::to_vec(before[was->id].position);
      const double top_speed = was == &kSavedSlow ? 1.6 : 7.5;
      ASSERT_LE(glm::distance(from, place_of(*was)), 1.05 * top_speed * kStep);  // so nobody warps
      ASSERT_EQ(navigator.sweep(from, place_of(*was), 0.25, lab::Blockers::kAll).share, 1);
      ASSERT_GT(glm::distance(place_of(*was), place_of(*was->player)), 0.6);
    }
    // Nobody on the move stops to think again.
    if (time > 0.5) continue;
    for (const SavedFollower* was : {&kSavedFirst, &kSavedSlow, &kSavedLost})
      ASSERT_GT(glm::length(lab::to_vec(body(*was).velocity)), 0.5 * glm::length(was->velocity)) << was->id;
  }
  for (const SavedFollower* was : kSavedFollowers) {
    SCOPED_TRACE(testing::Message() << std::hex << was->id);
    EXPECT_EQ(why(*was).state, KITE_STATE_IDLE);
    EXPECT_LT(glm::distance(place_of(*was), place_of(*was->player)), why(*was).max_distance);
  }
  EXPECT_LT(glm::distance(place_of(kSavedHosted), kSavedHosted.position), 0.5) << "one at rest has no cause to leave";
}

TEST_F(FirstReleaseSave, SavedAgainItStepsOnWithTheSameBits) {
  const std::string again = saved();
  const auto play_on = [&] {
    for (time = 0; time < 3;) step();
    return saved();
  };
  const std::string first = play_on();
  ASSERT_EQ(kite_world_restore(world, again.data(), again.size()), KITE_OK);
  EXPECT_TRUE(play_on() == first);
}

}  // namespace
}  // namespace kite::test
