// Kite's own levels, Moving AI maps, and the import command.
#include <nlohmann/json.hpp>

#include "level/maps.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;
using LevelFile = MapTest;
using MovingAi = MapTest;
using ImportCommand = MapTest;

const std::string kGrid = "type octile\nheight 3\nwidth 4\nmap\n@@.G\n@@.S\n.T..\n";

TEST_F(LevelFile, Version1ReadsAndWritesUnchanged) {
  const std::string saved = read_file(source_folder() / "tests/samples/level-v1.json", 10000);
  const Level level = open("sample.json", saved).level;
  EXPECT_EQ(extents_of(level.walls), (Extents{{0, 0, 4, 0.5}, {6, 0, 7, 3}}));
  EXPECT_EQ(level.hazards, (std::vector<Polygon>{{{-5, 0}, {-3, 0}, {-4, 2.25}}}));
  EXPECT_EQ(level.bystanders, (std::vector<Bystander>{{{3, -4}, 0.45}}));
  EXPECT_EQ(level.spawn, Vec(1.5, -2));
  EXPECT_EQ(level.spawn_facing, 90);
  EXPECT_EQ(level_file_text(level), saved);
  EXPECT_EQ(level_from_json(level_to_json(level)), level);
  EXPECT_EQ(warnings, "");
}

TEST_F(LevelFile, ATypedOneMayBeLoose) {
  const Level level = open("typed.json", R"({"walls": [[[1,1],[2,1],[2,2],[1,1]],], // closed
    "bystanders": [[4,5], {"x": 6, "y": 7, "radius": 1}], "spawn": {"x": 8, "y": 9}, "hazard": []})")
                          .level;
  EXPECT_EQ(level.walls, (std::vector<Polygon>{{{1, 1}, {2, 1}, {2, 2}}}));
  EXPECT_EQ(level.bystanders, (std::vector<Bystander>{{{4, 5}, 0.3}, {{6, 7}, 1}}));
  EXPECT_EQ(level.spawn, Vec(8, 9));
  EXPECT_THAT(warnings, HasSubstr(R"(typed.json: unknown key "hazard" is ignored; the nearest is "hazards")"));
}

TEST_F(LevelFile, UnknownKeysSurviveASaveAtEveryDepth) {
  const char* flat = R"({"a \"b\"": [1, {"c": null}], "spawn": {"position": [0, 0], "id": 1},
    "bystanders": [{"position": [4, 5], "id": 2}], "walkers": [{"path": [[1, 1]], "id": 3}],
    "links": [{"from": [0, 0], "to": [1, 0], "id": 4}],
    "platforms": [{"deck": [[0, 0], [1, 0], [1, 1]], "path": [[0, 0]], "id": 5}]})";
  const Level level = open("flat.json", flat).level;
  const Json saved = Json::parse(level_file_text(level));
  EXPECT_EQ(saved.at("a \"b\""), Json::parse(R"([1, {"c": null}])"));
  int id = 0;
  for (const char* part : {"/spawn", "/bystanders/0", "/walkers/0", "/links/0", "/platforms/0"})
    EXPECT_EQ(saved.at(Json::json_pointer(part)).at("id"), ++id) << part;
  EXPECT_EQ(level_from_json(saved), level);

  const Level meshed =
      open("mesh.json", R"({"mesh": {"vertices": [[0,0,0],[9,0,0],[0,9,0]], "faces": [[0,1,2]], "mesh": 6}})").level;
  EXPECT_EQ(Json::parse(level_file_text(meshed)).at("mesh").at("mesh"), 6);
}

TEST_F(LevelFile, WithoutASpawnThePlayerStillStartsOutsideTheWalls) {
  const Level level = open("a.json", R"({"walls": [[[-2,-2],[2,-2],[2,2],[-2,2]]]})").level;
  EXPECT_FALSE(covers(level.walls, level.spawn));
  EXPECT_EQ(open("b.json", R"({"walls": [[[1,1],[2,1],[2,2]]]})").level.spawn, Vec(0, 0));
}

