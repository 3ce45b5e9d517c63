// Navmeshes as exporters write them, and the parts that version 2 of the level format adds.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "lab/level/level_file.hpp"
#include "lab/level/moving_parts.hpp"
#include "lab/navigation/level_at.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::ElementsAre;
using testing::HasSubstr;

// A hall, a ramp that meets the middle of its side, a landing, and a drop back to the hall.
const std::vector<std::vector<Place>> kHouse{{{{0, 0}, 0}, {{10, 0}, 0}, {{10, 8}, 0}, {{0, 8}, 0}},
                                             {{{10, 3}, 0}, {{16, 3}, 3}, {{16, 5}, 3}, {{10, 5}, 0}},
                                             {{{16, 0}, 3}, {{20, 0}, 3}, {{20, 12}, 3}, {{16, 12}, 3}},
                                             {{{4, 9}, 3}, {{16, 9}, 3}, {{16, 12}, 3}, {{4, 12}, 3}}};

struct Exporter {
  std::function<std::string(const Place&)> vertex = [](const Place& place) {
    return fmt::format("v {} {} {}\n", place.position.x, place.height, -place.position.y);
  };
  std::function<std::string(int number, int written)> corner = [](int number, int /*written*/) {
    return std::to_string(number);
  };
  bool reverses = false;

  // No vertex is shared.
  std::string text() const {
    std::string text;
    int written = 0;
    const auto add = [&](const char* statement, const std::vector<Place>& places) {
      for (const Place& place : places) text += vertex(place);
      written += static_cast<int>(places.size());
      text += statement;
      for (auto back = static_cast<int>(places.size()); back-- > 0;) text += " " + corner(written - back, written);
      text += "\n";
    };
    for (std::size_t face = 0; face < kHouse.size(); ++face) {
      std::vector<Place> places = kHouse[face];
      if (reverses && face % 2 == 0) std::ranges::reverse(places);
      add("f", places);
    }
    add("l", {{{5, 9.2}, 3}, {{5, 7.5}, 0}});
    return text;
  }
};

class Navmesh : public testing::Test {
 protected:
  Level read(const std::string& text, const MeshOptions& options = {}, const std::string& name = "house.obj") {
    warnings.clear();
    return open_level(scratch.write(name, text), {"", {}, options},
                      [&](const std::string& warning) { warnings.push_back(warning); })
        .level;
  }
  std::string refusal(const std::string& text, const MeshOptions& options = {}) {
    return error_of([&] { read(text, options); });
  }
  static void expect_the_house(const Level& level) {
    const Navigator navigator(level);
    const Directions up = LevelAt(&navigator).route({{5, 6}, 0}, {{5, 11}, 3}, 0.3);
    ASSERT_TRUE(up.arrives);
    EXPECT_EQ(up.corners.size(), 4U);
    EXPECT_NEAR(up.corners.back().place.height, 3, 1e-3);
    const Directions down = LevelAt(&navigator).route({{5, 11}, 3}, {{5, 6}, 0}, 0.3);
    ASSERT_EQ(down.corners.size(), 3U);
    EXPECT_EQ(down.corners[1].link, 1U);
    EXPECT_NEAR(LevelAt(&navigator).sweep({{5, 4}, 0}, {13, 4}, 0.3, Blockers::kAll).height, 1.5, 0.01);
  }

  Scratch scratch;
  std::vector<std::string> warnings;
};

TEST_F(Navmesh, ReadsWhatExportersWrite) {
  const auto expect_read = [&](const std::string& text) {
    SCOPED_TRACE(text);
    expect_the_house(read(text));
    EXPECT_THAT(warnings, ElementsAre());
  };
  expect_read(Exporter().text());
  expect_read(Exporter{.reverses = true}.text());
  expect_read(Exporter{.corner = [](int number, int written) { return std::to_string(number - written - 1); }}.text());
  expect_read("mtllib none.mtl\nvt 0 0\nvn 0 1 0\ng floor\nusemtl grey\n" +
              Exporter{.corner = [](int number, int /*written*/) { return fmt::format("{}/1/1", number); }}.text());
  expect_read(Exporter().text() + "f 4 3 2 1 # the other side\nf 1 1 2\nf 1 2 \\\n 2\n");
  std::string decimal_commas = Exporter().text();
  std::ranges::replace(decimal_commas, '.', ',');
  expect_read(decimal_commas);
  expect_the_house(read(Exporter().text(), {}, "navmesh.txt"));
}

