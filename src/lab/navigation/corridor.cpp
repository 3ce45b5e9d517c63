#include "lab/navigation/corridor.hpp"

namespace kite::lab::navigation {
namespace {

constexpr std::size_t kLookAhead = 4;    // corners past the last one in sight that a short cut is tried to
constexpr double kShortCutSpare = 0.01;  // m, so that a body slightly off its line still gets by

}  // namespace

std::vector<Vec> cut_corners(const std::vector<Vec>& line, const Obstacles& obstacles, double radius) {
  std::vector<Vec> corners;
  for (std::size_t from = 0; from + 1 < line.size();) {
    std::size_t farthest = from + 1;
    for (std::size_t to = from + 2; to < line.size() && to <= farthest + kLookAhead; ++to) {
      // The end itself may touch a wall.
      const double spare = to + 1 == line.size() ? 0 : kShortCutSpare;
      if (obstacles.is_clear(line[from], line[to], radius + spare)) farthest = to;
    }
    corners.push_back(line[farthest]);
    from = farthest;
  }
  return corners;
}

}  // namespace kite::lab::navigation
