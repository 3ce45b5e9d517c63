// Isometric, staggered and hexagonal maps, and worlds of several maps.
#include <fmt/format.h>

#include "level/tiled_maps.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

class TiledGrids : public MapTest {
 protected:
  // 4 x 2 tiles of 40 x 20 pixels.
  Level level_of(const std::string& kind, const std::string& content) {
    return open("a.tmx", "<map width='4' height='2' tilewidth='40' tileheight='20' " + kind + ">" + content + "</map>")
        .level;
  }
  Extents isometric(const std::string& content) {
    return extents_of(level_of("orientation='isometric'", content).walls);
  }
};

TEST_F(TiledGrids, AnIsometricCellIsTheSquareThatAnOrthogonalOneIs) {
  EXPECT_EQ(isometric(layer("Walls", "1,1,0,0,0,0,0,1")), (Extents{{0, 1, 2, 2}, {3, 0, 4, 1}}));
  EXPECT_EQ(isometric("<group name='g' offsetx='20' offsety='10'>" + layer("Walls", "1,0,0,0,0,0,0,0") + "</group>"),
            (Extents{{1, 1, 2, 2}}))
      << "an offset is across the picture";
}

TEST_F(TiledGrids, IsometricObjectsLieOnTheGroundAndTurnInThePicture) {
  EXPECT_EQ(isometric(objects("<object x='20' y='0' width='40' height='10'/>")), (Extents{{1, 1.5, 3, 2}}));
  // The corner at (0, 20) in the picture from its position turns to (-20, 0), which is half a cell each way.
  const Level turned =
      level_of("orientation='isometric'",
               objects("<object x='20' y='20' rotation='90'><polygon points='0,0 20,20 20,-20'/></object>"));
  EXPECT_EQ(turned.walls, (std::vector<Polygon>{{{1, 1}, {0.5, 0.5}, {3, -1}}}));
  const std::string tall = "<tileset firstgid='1' tilewidth='40' tileheight='90'/>";
  EXPECT_EQ(isometric(tall + objects("<object gid='1' x='60' y='40'/>")), (Extents{{2, 0, 3, 1}}))
      << "a tree blocks the cell that it stands on, and not those that it hides";
}

TEST_F(TiledGrids, CollisionShapesAreDrawnOnTheTilesetsOwnGrid) {
  const auto shaped = [&](const std::string& grid, const std::string& shape) {
    return isometric("<tileset firstgid='1' tilewidth='40' tileheight='50'>" + grid + "<tile id='0'><objectgroup>" +
                     shape + "</objectgroup></tile></tileset>" + layer("Land", "0,1,0,0,0,0,0,0"));
  };
  const Extents half{{1, 1, 1.5, 2}};
  EXPECT_EQ(shaped("<grid orientation='isometric' width='40' height='20'/>", "<object width='10' height='20'/>"), half);
  EXPECT_EQ(shaped("", "<object><polygon points='20,30 30,35 10,45 0,40'/></object>"), half);
}

TEST_F(TiledGrids, StaggeredCellsAreWhereTiledDrawsThem) {
  struct Case {
    const char* axis;
    const char* index;
    Vec centre;  // of cell (1, 1) in the picture
  };
  for (const char* orientation : {"staggered", "hexagonal"}) {
    const double side = orientation[0] == 'h' ? 8 : 0;
    for (const auto& [axis, index, centre] : {Case{"y", "odd", {80, 20 + side / 2}},
                                              {"y", "even", {60, 20 + side / 2}},
                                              {"x", "odd", {40 + side / 2, 40}},
                                              {"x", "even", {40 + side / 2, 30}}}) {
      const std::string kind = fmt::format("orientation='{}' staggeraxis='{}' staggerindex='{}' hexsidelength='8'",
                                           orientation, axis, index);
      SCOPED_TRACE(kind);
      const Level one = level_of(kind, layer("Walls", "0,0,0,0,0,1,0,0"));
      const Box box = bounds_of_all(one.walls);
      const std::string mark = fmt::format("<object name='Player' x='{}' y='{}'/>", centre.x, centre.y);
      EXPECT_LT(glm::distance(level_of(kind, objects(mark)).spawn, (box.low + box.high) / 2.0), 1e-5);
      EXPECT_NEAR(area_of(one.walls), side == 0 ? 1 : (axis[0] == 'y' ? 0.35 : 0.3), 1e-5);
      const Level all = level_of(kind, layer("Walls", "1,1,1,1,1,1,1,1"));
      EXPECT_NEAR(area_of(all.walls), 8 * area_of(one.walls), 1e-4);
      EXPECT_EQ(bounds_of_all(all.walls).low, Vec(0, 0));
    }
  }
  EXPECT_THAT(error_of([&] { level_of("orientation='staggered' staggeraxis='z'", ""); }), HasSubstr("x or y"));
}

TEST_F(TiledGrids, AHexagonsTileTurnsBySixths) {
  const auto turned = [&](unsigned flags) {
    return level_of("orientation='hexagonal' hexsidelength='8'",
                    "<tileset firstgid='1' tilewidth='40' tileheight='20'><tile id='0'><objectgroup>"
                    "<object x='20' y='8' width='16' height='4'/></objectgroup></tile></tileset>" +
                        layer("Land", std::to_string(flags << 28U | 1U) + ",0,0,0,0,0,0,0"));
  };
  const Vec centre{0.5, 0.6};
  EXPECT_TRUE(covers(turned(0).walls, centre + 0.35 * direction(0)));
  EXPECT_TRUE(covers(turned(2).walls, centre + 0.35 * direction(-60)));
  EXPECT_TRUE(covers(turned(1).walls, centre + 0.35 * direction(-120)));
  EXPECT_TRUE(covers(turned(3).walls, centre + 0.35 * direction(180)));
}

TEST_F(TiledGrids, AWorldPlacesItsMapsByListAndByPattern) {
  for (const char* name : {"inn.tmx", "field_0_1.tmx", "field_-1_1.tmx", "field_9_9.tmx.bak"})
    scratch.write(name, tmx(layer("Walls", "1,0,0,0,0,0,0,0")));
  const OpenedLevel world = open("a.world", R"({"maps": [{"fileName": "inn.tmx", "x": 0, "y": 0}], "patterns": [
    {"regexp": "field_(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 40, "multiplierY": 20, "offsetY": 10}]})");
  EXPECT_EQ(extents_of(world.level.walls), (Extents{{0, 1, 1, 2}, {4, 1, 5, 2}, {4, 4, 5, 5}}));
  EXPECT_TRUE(covers(world.floors, world.level.spawn));
  ASSERT_EQ(world.sources.size(), 1U);
  EXPECT_EQ(world.sources[0].summary, "tile layer, 3 tiles");
  EXPECT_EQ(warnings, "");
}

TEST_F(TiledGrids, ABadWorldIsRefusedByWhatIsWrong) {
  EXPECT_THAT(refusal("a.world", R"({"type": "world"})"), HasSubstr("no maps"));
  EXPECT_THAT(refusal("a.world", R"({"maps": [{"fileName": "gone.tmx"}]})"), HasSubstr("gone.tmx: there is no such"));
  EXPECT_THAT(refusal("a.world", R"({"maps": [{"fileName": "a.world"}]})"), HasSubstr("a.world: a.world: "));
  EXPECT_THAT(refusal("a.world", R"({"patterns": [{"regexp": "(["}]})"), HasSubstr("two groups"));
}

}  // namespace
}  // namespace kite::test
