#include "bench/mesh/recast_mesh.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <bit>
#include <glm/common.hpp>

#include "lab/io/error.hpp"
#include "lab/navigation/navigator.hpp"
#include "lab/shapes/region.hpp"

namespace kite::bench {
namespace {

using lab::Vec;
using Triangle = std::array<Vec, 3>;
using Point = std::array<float, 3>;
template <typename Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

constexpr double kRounding = 1e-6;
constexpr int kTileCells = 128;
constexpr int kReferenceBits = 22;    // that a polygon's reference has for its tile and its place there
constexpr int kMostTiles = 1 << 15;   // which leaves 128 polygons for each
constexpr float kCellHeight = 0.05F;  // m
constexpr float kSolidHeight = 1;     // m: too high to step on, and too low to pass under
constexpr int kAgentHeight = 36;      // cells
constexpr int kAgentClimb = 6;        // cells
constexpr float kEdgeError = 1.3F;    // cells; this and the next two are as in Recast's demo
constexpr int kLeastRegion = 8 * 8;
constexpr int kMergedRegion = 20 * 20;

void require(bool done, const char* what) {
  if (!done) throw lab::UserError(std::string("cannot bake a navmesh: ") + what);
}

Point to_detour(Vec point, float height) { return {static_cast<float>(point.x), height, static_cast<float>(-point.y)}; }

std::vector<Triangle> solid_triangles(const lab::Level& level) {
  constexpr int kSides = 12;
  std::vector<lab::Polygon> solids = level.walls;
  solids.insert(solids.end(), level.hazards.begin(), level.hazards.end());
  for (const lab::Bystander& bystander : level.bystanders) {
    lab::Polygon& outline = solids.emplace_back();
    const double to_corner = bystander.radius / std::cos(std::numbers::pi / kSides);
    for (int side = 0; side < kSides; ++side)
      outline.push_back(bystander.position + lab::direction(360.0 * side / kSides) * to_corner);
  }
  std::vector<Triangle> all;
  for (const lab::Polygon& solid : solids) {
    const auto triangles = lab::navigation::Region({solid}).triangles();
    if (triangles) all.insert(all.end(), triangles->begin(), triangles->end());
    require(triangles.has_value(), "a wall cannot be cut into triangles");
  }
  return all;
}

// Columns run along Detour's x, and rows along its z.
struct Tiling {
  Vec corner;  // the least x and the greatest y
  double cell_size;
  int erosion;  // cells

  int border() const { return erosion + 3; }
  double tile_size() const { return kTileCells * cell_size; }
  Vec at(double column, double row) const { return corner + Vec(column, -row) * tile_size(); }
  Vec tiles_to(Vec point) const { return Vec(point.x - corner.x, corner.y - point.y) / tile_size(); }
};

// In the tile's own coordinates, so that its cells do not depend on how far out it lies.
Owned<rcCompactHeightfield> walkable_cells(const Tiling& tiling, Vec corner, const std::array<Vec, 2>& floor,
                                           const std::vector<const Triangle*>& solids) {
  rcContext context(false);
  const double border = tiling.border() * tiling.cell_size;
  const Point low = to_detour(Vec(-border, border), -kCellHeight);
  const Point high = to_detour(Vec(1, -1) * (tiling.tile_size() + border), 2 * kSolidHeight);
  const int cells = kTileCells + 2 * tiling.border();
  const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
  require(rcCreateHeightfield(&context, *field, cells, cells, low.data(), high.data(),
                              static_cast<float>(tiling.cell_size), kCellHeight),
          "out of memory");
  const auto draw = [&](const Triangle& shape, float height, unsigned char area) {
    require(rcRasterizeTriangle(&context, to_detour(shape[0] - corner, height).data(),
                                to_detour(shape[1] - corner, height).data(),
                                to_detour(shape[2] - corner, height).data(), area, *field, kAgentClimb),
            "out of memory");
  };
  const Vec first = glm::max(floor[0], corner - Vec(2 * border, tiling.tile_size() + 2 * border));
  const Vec last = glm::min(floor[1], corner + Vec(tiling.tile_size() + 2 * border, 2 * border));
  draw({first, Vec(last.x, first.y), last}, -kCellHeight / 2, RC_WALKABLE_AREA);
  draw({first, last, Vec(first.x, last.y)}, -kCellHeight / 2, RC_WALKABLE_AREA);
  for (const Triangle* solid : solids) draw(*solid, kSolidHeight, RC_NULL_AREA);
  rcFilterWalkableLowHeightSpans(&context, kAgentHeight, *field);

  Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  require(rcBuildCompactHeightfield(&context, kAgentHeight, kAgentClimb, *field, *open) &&
              rcErodeWalkableArea(&context, tiling.erosion, *open),
          "out of memory");
  return open;
}

Owned<rcPolyMesh> polygons_of(rcCompactHeightfield& open, int border) {
  rcContext context(false);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildDistanceField(&context, open) && rcBuildRegions(&context, open, border, kLeastRegion, kMergedRegion) &&
              rcBuildContours(&context, open, kEdgeError, 0, *contours) &&
              rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
          "Recast failed on a tile");
  std::fill_n(polygons->flags, polygons->npolys, 1);
  return polygons;
}

// The ground is flat, so there is no detail mesh.
void add_tile(dtNavMesh& mesh, const Tiling& tiling, int column, int row, const rcPolyMesh& polygons) {
  if (polygons.npolys == 0) return;
  require(polygons.npolys <= mesh.getParams()->maxPolys, "too much detail for so much ground");
  dtNavMeshCreateParams tile{};
  tile.verts = polygons.verts;
  tile.vertCount = polygons.nverts;
  tile.polys = polygons.polys;
  tile.polyFlags = polygons.flags;
  tile.polyAreas = polygons.areas;
  tile.polyCount = polygons.npolys;
  tile.nvp = polygons.nvp;
  tile.tileX = column;
  tile.tileY = row;
  std::ranges::copy(to_detour(tiling.at(column, row), polygons.bmin[1]), tile.bmin);
  std::ranges::copy(to_detour(tiling.at(column + 1, row + 1), polygons.bmax[1]), tile.bmax);
  tile.cs = polygons.cs;
  tile.ch = polygons.ch;
  tile.walkableHeight = kAgentHeight * kCellHeight;
  tile.walkableClimb = kAgentClimb * kCellHeight;
  tile.walkableRadius = static_cast<float>(tiling.erosion) * polygons.cs;
  tile.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&tile, &data, &size), "Detour refused a tile");
  const bool added = dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr));
  if (!added) dtFree(data);
  require(added, "Detour refused a tile");
}

