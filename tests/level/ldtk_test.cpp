// LDtk projects. Each level is 2 x 2 cells of 8 pixels.
#include "level/maps.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;
using Ldtk = MapTest;

std::string layers(const std::string& values, const std::string& entities = "") {
  return R"("layerInstances": [{"__identifier": "Entities", "__type": "Entities", "entityInstances": [)" + entities +
         R"(]}, {"__identifier": "Terrain", "__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 8, "intGridCsv": [)" +
         values + "]}]";
}

std::string level(const std::string& keys) {
  return R"({"identifier": "Room", "pxWid": 16, "pxHei": 16, )" + keys + "}";
}

std::string project(const std::string& levels, const std::string& layout = "Free") {
  return R"({"jsonVersion": "1.5.3", "defaultGridSize": 8, "defs": {"layers": [{"identifier": "Terrain", "intGridValues": [
    {"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "lava"}, {"value": 3, "identifier": null}]}]},
    "worldLayout": ")" +
         layout + R"(", "levels": [)" + levels + "]}";
}

TEST_F(Ldtk, ValuesAreChosenByNameOrNumber) {
  const std::string map = project(level(layers("1,2,3,0")));
  const Level guessed = open("a.ldtk", map).level;
  EXPECT_EQ(extents_of(guessed.walls), (Extents{{0, 1, 1, 2}}));
  EXPECT_EQ(extents_of(guessed.hazards), (Extents{{1, 1, 2, 2}}));
  EXPECT_EQ(extents_of(open("a.ldtk", map, walls("Terrain=3")).level.walls), (Extents{{0, 0, 1, 1}}));
  EXPECT_EQ(extents_of(open("a.ldtk", map, walls("Terrain=lava")).level.walls), (Extents{{1, 1, 2, 2}}));
  EXPECT_EQ(area_of(open("a.ldtk", map, walls("Terrain")).level.walls), 3);
}

TEST_F(Ldtk, LevelsKeepTheirPlacesInTheWorld) {
  const std::string player =
      R"({"__identifier": "Player", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8})";
  scratch.write("far.ldtkl", level(layers("1,1,0,0", player)));
  const std::string far =
      level(R"("worldX": 32, "worldY": 16, "layerInstances": null, "externalRelPath": "far.ldtkl")");
  const Level world = open("a.ldtk", project(level(layers("1,0,0,0")) + "," + far)).level;
  EXPECT_EQ(extents_of(world.walls), (Extents{{0, 3, 1, 4}, {4, 1, 6, 2}}));
  EXPECT_EQ(world.spawn, Vec(5.5, 0.5));
}

TEST_F(Ldtk, LinearLayoutsPutLevelsSideBySide) {
  const std::string room = level(R"("worldX": -1, "worldY": -1, )" + layers("1,0,0,0"));
  EXPECT_EQ(extents_of(open("a.ldtk", project(room + "," + room, "LinearHorizontal")).level.walls),
            (Extents{{0, 1, 1, 2}, {2, 1, 3, 2}}));
  EXPECT_EQ(extents_of(open("a.ldtk", project(room + "," + room, "LinearVertical")).level.walls),
            (Extents{{0, 1, 1, 2}, {0, 3, 1, 4}}));
}

TEST_F(Ldtk, WhatIsNotReadIsNamed) {
  const std::string upstairs = level(R"("worldDepth": 1, )" + layers("1,1,1,1"));
  EXPECT_EQ(area_of(open("a.ldtk", project(level(layers("1,0,0,0")) + "," + upstairs)).level.walls), 1);
  EXPECT_THAT(warnings, HasSubstr("stacked levels"));
  EXPECT_THAT(refusal("a.ldtk", R"({"worlds": [{}, {}]})"), HasSubstr("multi-worlds"));
  EXPECT_THAT(refusal("a.ldtk", project(level(layers("1,0,0")))), HasSubstr("2 x 2 values, not 3"));
  EXPECT_THAT(refusal("a.ldtk", project(level(R"("externalRelPath": "gone.ldtkl")"))), HasSubstr("gone.ldtkl"));
}

}  // namespace
}  // namespace kite::test
