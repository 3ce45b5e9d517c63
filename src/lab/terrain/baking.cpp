#include "lab/terrain/baking.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/shapes/open_ground.hpp"
#include "lab/shapes/plane.hpp"
#include "lab/shapes/region.hpp"

namespace kite::lab::terrain {
namespace {

using navigation::Box;
using navigation::Region;

constexpr double kOpenGround = 200;  // m round a flat level
constexpr double kGangway = 0.25;    // m of water between a deck and a quay that is stepped over
constexpr double kQuayStep = 0.45;   // m up or down

Box box_of(const Polygon& polygon) {
  Box box;
  for (const Vec corner : polygon) box.include(corner);
  return box;
}

Region shrunk(const Region& region, const Box& within, double distance) {
  return region.without(Region(within.grown(1 + distance)).without(region).grown(distance));
}

void add_faces(NavMesh& mesh, const std::vector<navigation::Triangle>& triangles, double height) {
  for (const auto& triangle : triangles) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec corner : triangle) mesh.vertices.push_back({corner, height});
    mesh.faces.push_back({first, first + 1, first + 2});
  }
}

void add_faces(NavMesh& mesh, const Region& region, double height) {
  const auto triangles = region.triangles();
  if (!triangles) throw UserError(tr("the level's walkable ground could not be divided into triangles"));
  add_faces(mesh, *triangles, height);
}

Box bounds_of_all(const Level& level, const std::vector<Polygon>& solids) {
  Box box{level.spawn, level.spawn};
  for (const Polygon& solid : solids) box.include(box_of(solid));
  for (const Link& link : level.links) box.include(box_of({link.from.position, link.to.position}));
  for (const Platform& platform : level.platforms) {
    for (const Place& stop : platform.path) box.include(stop.position);
  }
  return box;
}

}  // namespace

NavMesh fixed_mesh(const Level& level) {
  constexpr int kSides = 8;
  if (level.has_mesh()) return level.mesh;
  std::vector<Polygon> solids = level.walls;
  solids.insert(solids.end(), level.hazards.begin(), level.hazards.end());
  for (const Bystander& bystander : level.bystanders) {
    Polygon& outline = solids.emplace_back();
    const double to_corner = bystander.radius / std::cos(std::numbers::pi / kSides);
    for (int side = 0; side < kSides; ++side)
      outline.push_back(bystander.position + direction(360.0 * side / kSides) * to_corner);
  }
  NavMesh mesh;
  const Box field = bounds_of_all(level, solids).grown(kOpenGround);
  add_faces(mesh, navigation::open_ground(field, Region(solids), mesh.radius, Region(std::vector<Polygon>())), 0);
  return mesh;
}

NavMesh deck_mesh(const Polygon& deck, double radius) {
  NavMesh mesh{.vertices = {}, .faces = {}, .radius = radius};
  add_faces(mesh, shrunk(Region({deck}), box_of(deck), radius), 0);
  return mesh;
}

// The mesh stops a body's radius short of the quay's edge, and the deck's as far short of its rail. Both are grown back
// to the real ground, joined, and shrunk again.
void dock(NavMesh& mesh, const Polygon& deck, double height) {
  const double radius = mesh.radius;
  const Box nearby = box_of(deck).grown(4 * (radius + kGangway));
  std::vector<Polygon> floor;
  for (const std::vector<std::uint32_t>& face : mesh.faces) {
    Polygon outline;
    bool is_level = false;
    for (const std::uint32_t vertex : face) {
      outline.push_back(mesh.vertices[vertex].position);
      is_level = is_level || std::abs(mesh.vertices[vertex].height - height) <= kQuayStep;
    }
    if (is_level && box_of(outline).meets(nearby)) floor.push_back(std::move(outline));
  }
  const Region quay(floor);
  const Region boards({deck});
  const Region near_quay = quay.within(Region(nearby));
  const Region ground = shrunk(boards.joined(near_quay.grown(radius + kGangway)), nearby.grown(1 + radius), radius);
  add_faces(mesh, ground.within(boards.grown(radius + kGangway + 0.05)).without(quay), height);
}

}  // namespace kite::lab::terrain
