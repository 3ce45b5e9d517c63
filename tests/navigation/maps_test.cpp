// Routes on the Moving AI benchmark maps.
#include <gtest/gtest.h>

#include <fstream>
#include <iostream>

#include "lab/level/level_file.hpp"
#include "shapes.hpp"

namespace kite::lab {
namespace {

constexpr double kWalkerRadius = 0.3;
constexpr std::size_t kSample = 700;  // queries a map at most, unless KITE_ALL_ROUTES is set

struct Query {
  Vec from{};
  Vec to{};
  double optimum = 0;  // moving between neighbouring cells, diagonals included
};

std::vector<Query> read_queries(const Path& path) {
  std::ifstream file(path);
  std::string skipped;
  std::getline(file, skipped);
  std::vector<Query> queries;
  double height = 0;
  for (Query row; file >> skipped >> skipped >> skipped >> height >> row.from.x >> row.from.y >> row.to.x >> row.to.y >>
                  row.optimum;) {
    const auto centre = [&](Vec cell) { return Vec(cell.x + 0.5, height - 0.5 - cell.y); };
    queries.push_back({centre(row.from), centre(row.to), row.optimum});
  }
  return queries;
}

class Maps : public testing::TestWithParam<std::string> {};

TEST_P(Maps, EveryGoalIsReachedByAShortFreeRoute) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  const std::string map = (Path(data) / "maps" / (GetParam() + ".map")).string();
  Navigator navigator(open_level(map, {}, [](const std::string&) {}).level);
  const std::vector<Query> queries = read_queries(map + ".scen");
  ASSERT_FALSE(queries.empty());

  const std::size_t stride = std::getenv("KITE_ALL_ROUTES") != nullptr ? 1 : 1 + queries.size() / kSample;
  double length = 0;
  double optimum = 0;
  double worst = 0;
  for (std::size_t i = 0; i < queries.size(); i += stride) {
    const Query& query = queries[i];
    const Route route = navigator.route_now(query.from, query.to, kWalkerRadius);
    // The files list an unreachable goal with a length of 0.
    if (query.optimum == 0) {
      EXPECT_EQ(route.status == Route::Status::kFound, query.from == query.to) << "query " << i;
      continue;
    }
    ASSERT_EQ(route.status, Route::Status::kFound) << "query " << i;
    ASSERT_EQ(route.corners.back(), query.to) << "query " << i;
    ASSERT_TRUE(legs_are_free(navigator, query.from, route, kWalkerRadius)) << "query " << i;
    length += route_length(query.from, route);
    optimum += query.optimum;
    worst = std::max(worst, route_length(query.from, route) / query.optimum);
  }
  std::cout << "length over the listed optimum: " << length / optimum << " in all, " << worst << " at worst\n";
  EXPECT_LE(length, optimum);
  EXPECT_LE(worst, 1.2);
}

INSTANTIATE_TEST_SUITE_P(MovingAi, Maps,
                         testing::Values("den312d", "lt_hangedman", "ht_chantry", "ca_cave", "AR0700SR", "orz900d"),
                         [](const auto& map) { return map.param; });

}  // namespace
}  // namespace kite::lab
