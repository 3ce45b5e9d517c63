// Seeded routes over real RPG maps: case W11.
#include <fmt/format.h>

#include <cstdlib>
#include <random>

#include "text/words.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

// At a constant speed, grazing every corner, with no slowing for turns.
std::string track_along(Vec from, const std::vector<Vec>& corners, double speed) {
  std::string csv = fmt::format("t,x,y\n0,{0},{1}\n1,{0},{1}\n", from.x, from.y);
  double time = 1;
  for (const Vec corner : corners) {
    if (glm::length(corner - from) < 1e-6) continue;
    time += glm::length(corner - from) / speed;
    csv += fmt::format("{},{},{}\n", time, corner.x, corner.y);
    from = corner;
  }
  return csv + fmt::format("{},{},{}\n", time + 10, from.x, from.y);
}

// The ends of a map's listed queries that are 15 to 90 m long.
std::vector<std::pair<Vec, Vec>> listed_journeys(const Path& map) {
  std::vector<std::pair<Vec, Vec>> journeys;
  for (const std::string& row : text::split(read_file(Path(map) += ".scen", kMegabyte), '\n')) {
    std::istringstream fields(row);
    std::string skipped;
    double height = 0;
    double length = 0;
    Vec from;
    Vec to;
    fields >> skipped >> skipped >> skipped >> height >> from.x >> from.y >> to.x >> to.y >> length;
    const auto centre = [&](Vec cell) { return Vec(cell.x + 0.5, height - cell.y - 0.5); };
    if (fields && length > 15 && length < 90) journeys.emplace_back(centre(from), centre(to));
  }
  return journeys;
}

// KITE_TEST_ROUTES=200 gives the figures in docs/walls.md.
TEST(W11, RoutesOverRealMapsLeaveNobodyBehind) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  const char* asked = std::getenv("KITE_TEST_ROUTES");
  const int routes = asked != nullptr ? std::stoi(asked) : 12;
  std::vector<Path> maps;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(data) / "maps")) {
    if (entry.path().extension() == ".map") maps.push_back(entry.path());
  }
  std::ranges::sort(maps);
  ASSERT_FALSE(maps.empty());

  std::map<int, Faults> totals;
  int grazes = 0;  // followers that a wall stopped harder than their caps allow: reported, since the wall must win
  for (std::size_t index = 0; index < maps.size(); ++index) {
    const Level level = open_level(to_text(maps[index]), {}, {}).level;
    Navigator navigator(level);
    const auto journeys = listed_journeys(maps[index]);
    for (auto route = static_cast<int>(index); route < routes; route += static_cast<int>(maps.size())) {
      std::mt19937 random(static_cast<unsigned>(route));
      const auto [from, to] = journeys.at(random() % journeys.size());
      const std::string track =
          track_along(from, navigator.route_now(from, to, 0.3).corners, random() % 2 == 0 ? kWalk : kRun);
      for (const int size : {1, 4}) {
        const Take take = run_track(track, 60, {}, size, level);
        const Faults faults = faults_of(take, navigator);
        for (int follower = 0; follower < size; ++follower)
          grazes += result_of(take, follower).broken_cap().empty() ? 0 : 1;
        const bool sound = faults.overlaps + faults.warps + faults.stuck == 0 &&
                           std::min(faults.closest_pair, faults.closest_to_player) >= 0.55;
        EXPECT_TRUE(sound) << fmt::format(
            "route {} on {} with {}: {} overlaps, {} warps, {} stuck, {:.2f} m apart, {:.2f} m from the player", route,
            to_text(maps[index].filename()), size, faults.overlaps, faults.warps, faults.stuck, faults.closest_pair,
            faults.closest_to_player);
        Faults& total = totals[size];
        total = {total.overlaps + faults.overlaps, total.warps + faults.warps, total.stuck + faults.stuck,
                 std::min(total.closest_pair, faults.closest_pair),
                 std::min(total.closest_to_player, faults.closest_to_player)};
      }
    }
  }
  fmt::print("{} of {} followers grazed a wall\n", grazes, 5 * routes);
  for (const auto& [size, total] : totals) {
    fmt::print("{} routes, {} following: {} overlaps, {} warps, {} stuck; closest {:.2f} m to the player{}\n", routes,
               size, total.overlaps, total.warps, total.stuck, total.closest_to_player,
               size > 1 ? fmt::format(" and {:.2f} m to each other", total.closest_pair) : "");
  }
}

}  // namespace
}  // namespace kite::test