TEST_F(Navmesh, ClosesTheCracksThatRoundingLeaves) {
  std::mt19937 random(3);  // NOLINT(cert-msc51-cpp, cert-msc32-c, bugprone-random-generator-seed): a test repeats
  const auto off = [&] { return static_cast<double>(random() % 9) / 1000 - 0.004; };
  for (int trial = 0; trial < 20; ++trial) {
    const Level level = read(Exporter{.vertex = [&](const Place& place) {
                               const double x = place.position.x + off();
                               return fmt::format("v {} {} {}\n", x, place.height, off() - place.position.y);
                             }}.text());
    expect_the_house(level);
  }
}

TEST_F(Navmesh, GuessesCentimetresAndZUpAndSaysSo) {
  const std::string unreal =
      Exporter{.vertex = [](const Place& place) {
        return fmt::format("v {} {} {}\n", 100 * place.position.x, 100 * place.position.y, 100 * place.height);
      }}.text();
  expect_the_house(read(unreal));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("--mesh-axes x,y"), HasSubstr("read as centimetres")));
  EXPECT_EQ(read(unreal, {"x,y", "cm", 0.5}).mesh.radius, 0.5);
  EXPECT_THAT(warnings, ElementsAre());
  EXPECT_THAT(refusal(unreal, {"x,-z", "", {}}), HasSubstr("stand on end; try x,y"));
}

TEST_F(Navmesh, SaysWhatIsWrong) {
  const std::string floor = "v 0 0 0\nv 9 0 0\nv 9 0 9\nv 0 0 9\nf 1 2 3 4\n";
  EXPECT_THAT(refusal(floor + "v 0 3 0\nv 9 3 0\nv 0 3 9\nf 1 2 6 5\nf 1 4 7 5\n"), HasSubstr("not a navmesh"));
  EXPECT_THAT(refusal("v 0 0 0\nv 1 0 0\nv 0 0 1\n"), HasSubstr("no faces"));
  EXPECT_THAT(refusal(floor + "f 1 2 9\n"), HasSubstr("vertex 9, and there are only 4"));
  EXPECT_THAT(refusal(floor + "f 0 1 2\n"), HasSubstr("cannot be read"));
  EXPECT_THAT(refusal(floor + "f 1 2"), HasSubstr("line 6: a face should have 3"));
  EXPECT_THAT(refusal("v 0 nan 0\n" + floor), HasSubstr("line 1"));
  EXPECT_THAT(refusal(floor + "v 1e12 0 0\n"), HasSubstr("from the origin"));
  EXPECT_THAT(refusal("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"), HasSubstr("covers any ground"));
  EXPECT_THAT(refusal(floor, {"", "", -1}), HasSubstr("--mesh-radius"));
  read(floor + "v 50 0 50\nl 1 5\n");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("1 link(s) have an end over 1.5 m from the mesh")));
}

TEST_F(Navmesh, TellsTheRealMeshesFromTheirGeometry) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const std::string name : {"inn", "dungeon", "nav_test"}) {
    EXPECT_THAT(refusal(read_file(to_path(data) / "meshes" / (name + ".obj"), 1U << 24U)), HasSubstr("not a navmesh"));
    EXPECT_TRUE(read(read_file(to_path(data) / "meshes" / (name + ".navmesh.obj"), 1U << 24U)).has_mesh());
    EXPECT_THAT(warnings, ElementsAre());
  }
}

