// Case H1 through the lab's own navigator.
#include <gtest/gtest.h>

#include "support/journeys.hpp"

namespace kite::test {
namespace {

TEST(H1, JourneysThroughTheShippedInnLeaveNobodyBehind) { expect_sound_journeys({level_from_file("inn")}, "shipped inn", 10); }

TEST(H1, JourneysOverRealNavmeshesLeaveNobodyBehind) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const std::string name : {"inn", "dungeon", "nav_test"})
    expect_sound_journeys({level_from_file(to_text(to_path(data) / "meshes" / (name + ".navmesh.obj")))}, name, 10);
}

}  // namespace
}  // namespace kite::test
