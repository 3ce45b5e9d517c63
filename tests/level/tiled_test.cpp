// The geometry of Tiled's orthogonal maps.
#include <map>

#include "level/tiled_maps.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;
using Tiled = MapTest;

// Its one tile is solid in the top left corner, 4 pixels wide and 2 high.
std::string tileset(const std::string& attributes = "", const std::string& content = "") {
  return R"(<tileset firstgid="1" tilewidth="10" tileheight="10" )" + attributes + ">" + content +
         R"(<tile id="0"><objectgroup><object width="4" height="2"/></objectgroup></tile></tileset>)";
}

const std::string kTopLeft = "1,0,0,0,0,0,0,0";

TEST_F(Tiled, EveryEncodingGivesTheSameWalls) {
  const Extents expected{{0, 1, 2, 2}, {3, 0, 4, 1}};
  const auto walls_of = [&](const std::string& map) { return extents_of(open("map", map).level.walls); };
  EXPECT_EQ(walls_of(tmx(layer("Walls", "\n1,1,0,0,\n0,0,0,2147483649\n"))), expected);
  EXPECT_EQ(walls_of(tmx(layer(
                "Walls", R"(<tile gid="1"/><tile gid="1"/><tile/><tile/><tile/><tile/><tile/><tile gid="1"/>)", ""))),
            expected);
  const std::string start = R"({"type": "tilelayer", "name": "Walls", "width": 4, "height": 2, )";
  EXPECT_EQ(walls_of(tmj(start + R"("data": [1,1,0,0,0,0,0,2147483649]})")), expected);
  const std::map<std::string, std::string> packed{{"", "AQAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAIA="},
                                                  {"zlib", "eJxjZGBgYGTADoDiDQAA4ACE"},
                                                  {"gzip", "H4sIAAAAAAACA2NkYGBgZMAOgOINAF9JYbwgAAAA"},
                                                  {"zstd", "KLUv/SAgAQEAAQAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAIA="}};
  for (const auto& [compression, data] : packed) {
    const std::string how = R"(encoding="base64" compression=")" + compression + '"';
    EXPECT_EQ(walls_of(tmx(layer("Walls", "\n " + data + "\n", how))), expected) << compression;
    EXPECT_EQ(walls_of(tmj(start + R"("encoding": "base64", "compression": ")" + compression + R"(", "data": ")" +
                           data + "\"}")),
              expected);
    EXPECT_THAT(refusal("map", tmx(layer("Walls", data.substr(0, 16), how))), HasSubstr("layer \"Walls\": the "))
        << compression;
  }
}

TEST_F(Tiled, ChunksJoinUpAndGroupOffsetsAdd) {
  const std::string chunks =
      R"(<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="1">1,0</chunk>)";
  const std::string groups = R"(<group name="Solid" offsetx="10"><group name="b" offsetx="5" offsety="10">)";
  const OpenedLevel opened = open("a.tmx", tmx(groups + layer("c", chunks) + "</group></group>"));
  EXPECT_EQ(extents_of(opened.level.walls), (Extents{{0.5, 1, 2.5, 2}}));
  EXPECT_EQ(opened.sources.at(0).rule, "Solid/b/c");
}

TEST_F(Tiled, ObjectsTurnClockwiseAboutTheirPosition) {
  const auto shapes = [&](const std::string& shape) {
    return open("a.tmx",
                tmx(objects(R"(<object x="10" y="0" width="20" height="10" rotation="90">)" + shape + "</object>")))
        .level.walls;
  };
  EXPECT_EQ(extents_of(shapes("")), (Extents{{0, 0, 1, 2}}));
  EXPECT_EQ(extents_of(shapes("<ellipse/>")), (Extents{{0, 0, 1, 2}}));
  EXPECT_NEAR(area_of(shapes("<ellipse/>")), std::numbers::pi / 2, 0.02);
  EXPECT_NEAR(area_of(shapes("<capsule/>")), 1 + std::numbers::pi / 4, 0.02);
  EXPECT_EQ(shapes(R"(<polygon points="0,0 10,0 0,5"/>)"), (std::vector<Polygon>{{{1, 2}, {1, 1}, {0.5, 2}}}));
  EXPECT_EQ(extents_of(shapes(R"(<polyline points="0,0 10,0"/>)")), (Extents{{0.95, 0.95, 1.05, 2.05}}));
  EXPECT_EQ(extents_of(shapes("<point/>")), Extents{});
}

