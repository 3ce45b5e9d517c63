// Seeded routes over real RPG maps: case W11.
#include <fmt/format.h>

#include <cstdlib>

#include "walls/among_walls.hpp"
#include "walls/map_routes.hpp"

namespace kite::test {
namespace {

// KITE_TEST_ROUTES=200 tries more of them.
TEST(W11, RoutesOverRealMapsLeaveNobodyBehind) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  const int routes = map_route_count();
  std::map<int, Faults> totals;
  int grazes = 0;  // followers that a wall stopped harder than their caps allow: reported, since the wall must win
  for_each_map_route(to_path(data), [&](const MapRoute& route) {
    for (const int size : {1, 4}) {
      const Take take = run_track(route.track, 60, {}, size, route.level);
      const Faults faults = faults_of(take, route.navigator);
      for (int follower = 0; follower < size; ++follower)
        grazes += result_of(take, follower).broken_cap().empty() ? 0 : 1;
      const bool sound = faults.overlaps + faults.warps + faults.stuck == 0 &&
                         std::min(faults.closest_pair, faults.closest_to_player) >= 0.55;
      EXPECT_TRUE(sound) << fmt::format(
          "{} with {}: {} overlaps, {} warps, {} stuck, {:.2f} m apart, {:.2f} m from the player", route.name, size,
          faults.overlaps, faults.warps, faults.stuck, faults.closest_pair, faults.closest_to_player);
      Faults& total = totals[size];
      total = {total.overlaps + faults.overlaps, total.warps + faults.warps, total.stuck + faults.stuck,
               std::min(total.closest_pair, faults.closest_pair),
               std::min(total.closest_to_player, faults.closest_to_player)};
    }
  });
  fmt::print("{} of {} followers grazed a wall\n", grazes, 5 * routes);
  for (const auto& [size, total] : totals) {
    fmt::print("{} routes, {} following: {} overlaps, {} warps, {} stuck; closest {:.2f} m to the player{}\n", routes,
               size, total.overlaps, total.warps, total.stuck, total.closest_to_player,
               size > 1 ? fmt::format(" and {:.2f} m to each other", total.closest_pair) : "");
  }
}

}  // namespace
}  // namespace kite::test
