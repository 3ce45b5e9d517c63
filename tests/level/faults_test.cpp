// The maps in faults/, which release 0.1 read wrongly without a word.
#include "lab/navigation/navigator.hpp"
#include "level/maps.hpp"

namespace kite::test {
namespace {

using namespace lab;

class MapFaults : public MapTest {
 protected:
  Level level_in(const std::string& name, const std::string& rule = "") {
    return open(name, read_file(source_folder() / "tests/level/faults" / name, kMegabyte), walls(rule)).level;
  }

  Level with_wall(const std::string& points) { return open("a.json", R"({"walls": [)" + points + "]}").level; }

  static bool stops(const Level& level, Vec from, Vec to) {
    return Navigator(level).sweep(from, to, 0.3, Blockers::kWalls).share < 1;
  }
};

TEST_F(MapFaults, OneWallObjectLeavesTheTilesTheirShapes) {
  const Level level = level_in("one-wall-object.tmx");
  EXPECT_EQ(area_of(level.walls), 21);
  EXPECT_TRUE(covers(level.walls, {4.5, 2.5}));
}

TEST_F(MapFaults, AnObjectsPropertyCounts) {
  EXPECT_EQ(extents_of(level_in("object-property.tmx").walls), (Extents{{0, 3, 8, 4}, {4, 1, 6, 2}}));
}

TEST_F(MapFaults, DoorsAndTriggersAmongWallsStayOpen) {
  for (const char* rule : {"", "Collisions"}) {
    const Level level = level_in("door-in-collisions.tmx", rule);
    EXPECT_EQ(extents_of(level.walls), (Extents{{0, 2, 2, 3}}));
    EXPECT_EQ(extents_of(level.hazards), (Extents{{6, 2, 8, 3}}));
  }
  EXPECT_EQ(level_in("door-in-collisions.tmx", "Collisions,Collisions=door").walls.size(), 2U);
}

TEST_F(MapFaults, TileObjectsInheritTheirTilesClass) {
  const Level level = level_in("tile-class.tmx");
  EXPECT_EQ(extents_of(level.walls), (Extents{{0, 3, 8, 4}, {2, 1, 3, 2}}));
  EXPECT_EQ(extents_of(level.hazards), (Extents{{4, 1, 5, 2}}));
  EXPECT_EQ(level.spawn, Vec(7.5, 0.5));
}

TEST_F(MapFaults, LdtkKeepsTheWorldsXAndStartsYAtTheBottom) {
  EXPECT_EQ(extents_of(level_in("negative-origin.ldtk").walls), (Extents{{-10, 0, -9, 1}}));
}

TEST_F(MapFaults, AWallWithNoWidthIsMadeThin) {
  const Level level = level_in("zero-width-wall.json");
  EXPECT_EQ(extents_of(level.walls), (Extents{{2.95, -3.05, 3.05, 3.05}}));
  EXPECT_THAT(warnings, testing::HasSubstr("walls[0] has no width"));
  EXPECT_TRUE(stops(level, {0, 0}, {6, 0}));
}

TEST_F(MapFaults, SoIsALineTracedThereAndBackOrStickingOutOfAWall) {
  EXPECT_TRUE(stops(with_wall("[[0.1, 0.3], [0.7, 2.1], [1.3, 3.9]]"), {-2, 2}, {3, 2}));
  const Level corner = with_wall("[[0, 0], [4, 0], [4, 4], [4, 0]]");
  EXPECT_TRUE(stops(corner, {2, -1}, {2, 1}));
  EXPECT_TRUE(stops(corner, {3, 2}, {5, 2}));
  EXPECT_FALSE(stops(corner, {1, 3}, {3, 1}));
  const Level spur = with_wall("[[0, 0], [2, 0], [2, 1], [9, 1], [2, 1], [2, 2], [0, 2]]");
  EXPECT_TRUE(stops(spur, {6, 0}, {6, 2}));
  warnings.clear();
  EXPECT_EQ(open("a.json", level_file_text(spur)).level, spur);
  EXPECT_EQ(with_wall("[[0,0], [6,0], [6,6], [0,6], [0,0], [2,2], [2,4], [4,4], [4,2], [2,2]]").walls.size(), 1U)
      << "the slit to a hole runs through solid wall";
  EXPECT_EQ(warnings, "");
}

}  // namespace
}  // namespace kite::test