TEST_F(Tiled, TileShapesFollowEveryFlip) {
  const std::array<Extents, 8> by_flips{Extents{{0, 1.8, 0.4, 2}}, {{0, 1.6, 0.2, 2}}, {{0, 1, 0.4, 1.2}},
                                        {{0, 1, 0.2, 1.4}},        {{0.6, 1.8, 1, 2}}, {{0.8, 1.6, 1, 2}},
                                        {{0.6, 1, 1, 1.2}},        {{0.8, 1, 1, 1.4}}};
  for (std::size_t flips = 0; flips < 8; ++flips) {
    const std::string tiles = std::to_string(flips << 29U | 1U) + ",0,0,0,0,0,0,0";
    EXPECT_EQ(extents_of(open("a.tmx", tmx(tileset() + layer("Ground", tiles))).level.walls), by_flips.at(flips))
        << flips;
  }
}

TEST_F(Tiled, TallTilesStandOnTheirCellAndTilesetsMayBeSeparate) {
  scratch.write("set.tsj", R"({"tilewidth": 10, "tileheight": 20, "tileoffset": {"x": 5, "y": 0},
    "tiles": [{"id": 0, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 4, "height": 2}]}}]})");
  scratch.write("set.tsx", tileset());
  const std::string sets = R"(<tileset firstgid="1" source="set.tsj"/><tileset firstgid="9" source="set.tsx"/>)";
  EXPECT_EQ(extents_of(open("a.tmx", tmx(sets + layer("Ground", "1,0,0,0,0,0,0,9"))).level.walls),
            (Extents{{0.5, 2.8, 0.9, 3}, {3, 0.8, 3.4, 1}}));
}

TEST_F(Tiled, TileObjectsAreScaledAndAligned) {
  const auto extents = [&](const std::string& set, const std::string& gid) {
    const std::string object = R"(<object x="20" y="20" width="20" height="10" gid=")" + gid + "\"/>";
    return extents_of(open("a.tmx", tmx(set + objects(object))).level.walls);
  };
  EXPECT_EQ(extents(tileset(), "1"), (Extents{{2, 0.8, 2.8, 1}}));
  EXPECT_EQ(extents(tileset(), "2147483649"), (Extents{{3.2, 0.8, 4, 1}}));
  EXPECT_EQ(extents(tileset(), "2"), (Extents{{2, 0, 4, 1}})) << "a tile without shapes is solid all over";
  EXPECT_EQ(extents(tileset(R"(objectalignment="center")"), "2"), (Extents{{1, -0.5, 3, 0.5}}));
}

TEST_F(Tiled, TemplatesFillInWhatAnObjectOmits) {
  scratch.write("crate.tx", R"(<template><object width="10" height="5"/></template>)");
  const std::string crates =
      R"(<object template="crate.tx" x="0" y="0"/><object template="crate.tx" x="20" y="0" height="10"/>)";
  EXPECT_EQ(extents_of(open("a.tmx", tmx(objects(crates))).level.walls), (Extents{{0, 1.5, 1, 2}, {2, 1, 3, 2}}));
  EXPECT_THAT(refusal("a.tmx", tmx(objects(R"(<object template="gone.tx"/>)"))), HasSubstr("gone.tx"));
}

TEST_F(Tiled, NamesDecideUnlessARuleDoes) {
  const std::string map = tmx(layer("trees_blocking", kTopLeft) + layer("grass_nonblocking", "0,1,0,0,0,0,0,0") +
                              layer("Wall tops", "0,0,1,0,0,0,0,0") + layer("LavaPool", "0,0,0,1,0,0,0,0"));
  const OpenedLevel guessed = open("a.tmx", map);
  EXPECT_EQ(extents_of(guessed.level.walls), (Extents{{0, 1, 1, 2}}));
  EXPECT_EQ(extents_of(guessed.level.hazards), (Extents{{3, 1, 4, 2}}));
  EXPECT_THAT(guessed.report, HasSubstr("Walls, guessed: trees_blocking (tile layer, 1 tile)"));
  EXPECT_EQ(extents_of(open("a.tmx", map, walls("GRASS*, wall tops")).level.walls),
            (Extents{{1, 1, 2, 2}, {2, 1, 3, 2}}));
  EXPECT_EQ(open("a.tmx", map, walls("lava*")).level.hazards.size(), 0U);
  EXPECT_THAT(refusal("a.tmx", map, walls("rocks")), HasSubstr("\"rocks\" matches nothing"));
}

