// With KITE_TEST_GROUND=detour, the program that this is linked into runs its cases on navmeshes that Recast bakes.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <glm/common.hpp>

#include "bench/mesh/recast_mesh.hpp"
#include "kite/detour_ground.hpp"
#include "support/other_ground.hpp"

namespace kite::test {
namespace {

using lab::Level;
using lab::Vec;

// Meshes are baked as docs/detour.md advises, and for no body smaller than the default.
constexpr double kCellsInARadius = 6;
constexpr double kLeastRadius = 0.3;

// Baking is most of the time, so only the ground near the player's path is baked.
constexpr double kSurroundings = 12;  // m

struct Baked {
  Baked(const Level& of, Vec from, Vec to, double body_radius)
      : level(of),
        low(from),
        high(to),
        radius(body_radius),
        cell(radius / kCellsInARadius),
        mesh(of, from, to, radius + cell, cell) {
    EXPECT_TRUE(dtStatusSucceed(query.init(mesh.get(), 2048)));
    ground = std::make_unique<DetourGround>(query, filter, DetourOptions{radius - 0.5 * cell});
  }

  Level level;
  Vec low;
  Vec high;
  double radius;
  double cell;
  bench::RecastMesh mesh;
  dtNavMeshQuery query;
  dtQueryFilter filter;
  std::unique_ptr<DetourGround> ground;
};

// The box is rounded outward, so that similar runs share a mesh and none depends on which ran before it.
kite_ground baked_ground(const Level& level, Vec low, Vec high, double body_radius) {
  const double radius = std::max(body_radius, kLeastRadius);
  constexpr double kStep = 6.4;  // m
  constexpr std::size_t kKept = 16;
  static std::vector<std::unique_ptr<Baked>> all;
  low = glm::floor((low - kSurroundings) / kStep) * kStep;
  high = glm::ceil((high + kSurroundings) / kStep) * kStep;
  for (const std::unique_ptr<Baked>& baked : all) {
    if (baked->low == low && baked->high == high && baked->radius == radius && baked->level == level)
      return baked->ground->queries();
  }
  if (all.size() == kKept) all.erase(all.begin());
  return all.emplace_back(std::make_unique<Baked>(level, low, high, radius))->ground->queries();
}

class ChosenGround : public testing::Environment {
  void SetUp() override {
    const char* name = std::getenv("KITE_TEST_GROUND");
    if (name == nullptr) return;
    ASSERT_STREQ(name, "detour") << "KITE_TEST_GROUND names no other ground";
    other_ground = baked_ground;
  }
};

[[maybe_unused]] const testing::Environment* const kChosenGround = testing::AddGlobalTestEnvironment(new ChosenGround);

}  // namespace
}  // namespace kite::test
