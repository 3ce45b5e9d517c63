#include "lab/shapes/funnel.hpp"

#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {
namespace {

constexpr double kOnPortal = 1e-9;  // m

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

}  // namespace kite::lab::navigation
