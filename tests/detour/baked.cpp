#include "detour/baked.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <bit>

#include "lab/level/navmesh_import.hpp"
#include "lab/shapes/faces.hpp"

namespace kite::test {
namespace {

template <typename Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

constexpr float kCellHeight = 0.1F;  // m
constexpr float kAgentHeight = 1.8F;
constexpr float kAgentClimb = 0.4F;

void must(bool done) {
  if (!done) throw std::runtime_error("Recast or Detour failed");
}

struct Soup {
  explicit Soup(const ObjFile& file) {
    const auto add = [](std::vector<float>& list, glm::dvec3 vertex) {
      for (int axis = 0; axis < 3; ++axis) list.push_back(static_cast<float>(vertex[axis]));
    };
    for (const glm::dvec3 vertex : file.vertices) add(vertices, vertex);
    for (const auto& face : file.faces) {
      for (std::size_t next = 2; next < face.size(); ++next) {
        for (const std::uint32_t corner : {face[0], face[next - 1], face[next]})
          triangles.push_back(static_cast<int>(corner));
      }
    }
    for (const auto& [from, to] : file.lines) {
      const bool two_way = std::ranges::count(file.lines, std::pair(to, from)) > 0;
      if (two_way && from > to) continue;
      add(link_ends, file.vertices[from]);
      add(link_ends, file.vertices[to]);
      link_ways.push_back(two_way ? 1 : 0);
    }
  }
  int vertex_count() const { return static_cast<int>(vertices.size() / 3); }
  int triangle_count() const { return static_cast<int>(triangles.size() / 3); }

  std::vector<float> vertices;
  std::vector<int> triangles;
  std::vector<float> link_ends;
  std::vector<unsigned char> link_ways;
};

Owned<rcCompactHeightfield> open_cells(rcContext& context, const Soup& soup, const rcConfig& config) {
  const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
  must(rcCreateHeightfield(&context, *field, config.width, config.height, config.bmin, config.bmax, config.cs,
                           config.ch));
  std::vector<unsigned char> areas(soup.triangles.size() / 3);
  rcMarkWalkableTriangles(&context, 45, soup.vertices.data(), soup.vertex_count(), soup.triangles.data(),
                          soup.triangle_count(), areas.data());
  must(rcRasterizeTriangles(&context, soup.vertices.data(), soup.vertex_count(), soup.triangles.data(), areas.data(),
                            soup.triangle_count(), *field, config.walkableClimb));
  rcFilterLowHangingWalkableObstacles(&context, config.walkableClimb, *field);
  if (config.walkableRadius > 0) rcFilterLedgeSpans(&context, config.walkableHeight, config.walkableClimb, *field);
  rcFilterWalkableLowHeightSpans(&context, config.walkableHeight, *field);
  Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  must(rcBuildCompactHeightfield(&context, config.walkableHeight, config.walkableClimb, *field, *open) &&
       rcErodeWalkableArea(&context, config.walkableRadius, *open));
  return open;
}

void add_tile(dtNavMesh& mesh, const Soup& soup, const rcConfig& config, int column, int row, double radius) {
  rcContext context(false);
  const Owned<rcCompactHeightfield> open = open_cells(context, soup, config);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  must(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, config.borderSize, 8 * 8, 20 * 20) &&
       rcBuildContours(&context, *open, 1.3F, static_cast<int>(12 / config.cs), *contours));
  if (contours->nconts == 0) return;
  must(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons) &&
       rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * config.cs, config.ch, *detail));
  std::fill_n(polygons->flags, polygons->npolys, 1);

  const std::size_t links = soup.link_ways.size();
  const std::vector<float> link_radii(links, 0.6F);
  const std::vector<unsigned short> link_flags(links, 1);
  const std::vector<unsigned char> link_areas(links, RC_WALKABLE_AREA);
  dtNavMeshCreateParams tile{};
  tile.verts = polygons->verts;
  tile.vertCount = polygons->nverts;
  tile.polys = polygons->polys;
  tile.polyFlags = polygons->flags;
  tile.polyAreas = polygons->areas;
  tile.polyCount = polygons->npolys;
  tile.nvp = polygons->nvp;
  tile.detailMeshes = detail->meshes;
  tile.detailVerts = detail->verts;
  tile.detailVertsCount = detail->nverts;
  tile.detailTris = detail->tris;
  tile.detailTriCount = detail->ntris;
  tile.offMeshConVerts = soup.link_ends.data();
  tile.offMeshConRad = link_radii.data();
  tile.offMeshConFlags = link_flags.data();
  tile.offMeshConAreas = link_areas.data();
  tile.offMeshConDir = soup.link_ways.data();
  tile.offMeshConCount = static_cast<int>(links);
  tile.tileX = column;
  tile.tileY = row;
  std::ranges::copy(polygons->bmin, tile.bmin);
  std::ranges::copy(polygons->bmax, tile.bmax);
  tile.cs = config.cs;
  tile.ch = config.ch;
  tile.walkableHeight = kAgentHeight;
  tile.walkableClimb = kAgentClimb;
  tile.walkableRadius = static_cast<float>(radius);
  tile.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  must(dtCreateNavMeshData(&tile, &data, &size) &&
       dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
}

}  // namespace

