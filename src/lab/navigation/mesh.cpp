#include "lab/navigation/mesh.hpp"

#include <tuple>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"

namespace kite::lab::navigation {
namespace {

constexpr double kFieldMargin = 20;   // m of open ground round the level
constexpr double kSpare = 0.015;      // m kept between a route's disc and the obstacles
constexpr double kSpareShare = 0.02;  // of the radius, besides: GEOS may be 1% out when it grows a shape
constexpr int kBystanderSides = 12;
constexpr int kAttempts = 4;
constexpr double kNudge = 0.0013;  // m more spare at each further attempt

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
  const Polygon frame{field_.low, {field_.high.x, field_.low.y}, field_.high, {field_.low.x, field_.high.y}};
  const Region whole(std::vector<Polygon>{frame});
  // Triangulation can fail where outlines just touch. A slightly different clearance parts or merges them.
  for (int attempt = 0; triangles_.empty(); ++attempt) {
    if (attempt == kAttempts) throw UserError(tr("the level's walkable ground could not be divided into triangles"));
    const double clearance = radius * (1 + kSpareShare) + kSpare + attempt * kNudge;
    const Region ground = whole.without(solids.grown(clearance).joined(Region(outlines_round(bystanders, clearance))));
    if (auto triangles = ground.triangles()) {
      triangles_ = std::move(*triangles);
      outlines_ = ground.rings();
    }
  }
  pair_sides();
  number_islands();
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
    if (sides[i - 1].first != sides[i].first) continue;
    twins_[sides[i - 1].second] = sides[i].second;
    twins_[sides[i].second] = sides[i - 1].second;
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
