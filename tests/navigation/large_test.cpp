// Levels that are large enough to be worked in patches.
#include <gtest/gtest.h>

#include <random>

#include "lab/job.hpp"
#include "lab/level/cell_grid.hpp"
#include "lab/progress.hpp"
#include "lab/shapes/region.hpp"
#include "shapes.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kClutterSide = 130;

CellGrid clutter(unsigned percent) {
  std::mt19937 random(percent);
  CellGrid grid(kClutterSide, kClutterSide);
  for (std::size_t cell = 0; cell < grid.solid.size(); ++cell) {
    const auto is_rim = [](std::size_t at) { return at == 0 || at == kClutterSide - 1; };
    grid.solid[cell] = random() % 100 < percent || is_rim(cell % kClutterSide) || is_rim(cell / kClutterSide) ? 1 : 0;
  }
  return grid;
}

Level level_of_cells(const CellGrid& grid) {
  Level level;
  level.walls = merge_cells(grid, {0, 0}, {1, 1});
  return level;
}

// How many sideways steps each cell is from `start`; -1 if there is no way.
std::vector<int> steps_from(const CellGrid& grid, std::size_t start) {
  std::vector<int> steps(grid.solid.size(), -1);
  steps[start] = 0;
  std::vector<std::size_t> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const std::size_t at = reached[next];
    for (const std::size_t to : {at - 1, at + 1, at - grid.columns, at + grid.columns}) {
      if (grid.solid[to] != 0 || steps[to] >= 0) continue;
      steps[to] = steps[at] + 1;
      reached.push_back(to);
    }
  }
  return steps;
}

TEST(LargeLevels, RoutesCrossTheSeamsWhereverTheCellsConnect) {
  for (const unsigned percent : {25U, 38U}) {
    const CellGrid grid = clutter(percent);
    const Level level = level_of_cells(grid);
    ASSERT_GT(4 * level.walls.size(), navigation::Region::kCornersAtOnce);
    Navigator navigator(level);
    std::mt19937 random(percent);
    const auto centre = [](std::size_t cell) {
      const std::size_t row = cell / kClutterSide;
      return Vec(cell % kClutterSide, row) + 0.5;
    };
    int found = 0;
    for (int query = 0; query < 300; ++query) {
      const std::size_t from = random() % grid.solid.size();
      const std::size_t to = random() % grid.solid.size();
      if (grid.solid[from] != 0 || grid.solid[to] != 0) continue;
      const int steps = steps_from(grid, from)[to];
      const Route route = navigator.route_now(centre(from), centre(to), 0.3);
      ASSERT_EQ(route.status == Route::Status::kFound, steps >= 0) << percent << "%, query " << query;
      ASSERT_TRUE(legs_are_free(navigator, centre(from), route, 0.3));
      if (steps < 0) continue;
      EXPECT_LE(route_length(centre(from), route), steps);
      ++found;
    }
    EXPECT_GT(found, 20);
  }
}

TEST(LargeLevels, PreparingReportsItsProgressAndCanBeCancelled) {
  const Navigator navigator(level_of_cells(clutter(25)));
  std::vector<double> shares;
  const ProgressWatcher watcher([&](const char* /*stage*/, double share) {
    shares.push_back(share);
    if (share > 0.2) throw Cancelled();
  });
  EXPECT_THROW(navigator.prepare(0.3), Cancelled);
  EXPECT_GT(shares.size(), 5U);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_FALSE(navigator.is_prepared(0.3));
}

}  // namespace
}  // namespace kite::lab
