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

TEST_F(Ldtk, SeveralWorldsStandInARow) {
  const auto world = [](const std::string& name, const std::string& place) {
    return R"({"identifier": ")" + name + R"(", "levels": [)" + level(place + layers("1,0,0,0")) + "]}";
  };
  const std::string map = R"({"jsonVersion": "1.5.3", "defaultGridSize": 8, "levels": [], "worlds": [)" +
                          world("Town", "") + "," + world("Lava_caves", R"("worldX": -80, "worldY": 80, )") + "]}";
  const Level both = open("a.ldtk", map, walls("Terrain")).level;
  EXPECT_EQ(extents_of(both.walls), (Extents{{0, 1, 1, 2}, {12, 1, 13, 2}}));
  EXPECT_THAT(warnings, HasSubstr("\"Lava_caves\" is placed beside the others, from 12 cells"));
  const Level town = open("a.ldtk", map, walls("Town/Terrain=1")).level;
  EXPECT_EQ(extents_of(town.walls), (Extents{{0, 1, 1, 2}}));
  EXPECT_TRUE(town.hazards.empty()) << "a world's name marks nothing";
  EXPECT_TRUE(town.spawn.x < 2 || town.spawn.x > 12) << "between the worlds there is no ground";
}

TEST_F(Ldtk, AnEntitysFieldsComeBeforeItsTagsAndItsName) {
  const auto level_with = [&](const std::string& name, const std::string& keys, const std::string& rule = "") {
    const std::string entity = R"({"px": [8, 8], "width": 8, "height": 8, "__identifier": ")" + name + '"' + keys + "}";
    return open("a.ldtk", project(level(layers("1,0,0,0", entity))), walls(rule)).level;
  };
  const auto field = [](const std::string& name, const std::string& type, const std::string& value) {
    return R"(, "fieldInstances": [{"__identifier": ")" + name + R"(", "__type": ")" + type + R"(", "__value": )" +
           value + "}]";
  };
  const std::string solid = R"(, "__tags": ["Solid"])";
  EXPECT_EQ(extents_of(level_with("Crate", solid).walls), (Extents{{0, 1, 1, 2}, {1, 0, 2, 1}}));
  EXPECT_EQ(level_with("Crate", "").walls.size(), 1U);
  EXPECT_EQ(level_with("Wall", "").walls.size(), 2U);
  EXPECT_EQ(level_with("SecretWall", "").walls.size(), 1U);
  EXPECT_EQ(level_with("Door", field("solid", "Bool", "true")).walls.size(), 2U);
  EXPECT_EQ(level_with("Crate", solid + field("solid", "Bool", "false")).walls.size(), 1U);
  EXPECT_EQ(level_with("Zone", field("kind", "LocalEnum.Kind", "\"Lava\"")).hazards.size(), 1U);
  EXPECT_EQ(level_with("Button", field("lowers", "LocalEnum.Kind", "\"Wall\"")).walls.size(), 1U);
  EXPECT_EQ(extents_of(level_with("Crate", field("weight", "Int", "9"), "weight=9").walls), (Extents{{1, 0, 2, 1}}));
  EXPECT_EQ(level_with("Marker", R"(, "__tags": ["spawn"])").spawn, Vec(1.5, 0.5));
}

TEST_F(Ldtk, TilesInheritTheirEnumTagsAndValuesTheirGroup) {
  const std::string map = R"({"jsonVersion": "1.5.3", "defaultGridSize": 8, "defs": {
    "layers": [{"identifier": "Terrain", "intGridValuesGroups": [{"uid": 1, "identifier": "Solids"}],
      "intGridValues": [{"value": 1, "identifier": "oak", "groupUid": 1}, {"value": 2, "identifier": "door", "groupUid": 1}]}],
    "tilesets": [{"uid": 5, "tileGridSize": 8, "enumTags": [{"enumValueId": "Solid", "tileIds": [3]}],
      "customData": [{"tileId": 4, "data": "{\"hazard\": true}"}]}]},
    "levels": [{"identifier": "L", "pxWid": 32, "pxHei": 16, "layerInstances": [
      {"__identifier": "Terrain", "__type": "IntGrid", "__cWid": 4, "__cHei": 2, "__gridSize": 8, "intGridCsv": [1,2,0,0,0,0,0,0]},
      {"__identifier": "Walls", "__type": "Tiles", "__cWid": 4, "__cHei": 2, "__gridSize": 8, "__tilesetDefUid": 5, "gridTiles": [
        {"px": [0, 8], "t": 3}, {"px": [8, 8], "t": 3}, {"px": [16, 8], "t": 4}, {"px": [24, 8], "t": 9}]}]}]})";
  const Level guessed = open("a.ldtk", map).level;
  EXPECT_EQ(extents_of(guessed.walls), (Extents{{0, 0, 2, 1}, {0, 1, 1, 2}})) << "the tiles only dress the IntGrid";
  EXPECT_EQ(extents_of(guessed.hazards), (Extents{{2, 0, 3, 1}}));
  EXPECT_EQ(extents_of(open("a.ldtk", map, walls("Walls")).level.walls), (Extents{{0, 0, 2, 1}, {3, 0, 4, 1}}));
}

TEST_F(Ldtk, WhatIsNotReadIsNamed) {
  const std::string upstairs = level(R"("worldDepth": 1, )" + layers("1,1,1,1"));
  EXPECT_EQ(area_of(open("a.ldtk", project(level(layers("1,0,0,0")) + "," + upstairs)).level.walls), 1);
  EXPECT_THAT(warnings, HasSubstr("stacked levels"));
  EXPECT_THAT(refusal("a.ldtk", R"({"worlds": [{}, {}]})"), HasSubstr("no levels"));
  EXPECT_THAT(refusal("a.ldtk", project(level(layers("1,0,0")))), HasSubstr("2 x 2 values, not 3"));
  EXPECT_THAT(refusal("a.ldtk", project(level(R"("externalRelPath": "gone.ldtkl")"))), HasSubstr("gone.ldtkl"));
  EXPECT_THAT(refusal("a.ldtk", project(level(R"("layerInstances": [{"__type": "intgrid"}])"))),
              HasSubstr("IntGrid, "));
}

}  // namespace
}  // namespace kite::test
