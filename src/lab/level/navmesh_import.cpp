#include "lab/level/navmesh_import.hpp"

#include <fmt/format.h>

#include <map>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/obj_file.hpp"
#include "lab/level/spawn.hpp"
#include "lab/log/axes.hpp"
#include "lab/log/units.hpp"
#include "lab/shapes/face_search.hpp"

namespace kite::lab {
namespace {

constexpr const char* kYUp = "x,-z";
constexpr const char* kZUp = "x,y";

// Its length is twice the face's area.
glm::dvec3 normal_of(const ObjFile& file, const std::vector<std::uint32_t>& face) {
  glm::dvec3 sum{};
  const glm::dvec3 first = file.vertices[face[0]];
  for (std::size_t next = 2; next < face.size(); ++next)
    sum += glm::cross(file.vertices[face[next - 1]] - first, file.vertices[face[next]] - first);
  return sum;
}

// A baked mesh has a few steep slivers. A level's own geometry has walls: much of its area, or many of its faces.
bool has_walls(const ObjFile& file, const Axes& axes) {
  constexpr double kSteep = 0.3;     // the cosine of the slope
  constexpr double kUpright = 0.01;  // likewise
  double area = 0;
  double steep_area = 0;
  std::size_t upright = 0;
  for (const std::vector<std::uint32_t>& face : file.faces) {
    const glm::dvec3 normal = normal_of(file, face);
    const double size = glm::length(normal);
    const double level = std::abs(normal[axes.up - 'x']);
    area += size;
    steep_area += level < kSteep * size ? size : 0;
    upright += level < kUpright * size ? 1 : 0;
  }
  return steep_area > 0.05 * area || 5 * upright > file.faces.size();
}

Axes choose_axes(const ObjFile& file, const std::string& given, const Warn& warn) {
  const Axes axes = read_axes("--mesh-axes", given.empty() ? kYUp : given);
  if (!has_walls(file, axes)) return axes;
  for (const char* other : {kZUp, kYUp, "y,z"}) {
    const Axes tried = read_axes("", other);
    if (has_walls(file, tried)) continue;
    if (!given.empty()) throw UserError(tr("with --mesh-axes {} its floors stand on end; try {}", given, other));
    warn(tr("its floors lie flat with {} up, so it was read that way; give --mesh-axes {} to confirm it", tried.up,
            other));
    return tried;
  }
  throw UserError(
      tr("this has walls, so it is a level's own geometry and not a navmesh; bake a navmesh in your engine, and export "
         "that as OBJ"));
}

// A navmesh's sides are a few metres long, so in centimetres they are in the hundreds.
double choose_unit(const ObjFile& file, const std::string& given, const Warn& warn) {
  constexpr double kLongSide = 50;
  constexpr std::size_t kFewestFaces = 3;  // fewer may be one large field
  if (const std::optional<double> scale = given_scale("--mesh-unit", given, Quantity::kLength)) return *scale;
  std::vector<double> sides;
  for (const std::vector<std::uint32_t>& face : file.faces) {
    for (std::size_t next = 0; next < face.size(); ++next)
      sides.push_back(glm::distance(file.vertices[face[next]], file.vertices[face[(next + 1) % face.size()]]));
  }
  const auto middle = sides.begin() + std::ssize(sides) / 2;
  std::ranges::nth_element(sides, middle);
  if (*middle < kLongSide) return 1;
  const bool is_small = file.faces.size() >= kFewestFaces && *std::ranges::max_element(sides) >= 4 * kLongSide;
  warn(tr("its faces' sides are about {:.0f} units long, and were read as {}; give --mesh-unit cm or m to say which",
          *middle, is_small ? tr("centimetres") : tr("metres")));
  return is_small ? 0.01 : 1;
}

Place place_of(glm::dvec3 vertex, const Axes& axes) {
  const auto along = [&](const Axis& axis) { return axis.sign * vertex[axis.letter - 'x']; };
  const Place place{rounded(Vec(along(axes.ground[0]), along(axes.ground[1]))) + 0.0,
                    rounded(Vec(vertex[axes.up - 'x'])).x + 0.0};
  if (!(glm::length(vertex) <= kMaxCoordinate))
    throw UserError(tr("a vertex is over {:g} m from the origin", kMaxCoordinate));
  return place;
}

using PlaceKey = std::array<double, 3>;

PlaceKey key_of(const Place& place) { return {place.position.x, place.position.y, place.height}; }

// Each place once, and only those that faces use.
NavMesh welded(const ObjFile& file, const std::vector<Place>& places) {
  NavMesh mesh;
  std::map<PlaceKey, std::uint32_t> numbers;
  for (std::vector<std::uint32_t> face : file.faces) {
    for (std::uint32_t& vertex : face) {
      const auto [entry, is_new] = numbers.try_emplace(key_of(places[vertex]), mesh.vertices.size());
      if (is_new) mesh.vertices.push_back(places[vertex]);
      vertex = entry->second;
    }
    mesh.faces.push_back(std::move(face));
  }
  return mesh;
}

// A line that is there both ways round is one link, which followers take in turn.
std::vector<Link> links_of(const ObjFile& file, const std::vector<Place>& places) {
  std::vector<Link> links;
  std::map<std::pair<PlaceKey, PlaceKey>, std::size_t> numbers;
  for (const auto& [first, second] : file.lines) {
    const PlaceKey from = key_of(places[first]);
    const PlaceKey to = key_of(places[second]);
    if (const auto back = numbers.find({to, from}); back != numbers.end()) {
      links[back->second].two_way = true;
    } else if (from != to && numbers.try_emplace({from, to}, links.size()).second) {
      links.push_back({places[first], places[second]});
    }
  }
  return links;
}

void warn_of_loose_links(const Level& level, const Warn& warn) {
  if (level.links.empty()) return;
  terrain::FaceMesh mesh(level.mesh);
  const terrain::FaceSearch search(mesh, level.links);
  std::vector<bool> is_used(level.links.size());
  for (const terrain::Hop& hop : search.hops()) is_used[hop.id - 1] = true;
  if (const auto loose = std::ranges::count(is_used, false); loose > 0) {
    const Vec first =
        level.links[static_cast<std::size_t>(std::ranges::find(is_used, false) - is_used.begin())].from.position;
    warn(tr("{} link(s) have an end over {} m from the mesh and cannot be used; the first starts at ({:g}, {:g})",
            loose, terrain::kLinkReach, first.x, first.y));
  }
}

}  // namespace

OpenedLevel import_navmesh(std::string_view bytes, const MeshOptions& options, const Warn& warn) {
  const double radius = options.radius.value_or(NavMesh{}.radius);
  if (!(radius >= kLeastMeshRadius && radius <= kMostMeshRadius))
    throw UserError(fmt::format("--mesh-radius is {}; it should be from {} to {} metres", radius, kLeastMeshRadius,
                                kMostMeshRadius));
  const ObjFile file = read_obj(bytes);
  if (file.faces.empty())
    throw UserError(tr("this OBJ has no faces (lines that start with f); a navmesh is made of them"));
  const Axes axes = choose_axes(file, options.axes, warn);
  const double unit = choose_unit(file, options.unit, warn);
  std::vector<Place> places;
  places.reserve(file.vertices.size());
  for (const glm::dvec3 vertex : file.vertices) places.push_back(place_of(vertex * unit, axes));

  OpenedLevel opened;
  Level& level = opened.level;
  level.mesh = welded(file, places);
  level.mesh.radius = radius;
  level.links = links_of(file, places);
  const Place spawn = find_roomy_place(level.mesh);
  level.spawn = spawn.position;
  level.spawn_height = spawn.height;
  warn_of_loose_links(level, warn);
  opened.report = tr("A navmesh with {} up, at {:g} m a unit, baked for a radius of {:g} m.", axes.up, unit, radius);
  return opened;
}

}  // namespace kite::lab
