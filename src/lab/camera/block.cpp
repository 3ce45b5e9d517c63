#include "lab/camera/block.hpp"

#include <algorithm>

#include "lab/shapes/region.hpp"

namespace kite::lab {
namespace {

// Calls `visit(start, end)` for each face, with how far outside it the two points are.
template <typename Visit>
void for_each_face(const Block& block, Vec3 from, Vec3 to, double ceiling, const Visit& visit) {
  const double start = from.z - block.top.height_at(from);
  const double end = to.z - block.top.height_at(to);
  visit(start, end);
  visit(-start - block.depth, -end - block.depth);
  if (ceiling != navigation::kEndless) visit(from.z - ceiling, to.z - ceiling);
  Vec before = block.outline.back();
  for (const Vec corner : block.outline) {
    const Vec out = navigation::unit_or(navigation::turned_right(corner - before), {});
    if (out != Vec(0)) visit(glm::dot(Vec(from) - corner, out), glm::dot(Vec(to) - corner, out));
    before = corner;
  }
}

// 1 if it is convex and anticlockwise, -1 if convex and clockwise, and otherwise 0.
int convex_winding(const Polygon& polygon) {
  double turned = 0;
  double turned_either_way = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec corner = polygon[(index + 1) % polygon.size()];
    const Vec in = corner - polygon[index];
    const Vec out = polygon[(index + 2) % polygon.size()] - corner;
    const double turn = heading({glm::dot(in, out), navigation::cross(in, out)});
    turned += turn;
    turned_either_way += std::abs(turn);
  }
  if (std::abs(turned_either_way - 360) > 1e-6 || std::abs(turned) < 359) return 0;
  return turned > 0 ? 1 : -1;
}

}  // namespace

navigation::Box Block::bounds() const {
  navigation::Box box;
  for (const Vec corner : outline) box.include(corner);
  return box;
}

bool Block::covers(Vec point) const {
  Vec before = outline.back();
  for (const Vec corner : outline) {
    if (navigation::cross(corner - before, point - corner) < -1e-9) return false;
    before = corner;
  }
  return true;
}

double Block::sweep(Vec3 from, Vec3 to, double radius, double ceiling) const {
  if (top.gradient == Vec(0) && top.through.height - depth >= ceiling) return 1;
  double room = -navigation::kEndless;
  for_each_face(*this, from, to, ceiling, [&](double start, double /*end*/) { room = std::max(room, start); });
  if (room <= 0) return 1;
  const double margin = std::min(radius, 0.8 * room);
  double enters = 0;
  double leaves = 1;
  for_each_face(*this, from, to, ceiling, [&](double start, double end) {
    if (start > margin && end > margin) leaves = -1;
    if (start > margin && end <= margin) enters = std::max(enters, (start - margin) / (start - end));
    if (start <= margin && end > margin) leaves = std::min(leaves, (start - margin) / (start - end));
  });
  return enters <= leaves ? enters : 1;
}

void clip_outline(const Polygon& outline, Vec through, Vec normal, Polygon& kept) {
  kept.clear();
  if (outline.empty()) return;
  Vec before = outline.back();
  for (const Vec corner : outline) {
    const double start = glm::dot(before - through, normal);
    const double end = glm::dot(corner - through, normal);
    if (start * end < 0) kept.push_back(before + (corner - before) * (start / (start - end)));
    if (end >= 0) kept.push_back(corner);
    before = corner;
  }
}

std::vector<Polygon> convex_pieces(const Polygon& polygon) {
  const int winding = convex_winding(polygon);
  if (winding > 0) return {polygon};
  if (winding < 0) return {Polygon(polygon.rbegin(), polygon.rend())};
  std::vector<Polygon> pieces;
  if (const auto triangles = navigation::Region({polygon}).triangles()) {
    for (const auto& triangle : *triangles) pieces.emplace_back(triangle.begin(), triangle.end());
  }
  return pieces;
}

}  // namespace kite::lab