TEST_F(Tiled, ClassesAndPropertiesMarkWallsToo) {
  const std::string things = R"(<object class="Wall" width="10" height="10"/><object x="20" width="10" height="10"/>)";
  EXPECT_EQ(extents_of(open("a.tmx", tmx(objects(things, "Things"))).level.walls), (Extents{{0, 1, 1, 2}}));
  const std::string ticked =
      R"(<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>)";
  EXPECT_EQ(extents_of(open("a.tmx", tmx(tileset("", ticked) + layer("World", "2,2,3,0,0,0,0,0"))).level.walls),
            (Extents{{0, 1, 2, 2}}));
}

TEST_F(Tiled, WithNothingToGuessFromItListsTheChoices) {
  const std::string map = tmx(layer("墙, a=b", kTopLeft));
  EXPECT_THAT(refusal("a.tmx", map), testing::AllOf(HasSubstr("--walls"), HasSubstr("墙")));
  const std::vector<WallSource> sources = list_wall_sources(scratch / "a.tmx");
  ASSERT_EQ(sources.size(), 1U);
  EXPECT_EQ(open("a.tmx", map, walls(sources[0].rule)).level.walls.size(), 1U);
  EXPECT_EQ(open("a.tmx", map, walls("none")).level.walls.size(), 0U);
}

TEST_F(Tiled, AMissingTilesetMattersOnlyForItsShapes) {
  const std::string map = tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + layer("Walls", kTopLeft));
  EXPECT_EQ(open("a.tmx", map).level.walls.size(), 1U);
  EXPECT_THAT(warnings, HasSubstr("gone.tsx"));
  EXPECT_THAT(refusal("a.tmx", map, walls("tile-shapes")), HasSubstr("gone.tsx"));
}

TEST_F(Tiled, TheSpawnIsTheMarkedOneIfThereIsRoom) {
  const auto spawn = [&](const std::string& x) {
    return open("a.tmx", tmx(layer("Walls", "1,1,0,0,1,1,0,0") +
                             objects(R"(<object name="PlayerStart" y="5" x=")" + x + "\"/>", "Marks")))
        .level.spawn;
  };
  EXPECT_EQ(spawn("35"), Vec(3.5, 1.5));
  EXPECT_LT(glm::distance(spawn("5"), Vec(3, 1)), 0.2);
  EXPECT_THAT(warnings, HasSubstr("no room"));
}

TEST_F(Tiled, WhatIsNotSupportedIsRefusedByName) {
  EXPECT_THAT(refusal("a.tmx", tmx(layer("Walls", kTopLeft), "oblique")), HasSubstr("oblique"));
  EXPECT_THAT(refusal("a.tmx", tmx(layer("Walls", "AAAA", R"(encoding="base64" compression="lzma")"))),
              HasSubstr("lzma"));
  EXPECT_THAT(refusal("a.tmx", tmx(layer("Walls", "1,x"))), HasSubstr("tile 2 is `x`"));
  EXPECT_THAT(refusal("a.tmx", "<map>\n<layer>"), HasSubstr("line 2: not valid XML"));
  EXPECT_THAT(refusal("a.tsx", tileset()), HasSubstr("this is a tileset"));
  const std::string far_apart =
      R"(<chunk x="0" width="1" height="1">1</chunk><chunk x="9000" width="1" height="1">1</chunk>)";
  EXPECT_THAT(refusal("a.tmx", tmx(layer("Walls", far_apart))), HasSubstr("4096 x 4096"));
}

}  // namespace
}  // namespace kite::test