TEST_F(Navmesh, AConcaveFaceKeepsItsNotch) {
  const Navigator navigator(read("v 0 0 0\nv 9 0 0\nv 9 0 -9\nv 4.5 0 -2\nv 0 0 -9\nf 1 2 3 4 5\n"));
  EXPECT_FALSE(LevelAt(&navigator).is_clear({{0.5, 7}}, {{8.5, 7}}, 0.3));
  EXPECT_TRUE(LevelAt(&navigator).is_clear({{0.5, 1}}, {{8.5, 1}}, 0.3));
}

TEST_F(Navmesh, ImportsAsALevelThatReadsBackTheSame) {
  scratch.write("house.obj", Exporter().text());
  const Outcome outcome = scratch.run("kite level import house.obj --out house.json --mesh-radius 0.4");
  EXPECT_THAT(outcome.err, HasSubstr("faces 4, links 1"));
  EXPECT_EQ(open_level(to_text(scratch / "house.json"), {}, ignore_warning).level,
            read(Exporter().text(), {"", "", 0.4}));
}

TEST_F(Navmesh, LevelsKeepTheOldestVersionThatHoldsThem) {
  for (const auto& [name, version] : {std::pair{"tavern", 1}, {"inn", 2}, {"market", 2}, {"ferry", 2}}) {
    const Level level = open_level(name, {}, ignore_warning).level;
    EXPECT_EQ(level_to_json(level)["version"], version);
    EXPECT_EQ(read(level_file_text(level), {}, "level.json"), level);
  }
}

TEST_F(Navmesh, BadPartsOfALevelAreNamed) {
  const auto error_in = [&](const std::string& keys) {
    return error_of([&] { read("{" + keys + "}", {}, "level.json"); });
  };
  EXPECT_THAT(error_in(R"("walkers": [{"path": []}])"), HasSubstr("walkers[0]: path"));
  EXPECT_THAT(error_in(R"("walkers": [{"path": [[0, 0]], "speed": -1}])"), HasSubstr("walkers[0]: speed"));
  EXPECT_THAT(error_in(R"("links": [{"from": [0, 0], "to": [1, 0, 3]}])"), HasSubstr("only a level with a mesh"));
  EXPECT_THAT(error_in(R"("platforms": [{"path": [[0, 0]]}])"), HasSubstr("\"deck\" is missing"));
  EXPECT_THAT(error_in(R"("mesh": {"vertices": [[0, 0, 0]], "faces": [[0, 1, 2]]})"), HasSubstr("faces[0]"));
  EXPECT_THAT(error_in(R"("walls": [[[0, 0], [1, 0], [0, 1]]], "mesh": {})"), HasSubstr("has no walls"));
}

TEST(NavmeshLimits, APileOfUnjoinedEdgesIsRefused) {
  const auto level = std::make_shared<Level>();
  for (std::uint32_t face = 0; face < 3000; ++face) {
    const Vec shift(0.001 * (face % 5), 0);
    for (const Vec corner : {Vec(0), direction(0.12 * face) * 40.0, direction(0.12 * (face + 1)) * 40.0})
      level->mesh.vertices.push_back({corner + shift});
    level->mesh.faces.push_back({3 * face, 3 * face + 1, 3 * face + 2});
  }
  EXPECT_THAT(error_of([&] { Navigator navigator(level); }), HasSubstr("weld its vertices"));
}

TEST(Walkers, StartAtTheFirstPointAndGoToAndFro) {
  const Walker walker{{{{0, 0}}, {{3, 0}}, {{3, 4}}}, 2};
  const auto at = [&](double time) { return to_place(walker_at(walker, time).place).position; };
  EXPECT_THAT((std::array{at(0), at(1), at(3.5), at(4), at(7), at(8), at(-1)}),
              ElementsAre(Vec(0, 0), Vec(2, 0), Vec(3, 4), Vec(3, 3), Vec(0, 0), Vec(2, 0), Vec(2, 0)));
  EXPECT_EQ(to_vec(walker_at(walker, 4).velocity), Vec(0, -2));
  EXPECT_EQ(to_vec(walker_at({{{{5, 5}}}}, 9).velocity), Vec(0));
}

}  // namespace
}  // namespace kite::test
