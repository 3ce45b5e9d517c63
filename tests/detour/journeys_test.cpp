// Case H1 through the Detour adapter, on meshes baked as games bake them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "detour/baked.hpp"
#include "support/capturing_game.hpp"

namespace kite::test {
namespace {

class DetourJourneys : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const char* data = std::getenv("KITE_TEST_DATA");
    if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
    geometry = read_obj(read_file(to_path(data) / "meshes" / (GetParam() + std::string(".obj")), 16 * kMegabyte));
  }
  static std::string name_of(const Bake& bake) {
    return fmt::format("{}, cell {} radius {} tile {}", GetParam(), bake.cell, bake.radius, bake.tile);
  }

  ObjFile geometry;
};

TEST_P(DetourJourneys, H1LeaveNobodyBehindWithKitesMover) {
  for (const Bake& bake : kBakes) expect_sound_journeys(BakedMesh(geometry, bake).venue(), name_of(bake), 2);
}

TEST_P(DetourJourneys, H1LeaveNobodyBehindWhenTheGameOwnsTheBody) {
  for (const Bake& bake : kBakes)
    expect_sound_journeys(BakedMesh(geometry, bake).venue(true), name_of(bake) + ", hosted", 2);
}

// On the inn's mesh, this party races down the stairs to a player who has stopped.
TEST_P(DetourJourneys, ChasersPullUpBehindTheFriendAhead) {
  BakedMesh mesh(geometry, kBakes[2]);
  const Venue venue = mesh.venue();
  for (const auto& [fault, where] : journey_faults(run_journey(venue, make_journey(venue.level, 22), 4)))
    ADD_FAILURE() << fault << ", " << where;
}

// The game has Detour, and the redraw has the lab's terrain over the adapter's OBJ.
TEST_P(DetourJourneys, ACapturesRedrawKeepsToTheGameOn95In100) {
  unsigned runs = 0;
  std::map<int, unsigned> strayed;  // by the size of the party
  for (const Bake& bake : kBakes) {
    BakedMesh baked(geometry, bake);
    for (unsigned seed = 0; seed < journey_count(5); ++seed, ++runs) {
      const Venue venue = baked.venue(seed % 3 == 1);
      const Journey journey = make_journey(venue.level, seed);
      for (const int followers : {1, 4}) {
        CapturingGame game(venue, journey.track, followers, {60, seed % 4 < 2 ? 0.3 : 0});
        game.play_until(journey.track.duration());
        strayed[followers] += worst_stray(take_from(game.capture(), venue.level)) > kStray ? 1U : 0U;
      }
    }
  }
  if (journey_count(0) > 0)
    fmt::print("{}: of {}, {} stray alone and {} in a party\n", GetParam(), runs, strayed[1], strayed[4]);
  for (const auto& [followers, count] : strayed) EXPECT_LE(count, runs / 20) << followers << " followers";
}

INSTANTIATE_TEST_SUITE_P(Meshes, DetourJourneys, testing::Values("inn", "dungeon", "nav_test"),
                         [](const auto& mesh) { return std::string(mesh.param); });

}  // namespace
}  // namespace kite::test