BakedMesh::BakedMesh(const ObjFile& geometry, const Bake& bake) {
  const Soup soup(geometry);
  rcConfig whole{};
  whole.cs = static_cast<float>(bake.cell);
  whole.ch = kCellHeight;
  whole.walkableHeight = static_cast<int>(std::lround(kAgentHeight / kCellHeight));
  whole.walkableClimb = static_cast<int>(std::lround(kAgentClimb / kCellHeight));
  whole.walkableRadius = bake.erodes ? static_cast<int>(std::ceil(bake.radius / bake.cell - 1e-6)) : 0;
  rcCalcBounds(soup.vertices.data(), soup.vertex_count(), whole.bmin, whole.bmax);
  whole.bmax[1] += kAgentHeight;
  rcCalcGridSize(whole.bmin, whole.bmax, whole.cs, &whole.width, &whole.height);
  const int cells = bake.tile > 0 ? bake.tile : std::max(whole.width, whole.height);
  const int columns = (whole.width + cells - 1) / cells;
  const int rows = (whole.height + cells - 1) / cells;
  const float size = static_cast<float>(cells) * whole.cs;

  dtNavMeshParams layout{};
  std::ranges::copy(whole.bmin, layout.orig);
  layout.tileWidth = layout.tileHeight = size;
  layout.maxTiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
  layout.maxPolys = (1 << 22) / layout.maxTiles;
  must(dtStatusSucceed(mesh->init(&layout)));
  for (int number = 0; number < columns * rows; ++number) {
    const int column = number % columns;
    const int row = number / columns;
    rcConfig config = whole;
    config.borderSize = bake.tile > 0 ? whole.walkableRadius + 3 : 0;
    config.width = config.height = cells + 2 * config.borderSize;
    const float border = static_cast<float>(config.borderSize) * whole.cs;
    for (const auto& [axis, index] : {std::pair{0, column}, {2, row}}) {
      config.bmin[axis] = whole.bmin[axis] + static_cast<float>(index) * size - border;
      config.bmax[axis] = config.bmin[axis] + size + 2 * border;
    }
    add_tile(*mesh, soup, config, column, row, bake.radius);
  }
  must(dtStatusSucceed(query.init(mesh.get(), 2048)));
  ground = std::make_unique<DetourGround>(query, filter);
}

Venue BakedMesh::venue(bool owns_bodies) {
  const MeshOptions options{"x,-z", "m", ground->terrain().baked_radius};
  Venue venue{std::make_shared<Level>(import_navmesh(ground->obj(), options, ignore_warning).level)};
  venue.game.terrain = [this] { return ground->terrain(); };
  if (owns_bodies) {
    venue.game.move_body = [this](const kite_body& before, const kite_body& wanted, double dt) {
      return move_along_surface(before, wanted, dt);
    };
  }
  return venue;
}

kite_body BakedMesh::move_along_surface(const kite_body& before, const kite_body& wanted, double dt) {
  constexpr double kLag = 0.05;  // s
  constexpr std::array<float, 3> kReach{0.3F, 0.8F, 0.3F};
  const Vec velocity =
      to_vec(before.velocity) + (to_vec(wanted.velocity) - to_vec(before.velocity)) * (1 - std::exp(-dt / kLag));
  if (glm::length(velocity) < 1e-3) return {sizeof before, before.position, {}, wanted.facing, before.height};
  std::array<float, 3> from{};
  std::array<float, 3> to{};
  ground->position_of({before.position.x, before.position.y, before.height}, from.data());
  ground->position_of(to_c(Place{to_vec(before.position) + velocity * dt, before.height}), to.data());
  std::array<dtPolyRef, 16> passed{};
  std::array<float, 3> start{};
  std::array<float, 3> end{};
  int count = 0;
  query.findNearestPoly(from.data(), kReach.data(), &filter, passed.data(), start.data());
  must(dtStatusSucceed(query.moveAlongSurface(passed[0], start.data(), to.data(), &filter, end.data(), passed.data(),
                                              &count, passed.size())));
  // For a point on an edge between two polygons, Detour may answer with a wall that is metres off.
  if (std::hypot(end[0] - start[0], end[2] - start[2]) > glm::length(velocity) * dt + kReach[0]) return before;
  query.closestPointOnPoly(passed.at(static_cast<std::size_t>(count - 1)), std::array(end).data(), end.data(), nullptr);
  const Place place = to_place(ground->place_of(end.data()));
  return {sizeof before, to_c(place.position), to_c((place.position - to_vec(before.position)) / dt), wanted.facing,
          place.height};
}

ObjFile floors_of(const Level& level) {
  ObjFile file;
  const auto add = [&](const terrain::Spot& spot) {
    file.vertices.emplace_back(spot.point.x, spot.height, spot.point.z);
    return static_cast<std::uint32_t>(file.vertices.size() - 1);
  };
  const terrain::Faces faces(level.mesh);
  for (std::uint32_t face = 0; face < faces.count(); ++face) {
    std::vector<std::uint32_t>& corners = file.faces.emplace_back();
    for (const terrain::Spot& corner : faces.corners_of(face)) corners.push_back(add(corner));
  }
  for (const Link& link : level.links) {
    const std::uint32_t from = add(terrain::to_spot(link.from));
    const std::uint32_t to = add(terrain::to_spot(link.to));
    file.lines.emplace_back(from, to);
    if (link.two_way) file.lines.emplace_back(to, from);
  }
  return file;
}

}  // namespace kite::test
