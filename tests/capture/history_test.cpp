// The rolling history, as a game uses it.
#include <gtest/gtest.h>

#include "capture/rounds.hpp"
#include "lab/run/library_calls.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/capture.hpp"
#include "support/inputs.hpp"

namespace kite::test {
namespace {

double seconds_in(const Take& take) { return take.time_of(take.last_tick()) - take.start_time; }

TEST(History, HoldsTheLastHalfMinuteAtAnyFrameRate) {
  for (const double hz : {20.0, 60.0, 144.0, 1000.0}) {
    CapturingGame game({}, rounds(90), 2, {hz});
    game.play_until(82);
    const Take take = take_from(game.capture());
    EXPECT_GE(seconds_in(take), 30) << hz;
    EXPECT_LE(seconds_in(take), 35.5) << hz;
    EXPECT_NEAR(take.time_of(take.last_tick()), 82, 1 / take.hz) << hz;
  }
}

TEST(History, ShowsWhatTheFollowersDidAndWhy) {
  CapturingGame game({}, rounds(30), 3);
  std::vector<std::pair<kite_body, kite_explanation>> seen;
  game.play_until(30, [&](kite_player_pose& /*pose*/) {
    seen.emplace_back(read_follower(kite_follower_get_body, game.world(), game.followers[2]),
                      read_follower(kite_follower_explain, game.world(), game.followers[2]));
  });
  const Take take = take_from(game.capture());
  ASSERT_EQ(take.size(), seen.size() + 1);
  double slot_error = 0;
  for (std::size_t tick = 0; tick < seen.size(); ++tick) {
    const FollowerFrame& shown = *take.frame(tick).find(2);
    ASSERT_EQ(shown.position(), to_vec(seen[tick].first.position)) << tick;
    ASSERT_EQ(shown.why.state, seen[tick].second.state) << tick;
    ASSERT_EQ(shown.why.reason.code, seen[tick].second.reason.code) << tick;
    ASSERT_EQ(shown.why.side, seen[tick].second.side) << tick;
    slot_error += glm::distance(to_vec(shown.why.slot), to_vec(seen[tick].second.slot));
  }
  EXPECT_LT(slot_error / static_cast<double>(seen.size()), 0.1);
  const Take again = simulate_again(take);
  ASSERT_GT(take.events.size(), 10U);
  EXPECT_TRUE(std::ranges::equal(take.events, again.events, [](const Event& one, const Event& other) {
    return event_text(one) == event_text(other) && one.tick == other.tick;
  }));
}

TEST(History, ChangesNoBitOfTheGame) {
  const Venue market{level_from_file("market")};
  std::array<std::string, 2> saves;
  for (std::size_t kept = 0; kept < saves.size(); ++kept) {
    CapturingGame game(market, rounds(12), 4, {}, 30 * static_cast<double>(kept));
    kite_player_pose other{};
    other.size = sizeof other;
    kite_player_id second = 0;
    kite_follower_id friend_of_second = 0;
    require(kite_player_add(game.world(), &other, &second));
    require(kite_follower_add(game.world(), second, nullptr, &friend_of_second));
    game.play_until(12, [&](kite_player_pose& pose) {
      other.position = {pose.position.x + 2, pose.position.y - 1};
      require(kite_player_set_pose(game.world(), second, &other));
    });
    std::size_t length = 0;
    saves.at(kept).resize(1U << 18U);
    require(kite_world_save(game.world(), saves.at(kept).data(), saves.at(kept).size(), &length));
  }
  EXPECT_TRUE(saves[0] == saves[1]);
}

TEST(History, RefusesWhatItCannotDo) {
  CapturingGame game({}, rounds(5), 1, {}, 0);
  std::size_t length = 7;
  for (const double seconds : {-1.0, 0.5, 601.0, static_cast<double>(NAN)})
    EXPECT_EQ(kite_player_keep_history(game.world(), game.player, seconds), KITE_ERROR_VALUE);
  EXPECT_EQ(kite_player_keep_history(nullptr, game.player, 30), KITE_ERROR_NULL);
  EXPECT_EQ(kite_player_keep_history(game.world(), game.player + 1, 30), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_player_capture(game.world(), game.player, nullptr, 0, &length), KITE_ERROR_VALUE);
  require(kite_player_keep_history(game.world(), game.player, 30));
  EXPECT_EQ(kite_player_capture(game.world(), game.player, nullptr, 0, &length), KITE_ERROR_VALUE);
  game.play_until(1);
  std::array<char, 64> small{};
  EXPECT_EQ(kite_player_capture(game.world(), game.player, small.data(), small.size(), &length), KITE_ERROR_LIMIT);
  EXPECT_EQ(kite_player_capture(game.world(), game.player, nullptr, 0, nullptr), KITE_ERROR_NULL);
  EXPECT_EQ(length, 7U);
  EXPECT_EQ(small, (std::array<char, 64>{}));
}

TEST(History, IsKeptWhenAskedForAgainAndEndsWithItsPlayer) {
  CapturingGame game({}, rounds(9), 1);
  game.play_until(
      4, [&](kite_player_pose& /*pose*/) { require(kite_player_keep_history(game.world(), game.player, 30)); });
  EXPECT_NEAR(seconds_in(take_from(game.capture())), 4, 0.02);
  require(kite_player_remove(game.world(), game.player));
  require(kite_world_step(game.world(), 0.1));
  kite_player_pose pose{};
  pose.size = sizeof pose;
  require(kite_player_add(game.world(), &pose, &game.player));
  require(kite_world_step(game.world(), 0.1));
  std::size_t length = 0;
  EXPECT_EQ(kite_player_capture(game.world(), game.player, nullptr, 0, &length), KITE_ERROR_VALUE);
}

TEST(History, StartsAfreshFromARestoredWorldWithALargerParty) {
  CapturingGame large({}, rounds(20), 9, {}, 0);
  large.play_until(6);
  std::string saved(1U << 18U, '\0');
  std::size_t length = 0;
  require(kite_world_save(large.world(), saved.data(), saved.size(), &length));
  CapturingGame game({}, rounds(20), 1);
  game.play_until(13);
  require(kite_world_restore(game.world(), saved.data(), length));
  game.followers = large.followers;
  game.time = large.time;
  game.play_until(14);
  const Take take = take_from(game.capture());
  EXPECT_NEAR(take.start_time, 6, 0.02);
  EXPECT_EQ(take.frame(0).followers.size(), 9U);
  EXPECT_LT(worst_stray(take), 1e-6);
}

TEST(History, KeepsAPresetOnceThoughItIsGivenOnEveryFrame) {
  CapturingGame game({}, rounds(5), 2);
  const PresetHandle preset = preset_with({{"distance.min", 2}}).to_library();
  game.play_until(4, [&](kite_player_pose& /*pose*/) {
    for (const auto& [seat, id] : game.followers) require(kite_follower_set_preset(game.world(), id, preset.get()));
  });
  EXPECT_EQ(take_from(game.capture()).commands.size(), 4U);
}

TEST(History, KeepsTheNearestOfAThrong) {
  std::vector<kite_person> throng;
  for (int x = -30; x <= 30; ++x) {
    for (int y = -30; y <= 30; ++y) throng.push_back({{x + 0.5, y + 0.5, 0}, {}, 0.1});
  }
  CapturingGame game({}, rounds(1, 4), 1);
  require(kite_world_set_people(game.world(), throng.data(), throng.size()));
  game.play_until(6);
  const std::vector<Capture::Passer> people = take_from(game.capture()).capture->people_at(5.5);
  EXPECT_GE(people.size(), 16U);
  for (const Capture::Passer& passer : people) EXPECT_LT(glm::length(to_place(passer.person.place).position), 6);
}

}  // namespace
}  // namespace kite::test
