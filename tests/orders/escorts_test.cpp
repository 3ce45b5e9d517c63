// Case L8, on real maps and across storeys.
#include "support/escorts.hpp"

#include <gtest/gtest.h>

#include "support/inputs.hpp"
#include "walls/map_routes.hpp"

namespace kite::test {
namespace {

void escort_over_maps(const Path& data, Keenness keenness, int followers) {
  EscortTally tally(
      fmt::format("maps, {}, {} followers", kKeennessNames.at(static_cast<std::size_t>(keenness)), followers));
  int seed = 0;
  for_each_map_route(data, [&](const MapRoute& route) {
    const double metres = route.metres;
    tally.add({std::make_shared<Level>(route.level)}, {{route.from}, {route.to}, route.speed, metres, keenness, ++seed},
              followers, route.name);
  });
}

void escort_over_storeys(const std::string& name_or_file, unsigned usual_count) {
  const Venue venue{level_from_file(name_or_file)};
  EscortTally tally(to_text(to_path(name_or_file).stem()));
  for (unsigned seed = 0; seed < journey_count(usual_count); ++seed) {
    const Journey journey = make_journey(venue.level, seed);
    tally.add(venue, {journey.from, journey.to, journey.speed, journey.seconds * journey.speed}, seed % 3 == 2 ? 4 : 1,
              name_or_file);
  }
}

TEST(L8, LeadsAKeenPlayerOverRealMaps) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const int followers : {1, 4}) escort_over_maps(to_path(data), Keenness::kKeen, followers);
}

TEST(L8, LeadsPlayersWhoDawdleOrWanderOverRealMaps) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const Keenness keenness : {Keenness::kDawdling, Keenness::kWandering})
    escort_over_maps(to_path(data), keenness, 1);
}

TEST(L8, LeadsThroughTheShippedInn) { escort_over_storeys("inn", 8); }

TEST(L8, LeadsOverRealNavmeshes) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const char* name : {"inn", "dungeon", "nav_test"})
    escort_over_storeys(to_text(to_path(data) / "meshes" / name) + ".navmesh.obj", 12);
}

}  // namespace
}  // namespace kite::test
