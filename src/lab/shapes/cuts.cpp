#include "lab/shapes/cuts.hpp"

#include <span>

#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {
namespace {

constexpr std::size_t kMostCorners = 800;  // in a group

void sort_along(std::span<Vec> corners, int axis) {
  std::ranges::sort(corners, {}, [axis](Vec corner) { return corner[axis]; });
}

// The width of the middle half, which a few far corners do not sway.
double middle_spread(std::span<Vec> corners, int axis) {
  sort_along(corners, axis);
  return corners[corners.size() * 3 / 4][axis] - corners[corners.size() / 4][axis];
}

void divide(std::span<Vec> corners, const Box& cell, std::vector<Cut>& cuts) {
  if (corners.size() <= kMostCorners) return;
  const int axis = middle_spread(corners, 0) >= middle_spread(corners, 1) ? 0 : 1;
  sort_along(corners, axis);

  // Through the widest gap near the middle, since a cut that grazes corners leaves slivers.
  const auto gap_before = [&](std::size_t i) { return corners[i][axis] - corners[i - 1][axis]; };
  std::size_t split = corners.size() / 2;
  for (std::size_t i = corners.size() / 3; i < corners.size() * 2 / 3; ++i) {
    if (gap_before(i) > gap_before(split)) split = i;
  }
  if (gap_before(split) == 0) return;
  Box below = cell;
  Box above = cell;
  below.high[axis] = above.low[axis] = corners[split][axis] - gap_before(split) / 2;
  cuts.push_back({above.low, below.high});
  divide(corners.first(split), below, cuts);
  divide(corners.subspan(split), above, cuts);
}

}  // namespace

std::vector<Cut> cuts_between(const std::vector<Polygon>& rings) {
  std::vector<Vec> corners;
  for (const Polygon& ring : rings) corners.insert(corners.end(), ring.begin(), ring.end());
  Box bounds;
  for (const Vec corner : corners) bounds.include(corner);
  std::vector<Cut> cuts;
  divide(corners, bounds.grown(1), cuts);
  return cuts;
}

}  // namespace kite::lab::navigation
