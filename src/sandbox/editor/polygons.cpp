#include "sandbox/editor/polygons.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace kite::sandbox {
namespace {

using namespace lab;

Vec after(const Polygon& polygon, std::size_t index) { return polygon[(index + 1) % polygon.size()]; }

double distance_to_edge(Vec point, Vec from, Vec to) {
  const Vec span = to - from;
  const double share = from == to ? 0 : std::clamp(glm::dot(point - from, span) / glm::dot(span, span), 0.0, 1.0);
  return glm::length(from + span * share - point);
}

// Whether a and b are on opposite sides of the line.
bool parts(Vec from, Vec to, Vec a, Vec b) { return cross(to - from, a - from) * cross(to - from, b - from) < 0; }

}  // namespace

Vec tidied(Vec point) { return glm::round(point * 1000.0) / 1000.0 + 0.0; }

Polygon rectangle(Vec corner, Vec opposite) {
  const Vec low = glm::min(corner, opposite);
  const Vec high = glm::max(corner, opposite);
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

double signed_area(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index)
    twice += cross(polygon[index] - polygon[0], after(polygon, index) - polygon[0]);
  return twice / 2;
}

bool touches(const Polygon& polygon, Vec point, double reach) {
  bool inside = false;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec from = polygon[index];
    const Vec to = after(polygon, index);
    if (distance_to_edge(point, from, to) <= reach) return true;
    const bool spans = (from.y > point.y) != (to.y > point.y);
    if (spans && (cross(to - from, point - from) > 0) == (to.y > from.y)) inside = !inside;
  }
  return inside;
}

bool crosses_itself(const Polygon& polygon) {
  for (std::size_t one = 0; one < polygon.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const Vec a = polygon[one];
      const Vec b = after(polygon, one);
      const Vec c = polygon[other];
      const Vec d = after(polygon, other);
      if (parts(a, b, c, d) && parts(c, d, a, b)) return true;
    }
  }
  return false;
}

}  // namespace kite::sandbox
