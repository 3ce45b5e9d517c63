#include "lab/navigation/mesh.hpp"

#include <tuple>

#include "lab/io/language.hpp"
#include "lab/progress.hpp"
#include "lab/shapes/open_ground.hpp"

namespace kite::lab::navigation {
namespace {

constexpr double kFieldMargin = 20;   // m of open ground round the level
constexpr double kSpare = 0.015;      // m kept between a route's disc and the obstacles
constexpr double kSpareShare = 0.02;  // of the radius, besides: GEOS may be 1% out when it grows a shape
constexpr int kBystanderSides = 12;

std::vector<Polygon> outlines_round(const std::vector<Bystander>& bystanders, double clearance) {
  std::vector<Polygon> outlines;
  for (const Bystander& body : bystanders) {
    const double to_corner = (body.radius + clearance) / std::cos(std::numbers::pi / kBystanderSides);
    Polygon& outline = outlines.emplace_back();
    for (int i = 0; i < kBystanderSides; ++i) {
      outline.push_back(body.position + direction(360 * (i + 0.5) / kBystanderSides) * to_corner);
    }
  }
  return outlines;
}

Vec nearest_in_triangle(Vec point, const std::array<Vec, 3>& corners) {
  bool inside = true;
  Vec best = corners[0];
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec from = corners[i];
    const Vec to = corners[(i + 1) % 3];
    inside = inside && cross(to - from, point - from) > 0;
    const Vec place = nearest_on_segment(point, from, to);
    if (glm::distance(point, place) < glm::distance(point, best)) best = place;
  }
  return inside ? point : best;
}

}  // namespace

Mesh::Mesh(const Region& solids, const std::vector<Bystander>& bystanders, const Box& bounds, double radius)
    : field_(bounds.grown(kFieldMargin + 2 * radius)) {
  const double clearance = radius * (1 + kSpareShare) + kSpare;
  triangles_ = open_ground(field_, solids, clearance, Region(outlines_round(bystanders, clearance)));
  const char* const stage = tr_key("Linking the walkable ground");
  report_progress(stage, 0);
  pair_sides();
  report_progress(stage, 0.4);
  number_islands();
  trace_outlines();
  report_progress(stage, 0.5);
  std::vector<Box> boxes(triangles_.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    for (const Vec corner : triangles_[i]) boxes[i].include(corner);
  }
  tree_ = BoxTree(boxes);
}

std::optional<MeshPoint> Mesh::nearest(Vec point, double reach,
                                       const std::function<bool(const MeshPoint&)>& accept) const {
  std::optional<MeshPoint> best;
  tree_.visit_near(point, reach, [&](std::uint32_t triangle) {
    const MeshPoint offered{nearest_in_triangle(point, triangles_[triangle]), triangle};
    const double distance = glm::distance(point, offered.position);
    if (distance >= reach || !accept(offered)) return;
    best = offered;
    reach = distance;
  });
  return best;
}

// Sorting by their ends brings twins together.
void Mesh::pair_sides() {
  std::vector<std::pair<std::array<double, 4>, std::uint32_t>> sides;
  sides.reserve(side_count());
  for (std::uint32_t side = 0; side < side_count(); ++side) {
    auto [a, b] = portal(side);
    if (std::tie(b.x, b.y) < std::tie(a.x, a.y)) std::swap(a, b);
    sides.push_back({{a.x, a.y, b.x, b.y}, side});
  }
  std::ranges::sort(sides);
  twins_.assign(sides.size(), kNone);
  for (std::size_t i = 1; i < sides.size(); ++i) {
    if (sides[i - 1].first != sides[i].first || twins_[sides[i - 1].second] != kNone) continue;
    twins_[sides[i - 1].second] = sides[i].second;
    twins_[sides[i].second] = sides[i - 1].second;
  }
}

// From a side with no twin, the next is found by turning about its end.
void Mesh::trace_outlines() {
  const auto after = [](std::uint32_t side) { return side - side % 3 + (side + 1) % 3; };
  std::vector<bool> is_traced(side_count());
  for (std::uint32_t first = 0; first < side_count(); ++first) {
    Polygon outline;
    for (std::uint32_t side = first; twins_[side] == kNone && !is_traced[side];) {
      is_traced[side] = true;
      outline.push_back(portal(side).right);
      side = after(side);
      while (twins_[side] != kNone) side = after(twins_[side]);
    }
    if (!outline.empty()) outlines_.push_back(std::move(outline));
  }
}

void Mesh::number_islands() {
  islands_.assign(triangles_.size(), kNone);
  std::vector<std::uint32_t> waiting;
  for (std::uint32_t first = 0; first < triangles_.size(); ++first) {
    waiting.push_back(first);
    while (!waiting.empty()) {
      const std::uint32_t triangle = waiting.back();
      waiting.pop_back();
      if (islands_[triangle] != kNone) continue;
      islands_[triangle] = first;
      for (std::uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
        if (twins_[side] != kNone) waiting.push_back(twins_[side] / 3);
      }
    }
  }
}

}  // namespace kite::lab::navigation