// By tile, row after row.
std::vector<std::vector<const Triangle*>> sort_into_tiles(const std::vector<Triangle>& solids, const Tiling& tiling,
                                                          int columns, int rows) {
  std::vector<std::vector<const Triangle*>> tiles(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
  const double border = (tiling.border() + 1.0) / kTileCells;
  for (const Triangle& solid : solids) {
    const Vec a = tiling.tiles_to(solid[0]);
    const Vec b = tiling.tiles_to(solid[1]);
    const Vec c = tiling.tiles_to(solid[2]);
    const Vec first = glm::clamp(glm::min(a, glm::min(b, c)) - border, Vec(0), Vec(columns, rows));
    const Vec last = glm::clamp(glm::max(a, glm::max(b, c)) + border + 1.0, Vec(0), Vec(columns, rows));
    for (auto row = static_cast<std::size_t>(first.y); row < static_cast<std::size_t>(last.y); ++row) {
      for (auto column = static_cast<std::size_t>(first.x); column < static_cast<std::size_t>(last.x); ++column)
        tiles[row * static_cast<std::size_t>(columns) + column].push_back(&solid);
    }
  }
  return tiles;
}

}  // namespace

RecastMesh::RecastMesh(const lab::Level& level, Vec low, Vec high, double agent_radius, double cell_size) {
  const Vec size = high - low;
  require(size.x > 0 && size.y > 0 && agent_radius > 0 && cell_size >= 0, "the ground and the radius must have a size");
  if (cell_size == 0)
    cell_size = std::max(agent_radius / 3, level.is_open_ground() ? std::max(size.x, size.y) / (kTileCells - 1) : 0);
  require(agent_radius / cell_size < 100, "the cells are too small for the radius");
  const Tiling tiling{{low.x, high.y}, cell_size, static_cast<int>(std::ceil(agent_radius / cell_size - kRounding))};
  const Vec exact_tiles = size / tiling.tile_size();
  const Vec tiles = glm::max(glm::ceil(exact_tiles - kRounding), 1.0);
  require(tiles.x * tiles.y <= kMostTiles, "too much ground for cells of this size");
  const int columns = static_cast<int>(tiles.x);
  const int rows = static_cast<int>(tiles.y);

  dtNavMeshParams layout{};
  std::ranges::copy(to_detour(tiling.corner, 0), layout.orig);
  layout.tileWidth = layout.tileHeight = static_cast<float>(tiling.tile_size());
  layout.maxTiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
  layout.maxPolys = (1 << kReferenceBits) / layout.maxTiles;
  require(mesh_ && dtStatusSucceed(mesh_->init(&layout)), "out of memory");

  const std::vector<Triangle> solids = solid_triangles(level);
  const auto solids_by_tile = sort_into_tiles(solids, tiling, columns, rows);
  const lab::Navigator navigator(level);
  const Vec rim(tiling.erosion * cell_size);  // which erosion takes off again
  const std::array floor{low - rim, high + rim};
  Owned<rcPolyMesh> open_tile(nullptr, rcFreePolyMesh);  // they are all alike, so one is baked
  auto in_tile = solids_by_tile.begin();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column, ++in_tile) {
      const Vec centre = tiling.at(column + 0.5, row + 0.5);
      if (!navigator.nearest_free(centre, 0, 0.71 * tiling.tile_size(), lab::Blockers::kAll)) continue;
      const double to_corner = 0.71 * (kTileCells + 2 * tiling.border()) * cell_size;
      const bool is_whole = column + 1 <= exact_tiles.x + kRounding && row + 1 <= exact_tiles.y + kRounding;
      const bool is_open = is_whole && navigator.nearest_free(centre, to_corner, 0, lab::Blockers::kAll);
      Owned<rcPolyMesh> own_tile(nullptr, rcFreePolyMesh);
      Owned<rcPolyMesh>& polygons = is_open ? open_tile : own_tile;
      if (!polygons)
        polygons = polygons_of(*walkable_cells(tiling, tiling.at(column, row), floor, *in_tile), tiling.border());
      add_tile(*mesh_, tiling, column, row, *polygons);
    }
  }
}

}  // namespace kite::bench
