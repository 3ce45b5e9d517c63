// Case H1 through the Detour adapter, on meshes baked as games bake them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "detour/baked.hpp"

namespace kite::test {
namespace {

class DetourJourneys : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const char* data = std::getenv("KITE_TEST_DATA");
    if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
    geometry = read_obj(read_file(to_path(data) / "meshes" / (GetParam() + std::string(".obj")), 16 * kMegabyte));
  }
  static std::string name_of(const Bake& bake) {
    return fmt::format("{}, cell {} radius {} tile {}", GetParam(), bake.cell, bake.radius, bake.tile);
  }

  ObjFile geometry;
};

TEST_P(DetourJourneys, H1LeaveNobodyBehindWithKitesMover) {
  for (const Bake& bake : kBakes) expect_sound_journeys(BakedMesh(geometry, bake).venue(), name_of(bake), 2);
}

TEST_P(DetourJourneys, H1LeaveNobodyBehindWhenTheGameOwnsTheBody) {
  for (const Bake& bake : kBakes)
    expect_sound_journeys(BakedMesh(geometry, bake).venue(true), name_of(bake) + ", hosted", 2);
}

INSTANTIATE_TEST_SUITE_P(Meshes, DetourJourneys, testing::Values("inn", "dungeon", "nav_test"),
                         [](const auto& mesh) { return std::string(mesh.param); });

}  // namespace
}  // namespace kite::test
