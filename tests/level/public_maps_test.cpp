// Real projects' maps, from the folder that KITE_TEST_DATA names.
#include <cstdlib>
#include <map>

#include "lab/level/spawn.hpp"
#include "level/maps.hpp"

namespace kite::test {
namespace {

using namespace lab;

class PublicMaps : public testing::Test {
 protected:
  void SetUp() override {
    const char* named = std::getenv("KITE_TEST_DATA");
    if (named == nullptr || *named == '\0') GTEST_SKIP() << "KITE_TEST_DATA is not set";
    folder = to_path(named);
  }

  Path folder;
};

TEST_F(PublicMaps, EveryLevelImportsWithTheWallsItsProjectUses) {
  const std::map<std::string, std::string> uses{
      {"farm.tmx", "Collisions"},          {"finite.tmx", "Collisions"},
      {"main_map.json", "trees_blocking"}, {"dungeon_lvl_three_maze.json", "_blocking"},
      {"simple_map.tmj", "tile-shapes"},   {"Typical_TopDown_example.ldtk", "Collisions=1"}};
  std::size_t imported = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "levels")) {
    const auto used = uses.find(to_text(entry.path().filename()));
    if (used == uses.end()) continue;
    SCOPED_TRACE(used->first);
    EXPECT_TRUE(is_level_file(entry.path()));
    const OpenedLevel opened = open_level(to_text(entry.path()), {}, ignore_warning);
    std::string rule;
    for (const WallSource& source : opened.sources) {
      if (source.taken) rule += (rule.empty() ? "" : ",") + source.rule;
    }
    EXPECT_THAT(rule, testing::HasSubstr(used->second));
    EXPECT_THAT(rule, testing::Not(testing::HasSubstr("nonblocking")));
    EXPECT_GT(area_of(opened.level.walls), 1);
    EXPECT_TRUE(is_free_ground(opened.level, opened.level.spawn));
    EXPECT_EQ(open_level(to_text(entry.path()), {rule, std::nullopt}, ignore_warning).level, opened.level);
    ++imported;
  }
  EXPECT_EQ(imported, uses.size());
}

TEST_F(PublicMaps, TiledsOwnExamplesCoverTheGroundWithoutGapsOrOverlaps) {
  const auto area = [&](const char* name, const char* rule) {
    return area_of(open_level(to_text(folder / "levels/tiled" / name), {rule, 2}, ignore_warning).level.walls) / 4;
  };
  EXPECT_EQ(area("isometric_grass_and_water.tmx", "Tile Layer 1"), 25 * 25);
  EXPECT_NEAR(area("hexagonal-mini.tmx", "Ground"), 20 * 20 * 9 / 14.0, 1e-3);
  for (const char* name : {"isometric_grass_and_water.tmx", "isometric_staggered_grass_and_water.tmx"}) {
    EXPECT_GT(area(name, "Water"), 50) << name;
    EXPECT_LT(area(name, "Water"), area(name, "Grass,Water")) << name;
  }
}

TEST_F(PublicMaps, EveryGridMapKeepsEveryCell) {
  std::size_t imported = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "maps")) {
    EXPECT_EQ(is_level_file(entry.path()), entry.path().extension() == ".map") << entry.path();
    if (entry.path().extension() != ".map") continue;
    std::ifstream file = open_file(entry.path());
    std::string word;
    std::size_t height = 0;
    std::size_t width = 0;
    file >> word >> word >> word >> height >> word >> width >> word;
    const Level level = open_level(to_text(entry.path()), {}, ignore_warning).level;
    std::vector<std::string> drawn(height + 2, std::string(width + 2, '.'));  // with the frame
    for (const auto& [left, bottom, right, top] : extents_of(level.walls)) {
      const auto length = static_cast<std::size_t>(right - left);
      for (auto row = static_cast<std::size_t>(bottom + 1); row < static_cast<std::size_t>(top + 1); ++row)
        drawn.at(row).replace(static_cast<std::size_t>(left + 1), length, length, '@');
    }
    for (std::size_t row = 0; row < height && file >> word; ++row) {
      std::ranges::replace(word, 'T', '@');
      ASSERT_EQ(drawn[height - row], '@' + word + '@') << entry.path() << " row " << row;
    }
    EXPECT_TRUE(is_free_ground(level, level.spawn)) << entry.path();
    ++imported;
  }
  EXPECT_GT(imported, 0U);
}

}  // namespace
}  // namespace kite::test
