// The Detour adapter's answers: on baked levels against the navigator's, and on small meshes made by hand.
#include <DetourNavMeshBuilder.h>
#include <gtest/gtest.h>

#include <random>

#include "bench/mesh/recast_mesh.hpp"
#include "kite/detour_ground.hpp"
#include "lab/io/error.hpp"
#include "walls/among_walls.hpp"

namespace {
std::size_t allocations = 0;
}

// Not inlined, or GCC takes the free() for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(1, size))) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace kite::test {
namespace {

// Asks as the library does.
class Asker {
 public:
  struct Way {
    int status = 0;
    std::vector<Vec> corners;
    double length = 0;
  };

  Asker(const dtNavMesh* mesh, const DetourOptions& options, int nodes = 2048) {
    EXPECT_TRUE(dtStatusSucceed(query_.init(mesh, nodes)));
    adapter = std::make_unique<DetourGround>(query_, filter, options);
    ground = adapter->queries();
  }

  Hit sweep(Vec from, Vec to, double radius) const {
    kite_vec2 normal{};
    const double share = ground.sweep(ground.user, {from.x, from.y}, {to.x, to.y}, radius, &normal);
    return {share, to_vec(normal)};
  }
  bool fits(Vec point, double radius) const { return nearest(point, radius, 0) == point; }
  // Not a number if there is none.
  Vec nearest(Vec point, double radius, double reach) const {
    kite_vec2 found{};
    return ground.nearest(ground.user, {point.x, point.y}, radius, reach, &found) != 0 ? to_vec(found) : Vec(NAN);
  }
  Way route(Vec from, Vec to, double radius, int capacity = 64) const {
    std::vector<kite_vec2> corners(static_cast<std::size_t>(capacity));
    int32_t count = 0;
    Way way;
    way.status = ground.route(ground.user, 1, {from.x, from.y}, {to.x, to.y}, radius, corners.data(), capacity, &count,
                              &way.length);
    std::transform(corners.begin(), corners.begin() + count, std::back_inserter(way.corners), to_vec);
    return way;
  }

  dtQueryFilter filter;
  std::unique_ptr<DetourGround> adapter;
  kite_ground ground{};

 private:
  dtNavMeshQuery query_;
};

// The dungeon, askew to the cells, with a thin wall and a bystander.
class Baked : public testing::Test {
 protected:
  static constexpr double kMeshRadius = 0.275;
  static constexpr std::array kRadii{0.0, 0.12, 0.25, kMeshRadius, 0.3, 0.4, 1.1};

  static const Level& level() {
    static const Level dungeon = [] {
      Level plain = open_level("dungeon", {}, {}).level;
      plain.walls.push_back(box(6, -3, 6.02, 2));
      plain.bystanders.push_back({{3, 2}, 0.3});
      return turned(plain, 23);
    }();
    return dungeon;
  }
  static const dtNavMesh* mesh() {
    static const bench::RecastMesh baked(level(), {-19.2, -25.6}, {44.8, 32}, 0.35, 0.05);
    return baked.get();
  }

