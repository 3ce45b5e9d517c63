#include "lab/navigation/corridor.hpp"

namespace kite::lab::navigation {
namespace {

constexpr std::size_t kLookAhead = 4;    // corners past the last one in sight that a short cut is tried to
constexpr double kShortCutSpare = 0.01;  // m, so that a body slightly off its line still gets by
constexpr double kOnPortal = 1e-9;       // m

}  // namespace

// The funnel algorithm: narrow the view from the last corner portal by portal, and turn where it closes.
std::vector<Vec> pull_taut(Vec start, std::vector<Portal> portals, Vec end) {
  portals.push_back({end, end});
  std::vector<Vec> line{start};
  for (std::size_t first = 0; first < portals.size();) {
    const Vec apex = line.back();
    // A portal that the apex lies on is passed already, and gives no direction.
    if (distance_to_segment(apex, portals[first].left, portals[first].right) <= kOnPortal) {
      ++first;
      continue;
    }
    std::size_t left = first;
    std::size_t right = first;
    for (++first; first < portals.size(); ++first) {
      const Vec to_left = portals[first].left - apex;
      const Vec to_right = portals[first].right - apex;
      if (cross(portals[left].left - apex, to_right) > 0 && cross(portals[right].right - apex, to_right) >= 0) {
        line.push_back(portals[left].left);
        first = left + 1;
        break;
      }
      if (cross(portals[right].right - apex, to_left) < 0 && cross(portals[left].left - apex, to_left) <= 0) {
        line.push_back(portals[right].right);
        first = right + 1;
        break;
      }
      if (cross(portals[left].left - apex, to_left) <= 0) left = first;
      if (cross(portals[right].right - apex, to_right) >= 0) right = first;
    }
  }
  line.push_back(end);
  return line;
}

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