TEST_F(LevelFile, MistakesAreNamed) {
  EXPECT_THAT(refusal("a.json", R"({"walls": [[[0,0],[1,0],[1,1]], [[0,0],[1,0],[0,0]]]})"),
              HasSubstr("a.json: walls[1] is"));
  EXPECT_THAT(refusal("a.json", R"({"hazards": [[[0,0],[1,"a"],[1,1]]]})"), HasSubstr(R"(hazards[0][1] is [1,"a"])"));
  EXPECT_THAT(refusal("a.json", R"({"bystanders": [{"position": [0,0], "radius": -1}]})"),
              HasSubstr("bystanders[0]: radius is -1"));
  EXPECT_THAT(refusal("a.json", R"({"format": "kite-level", "version": 3})"), HasSubstr("version 3"));
  EXPECT_THAT(refusal("a.json", R"({"format": "kite-preset"})"), HasSubstr("kite-preset"));
  EXPECT_THAT(refusal("a.csv", "t,x,y\n"), HasSubstr("not a Kite level"));
  EXPECT_THAT(refusal("a.map", kGrid, {"", 0}), HasSubstr("--cell-size is 0"));
}

TEST_F(LevelFile, IsToldFromOtherFilesByItsContent) {
  const auto is_level = [&](const std::string& content) {
    return is_level_file(to_path(scratch.write("file", content)));
  };
  for (const char* level :
       {R"({"walls": []})", R"(/**/{"format": "kite-level", "walls": [[)", R"({"hazards": []})",
        R"({"layers": [], "tilewidth": 8})", R"({"jsonVersion": "1.5.3"})", "<map/>", kGrid.c_str()})
    EXPECT_TRUE(is_level(level)) << level;
  for (const char* other :
       {"", "t,x,y\n0,0,0\n", R"({"name": "walls"})", R"({"level": {"walls": []}, "player": {}})", "{/*"})
    EXPECT_FALSE(is_level(other)) << other;
  for (const char* sample : {"preset-v1.json", "scenario-v1.json", "recording-v1.kite", "missing.json", "."})
    EXPECT_FALSE(is_level_file(source_folder() / "tests/samples" / sample)) << sample;
}

TEST_F(MovingAi, CellsAreMergedAndFramed) {
  const Level level = open("a.map", kGrid, {"", 2}).level;
  EXPECT_EQ(extents_of(level.walls),
            (Extents{{-2, -2, 10, 0}, {-2, 0, 0, 6}, {-2, 6, 10, 8}, {0, 2, 4, 6}, {2, 0, 4, 2}, {8, 0, 10, 6}}));
  EXPECT_NEAR(level.spawn.x, 6, 0.3) << "in the middle of the larger region";
}

TEST_F(MovingAi, MistakesAreNamed) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_THAT(refusal("a.map", header + "..\n.\n"), HasSubstr("line 6: this row has 1 cells"));
  EXPECT_THAT(refusal("a.map", header + "..\n"), HasSubstr("ends after 1 rows"));
  EXPECT_THAT(refusal("a.map", header + "..\n..\n..\n"), HasSubstr("more rows"));
  EXPECT_THAT(refusal("a.map", header + "@@\n@@\n"), HasSubstr("no floor"));
  EXPECT_THAT(refusal("a.map", "type octile\nheight 4097\nwidth 2\nmap\n"), HasSubstr("4096 x 4096"));
}

TEST_F(ImportCommand, WritesALevelAndReportsOnStandardError) {
  scratch.write("地图.map", kGrid);
  const Outcome outcome = scratch.run("kite level import 地图.map --out level.json --cell-size 0.5");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("walls 6"));
  EXPECT_EQ(open("copy.json", scratch.read("level.json")).level, open("地图.map", kGrid, {"", 0.5}).level);
}

TEST_F(ImportCommand, LeavesFilesAloneWhenItRefuses) {
  scratch.write("a.map", kGrid);
  scratch.write("bad.map", "type octile\n");
  EXPECT_EQ(scratch.run("kite level import a.map --out ./a.map").status, 2);
  EXPECT_EQ(scratch.run("kite level import bad.map --out a.map").status, 2);
  EXPECT_EQ(scratch.read("a.map"), kGrid);
  EXPECT_THAT(scratch.run("kite level import --help").out, HasSubstr("Example"));
}

}  // namespace
}  // namespace kite::test