  double up_to(double most) { return most * static_cast<double>(random() % 100'000) / 100'000; }
  Vec anywhere() {
    const double x = up_to(27) - 1;
    return unturned({x, up_to(28) - 17}, -23);
  }
  Vec near(Vec point, double reach) {
    const double distance = up_to(reach);
    return point + direction(up_to(360)) * distance;
  }

  std::mt19937 random{6};  // NOLINT(bugprone-random-generator-seed)
  Navigator truth{level()};
  Asker asker{mesh(), {kMeshRadius}};
};

TEST_F(Baked, ASweepNeverEntersAWallAndStopsOnlyNearOne) {
  int stopped = 0;
  for (const double radius : kRadii) {
    for (int trial = 0; trial < 1500; ++trial) {
      const Vec from = anywhere();
      const Vec to = near(from, 8);
      if (!asker.fits(from, radius)) continue;
      SCOPED_TRACE(testing::Message() << "radius " << radius << ", trial " << trial);
      const Hit hit = asker.sweep(from, to, radius);
      const Vec end = from + (to - from) * hit.share;
      ASSERT_EQ(truth.sweep(from, end, std::max(0.0, radius - 0.002), Blockers::kAll).share, 1);
      ASSERT_TRUE(asker.fits(end, radius - 0.002));
      if (hit.share == 1) continue;
      ++stopped;
      ASSERT_FALSE(truth.nearest_free(end, std::max(radius, 0.35) + 0.16, 0, Blockers::kAll));
      ASSERT_FALSE(asker.fits(end + glm::normalize(to - from) * 1e-4, radius + 0.002));
      ASSERT_NEAR(glm::length(hit.normal), 1, 1e-9);
      ASSERT_LT(glm::dot(hit.normal, to - from), 0);
      ASSERT_EQ(asker.sweep(end, from, radius).share, 1) << "it can go back";
    }
  }
  EXPECT_GT(stopped, 1500);
}

TEST_F(Baked, ABodyPushedAtALongWallSlidesAllTheWayAlongIt) {
  for (const double radius : kRadii) {
    Vec at = unturned({13.5, -14.5}, -23);
    for (int step = 0; step < 200; ++step) {
      Vec stride = unturned({0.03, -0.03}, -23);
      for (int wall = 0; wall < 3; ++wall) {
        const Hit hit = asker.sweep(at, at + stride, radius);
        at += stride * hit.share;
        stride *= 1 - hit.share;
        stride -= hit.normal * glm::dot(stride, hit.normal);
      }
    }
    EXPECT_NEAR(unturned(at, 23).x, 19.5, 0.15) << radius;
    EXPECT_NEAR(unturned(at, 23).y, -16 + radius + 0.1, 0.1) << radius;
  }
}

TEST_F(Baked, NoPlaceThatFitsIsNearerThanTheNearest) {
  int moved = 0;
  for (const double radius : kRadii) {
    for (int trial = 0; trial < 300; ++trial) {
      SCOPED_TRACE(testing::Message() << "radius " << radius << ", trial " << trial);
      const Vec point = anywhere();
      const double reach = up_to(2);
      const Vec found = asker.nearest(point, radius, reach);
      if (found == point) continue;
      const double distance = std::isnan(found.x) ? reach : glm::length(found - point);
      for (int sample = 0; sample < 40; ++sample)
        ASSERT_FALSE(asker.fits(point + direction(up_to(360)) * std::max(0.0, distance - 0.003), radius));
      if (std::isnan(found.x)) continue;
      ++moved;
      ASSERT_LE(distance, reach + 1e-9);
      ASSERT_TRUE(asker.fits(found, radius));
      ASSERT_TRUE(truth.nearest_free(found, std::max(0.0, radius - 0.002), 0, Blockers::kAll));
    }
  }
  EXPECT_GT(moved, 300);
}

TEST_F(Baked, RoutesAgreeWithTheNavigators) {
  int found = 0;
  for (int trial = 0; trial < 300; ++trial) {
    SCOPED_TRACE(trial);
    Vec from = anywhere();
    const Vec to = anywhere();
    if (!asker.fits(from, 0.3) || !asker.fits(to, 0.3)) continue;
    const Asker::Way way = asker.route(from, to, 0.3);
    ASSERT_EQ(way.status == KITE_ROUTE_FOUND, truth.route_now(from, to, 0.3).status == Route::Status::kFound);
    double length = 0;
    for (const Vec corner : way.corners) {
      ASSERT_TRUE(asker.fits(corner, 0.3));
      ASSERT_EQ(truth.sweep(from, corner, 0.27, Blockers::kAll).share, 1);
      length += glm::length(corner - std::exchange(from, corner));
    }
    ASSERT_NEAR(way.length, length, 1e-6);
    if (way.status != KITE_ROUTE_FOUND) continue;
    ++found;
    ASSERT_LT(glm::length(from - to), 0.05);
  }
  EXPECT_GT(found, 30);
}

TEST_F(Baked, AnswersDoNotDependOnEarlierQuestionsAndAllocateNothing) {
  std::vector<std::array<Vec, 2>> ways(500);
  for (std::array<Vec, 2>& way : ways) way = {anywhere(), anywhere()};
  const auto ask = [](const Asker& who, const std::array<Vec, 2>& way) {
    std::array<kite_vec2, 6> corners{};
    int32_t count = 0;
    double length = 0;
    who.ground.route(who.ground.user, 1, {way[0].x, way[0].y}, {way[1].x, way[1].y}, 0.3, corners.data(), 6, &count,
                     &length);
    return std::array{who.sweep(way[0], way[1], 0.3).share, who.nearest(way[0], 0.4, 50).x, length};
  };
  const Asker other(mesh(), {kMeshRadius});
  dtAllocSetCustom([](std::size_t size, dtAllocHint /*hint*/) { return ++allocations, std::malloc(size); }, std::free);
  const std::size_t before = allocations;
  for (std::size_t index = ways.size(); index-- > 0;) ask(other, ways[index]);
  EXPECT_EQ(allocations, before);
  dtAllocSetCustom(nullptr, nullptr);
  for (const std::array<Vec, 2>& way : ways) ASSERT_EQ(ask(asker, way), ask(other, way));
}

TEST_F(Baked, WildNumbersGetSaneAnswers) {
  const Vec home = unturned({3, 0}, -23);
  for (const double wild : {double{NAN}, double{INFINITY}, 1e300, -1e9, 1e5}) {
    SCOPED_TRACE(wild);
    EXPECT_EQ(asker.sweep(Vec(wild), home, 0.3).share, 0);
    EXPECT_LT(asker.sweep(home, Vec(wild), 0.3).share, 1);
    EXPECT_TRUE(std::isnan(asker.nearest(Vec(wild), 0.3, INFINITY).x));
    EXPECT_FALSE(asker.fits(home, std::abs(wild)));
    EXPECT_EQ(asker.route(Vec(wild), home, 0.3).status, KITE_ROUTE_NONE);
    EXPECT_EQ(asker.route(home, Vec(wild), 0.3).status, KITE_ROUTE_NONE);
  }
}

TEST(RecastMesh, BakesAKilometreOfOpenGroundAndRefusesWhatItCannot) {
  const bench::RecastMesh open({}, Vec(-500), Vec(500), 0.3);
  const Asker asker(open.get(), {0.3});
  EXPECT_EQ(asker.sweep(Vec(-495), Vec(495), 0.3).share, 1);
  EXPECT_FALSE(asker.fits({510, 0}, 0.3));
  EXPECT_THROW(bench::RecastMesh({}, Vec(1), Vec(0), 0.3), UserError);
  EXPECT_THROW(bench::RecastMesh({}, Vec(0), Vec(1e5), 0.3, 0.1), UserError);
}

TEST(DetourGround, WorksKilometresFromTheOrigin) {
  const Vec far(3000.37, -2000.11);
  Level level = level_of({box(0, 0.5, 1, 20), box(0, -20, 1, -0.5)});
  for (Polygon& wall : level.walls) std::ranges::for_each(wall, [&](Vec& point) { point += far; });
  const bench::RecastMesh baked(level, far - 9.6, far + 9.6, 0.35, 0.05);
  const Asker asker(baked.get(), {0.275});
  for (const double radius : {0.1, 0.275, 0.3}) {
    EXPECT_EQ(asker.sweep(far - Vec(9, 0), far + Vec(9, 0), radius).share, 1);
    EXPECT_EQ(asker.sweep(far + Vec(-3.2, -9), far + Vec(-3.2, 9), radius).share, 1) << "along a seam";
    EXPECT_NEAR(asker.sweep(far + Vec(-9, 2), far + Vec(9, 2), radius).share * 18, 9 - radius - 0.1, 0.06);
  }
}

// A mesh of squares with sides of 1 m, each from (x, z) to (x + 1, z + 1), and with a height on each side in x.
class Squares {
 public:
  struct Square {
    int x;
    int z;
    int west = 0;
    int east = 0;
  };

  // `leap` is an off-mesh connection.
  explicit Squares(const std::vector<Square>& squares, float units = 1, const std::vector<float>& leap = {}) {
    using Vertex = std::array<unsigned short, 3>;
    std::vector<Vertex> vertices;
    std::vector<std::array<unsigned short, 8>> polygons;  // corners, then neighbours
    const auto index_of = [&](int x, int y, int z) {
      const Vertex vertex{static_cast<unsigned short>(x), static_cast<unsigned short>(y),
                          static_cast<unsigned short>(z)};
      if (std::ranges::count(vertices, vertex) == 0) vertices.push_back(vertex);
      return static_cast<unsigned short>(std::ranges::find(vertices, vertex) - vertices.begin());
    };
    polygons.reserve(squares.size());
    for (const auto& [x, z, west, east] : squares) {
      polygons.push_back({index_of(x, west, z), index_of(x, west, z + 1), index_of(x + 1, east, z + 1),
                          index_of(x + 1, east, z), 0xffff, 0xffff, 0xffff, 0xffff});
    }
    for (auto& one : polygons) {
      for (std::size_t other = 0; other < polygons.size(); ++other) {
        for (std::size_t side = 0; side < 4; ++side) {
          if (one[side] == polygons[other][(side + 3) % 4] && one[(side + 1) % 4] == polygons[other][(side + 2) % 4])
            one[4 + side] = static_cast<unsigned short>(other);
        }
      }
    }
    const std::vector<unsigned short> flags(squares.size(), 1);
    const std::vector<unsigned char> ones(squares.size(), 1);
    const float leap_radius = 0.4F;
    dtNavMeshCreateParams tile{};
    tile.verts = vertices.front().data();
    tile.vertCount = static_cast<int>(vertices.size());
    tile.polys = polygons.front().data();
    tile.polyCount = static_cast<int>(polygons.size());
    tile.nvp = 4;
    tile.polyFlags = tile.offMeshConFlags = flags.data();
    tile.polyAreas = tile.offMeshConAreas = tile.offMeshConDir = ones.data();
    tile.offMeshConVerts = leap.data();
    tile.offMeshConRad = &leap_radius;
    tile.offMeshConCount = leap.empty() ? 0 : 1;
    std::ranges::fill(tile.bmax, 1000 * units);
    tile.cs = tile.ch = units;
    tile.walkableHeight = 2 * units;
    tile.walkableClimb = 0.3F * units;
    tile.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    EXPECT_TRUE(dtCreateNavMeshData(&tile, &data, &size) && dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
  }

  dtPolyRef ref(unsigned square) const { return mesh.getPolyRefBase(mesh.getTile(0)) + square; }

  dtNavMesh mesh;
};

// With Kite's y along Detour's z.
DetourOptions along_z() {
  DetourOptions options{0.3};
  options.y_axis = {0, 1};
  return options;
}

std::vector<Squares::Square> row_of(int count) {
  std::vector<Squares::Square> row(static_cast<std::size_t>(count));
  for (int x = 0; Squares::Square& square : row) square.x = x++;
  return row;
}

TEST(DetourGround, SweepsAcrossAnyNumberOfPolygons) {
  const Squares row(row_of(400));
  const Asker asker(&row.mesh, along_z());
  for (const double radius : {0.1, 0.3, 0.6}) {
    EXPECT_EQ(asker.sweep({0.5, 0.5}, {399.5, 0.5}, radius).share, 1);
    const Hit hit = asker.sweep({0.5, 0.5}, {500.5, 0.5}, radius);
    EXPECT_NEAR(0.5 + 500 * hit.share, 400.3 - radius, 0.002);
    EXPECT_LT(glm::length(hit.normal - Vec(-1, 0)), 1e-6);
  }
}

TEST(DetourGround, ADiscThatOverlapsIsStoppedOnlyByMovingFurtherIn) {
  const Squares row(row_of(9));
  const Asker asker(&row.mesh, along_z());
  for (const double y : {0.1, 0.0, -0.1}) {
    SCOPED_TRACE(y);
    EXPECT_EQ(asker.sweep({1.5, y}, {7.5, y}, 0.5).share, 1);
    EXPECT_EQ(asker.sweep({1.5, y}, {1.5, 0.5}, 0.5).share, 1);
    EXPECT_LT(asker.sweep({1.5, y}, {1.5, y - 1}, 0.5).share, 0.002);
  }
}

TEST(DetourGround, ALongRouteGivesItsFirstCornersAndItsWholeLength) {
  std::vector<Squares::Square> snake;
  for (int x = 0; x < 199; ++x) {
    for (int z = 0; z < 4; ++z) {
      if (x % 2 == 0 || z == (x % 4 == 1 ? 3 : 0)) snake.push_back({x, z});
    }
  }
  const Squares squares(snake);
  const Vec from(0.5, 0.5);
  const Vec to(198.5, 0.5);
  const Asker::Way way = Asker(&squares.mesh, along_z()).route(from, to, 0.3, 6);
  EXPECT_EQ(way.status, KITE_ROUTE_FOUND);
  ASSERT_EQ(way.corners.size(), 6U);
  EXPECT_LT(glm::length(way.corners[0] - Vec(1, 3)), 0.05);
  EXPECT_NEAR(way.length, 2 * std::hypot(0.5, 2.5) + 99 + 98 * std::sqrt(5.0), 0.5);

  const Asker::Way part = Asker(&squares.mesh, along_z(), 64).route(from, to, 0.3);
  EXPECT_EQ(part.status, KITE_ROUTE_NONE) << "the search ran out of nodes";
  EXPECT_GT(part.corners.back().x, 20);
}

TEST(DetourGround, APolygonThatTheFilterRefusesIsAWallAtOnce) {
  Squares row(row_of(9));
  Asker asker(&row.mesh, along_z());
  asker.filter.setExcludeFlags(2);
  for (const bool shut : {false, true, false}) {
    row.mesh.setPolyFlags(row.ref(4), shut ? 2 : 1);
    EXPECT_NEAR(asker.sweep({0.5, 0.5}, {7.5, 0.5}, 0.3).share, shut ? 0.5 : 1, 0.001);
    EXPECT_EQ(asker.fits({4.5, 0.5}, 0.3), !shut);
    const Asker::Way way = asker.route({0.5, 0.5}, {7.5, 0.5}, 0.3);
    EXPECT_EQ(way.status, shut ? KITE_ROUTE_NONE : KITE_ROUTE_FOUND);
    EXPECT_NEAR(way.corners.back().x, shut ? 4 : 7.5, 0.03);
  }
}

TEST(DetourGround, ARouteEndsWhereAnOffMeshConnectionBegins) {
  const Squares banks({{0, 0}, {1, 0}, {5, 0}, {6, 0}}, 1, {1.7F, 0, 0.5F, 5.3F, 0, 0.5F});
  const Asker::Way way = Asker(&banks.mesh, along_z()).route({0.5, 0.5}, {6.5, 0.5}, 0.3);
  EXPECT_EQ(way.status, KITE_ROUTE_NONE);
  ASSERT_EQ(way.corners.size(), 1U);
  EXPECT_NEAR(way.corners[0].x, 1.7, 1e-4);
}

TEST(DetourGround, TakesTheGamesUnitsAndAxes) {
  const Squares row(row_of(9), 100);
  DetourOptions options{0.3, 100};
  options.x_axis = {0, -1};
  options.y_axis = {-1, 0};
  const Asker asker(&row.mesh, options);
  const Hit hit = asker.sweep({-0.5, -0.5}, {-0.5, -10.5}, 0.5);
  EXPECT_NEAR(hit.share, 0.83, 1e-6);
  EXPECT_LT(glm::length(hit.normal - Vec(0, 1)), 1e-6);
  EXPECT_LT(glm::length(asker.nearest({1, -3}, 0.5, 1.3) - Vec(-0.2, -3)), 1e-6);
  EXPECT_NEAR(asker.route({-0.5, -0.5}, {-0.5, -8.5}, 0.3).length, 8, 1e-4);
  std::array<float, 3> position{};
  ASSERT_TRUE(asker.adapter->to_mesh({-0.5, -3}, position.data()));
  EXPECT_EQ(position, (std::array<float, 3>{300, 0, 50}));
  EXPECT_EQ(to_vec(asker.adapter->from_mesh(position.data())), Vec(-0.5, -3));
}

TEST(DetourGround, FollowsASlopeWithoutBeingToldTheHeight) {
  std::vector<Squares::Square> hill = row_of(40);
  for (Squares::Square& square : hill) square = {square.x, 0, square.x, square.x + 1};
  const Squares squares(hill);
  const Asker asker(&squares.mesh, along_z());
  EXPECT_EQ(asker.sweep({39.5, 0.5}, {0.5, 0.5}, 0.4).share, 1);
  EXPECT_NEAR(asker.route({0.5, 0.5}, {39.5, 0.5}, 0.3).length, 39, 1e-4);
  std::array<float, 3> position{};
  ASSERT_TRUE(asker.adapter->to_mesh({30.25, 0.5}, position.data()));
  EXPECT_NEAR(position[1], 30.25, 1e-3);
  EXPECT_FALSE(asker.adapter->to_mesh({30, 5}, position.data()));
}

TEST(DetourGround, KeepsToTheFloorNearestTheSetHeight) {
  std::vector<Squares::Square> floors = row_of(4);
  for (int x = 0; x < 9; ++x) floors.push_back({x, 0, 3, 3});
  const Squares house(floors);
  for (const bool is_ranged : {false, true}) {
    DetourOptions options = along_z();
    if (is_ranged) options.height_range = 2;
    const Asker asker(&house.mesh, options);
    for (const float height : {0.0F, 3.0F, 1.2F, 1.8F}) {
      SCOPED_TRACE(height);
      asker.adapter->set_height(height);
      const bool is_upstairs = height > 1.5;
      EXPECT_NEAR(asker.sweep({0.5, 0.5}, {7.5, 0.5}, 0.3).share, is_upstairs ? 1 : 0.5, 0.001);
      EXPECT_EQ(asker.fits({7.5, 0.5}, 0.3), !is_ranged || height > 1);
    }
  }
}

}  // namespace
}  // namespace kite::test
