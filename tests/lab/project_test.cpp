#include "lab/project/project.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "lab/run/file_kind.hpp"
#include "lab/run/run_plan.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kOneWall = R"({"walls": [[[4, 4], [6, 4], [6, 6]]]})";

class ProjectFile : public testing::Test {
 protected:
  ProjectFile() { std::filesystem::create_directories(scratch / "game/cast"); }
  Project open(const std::string& text) {
    return open_project(to_path(scratch.write("game/p.json", text)),
                        [&](const std::string& one) { warnings += one + '\n'; });
  }
  std::string refusal(const std::string& text) {
    return error_of([&] { open(text); });
  }
  Json saved(const Project& project) { return Json::parse(project_file_text(project, scratch / "game/p.json")); }

  Scratch scratch;
  std::string warnings;
};

TEST_F(ProjectFile, TheLeastIsAParty) {
  const Project project = open(R"({"format":"kite-project","party":[{"name":"Rex","preset":"dog"}]})");
  EXPECT_EQ(project.name, "p");
  EXPECT_EQ(project.contexts, shipped_contexts());
  EXPECT_EQ(project.party.at(0).look.figure, Figure::kQuadruped);
  EXPECT_TRUE(project.level->is_open_ground());
  EXPECT_EQ(kind_of_file(scratch / "game/p.json"), FileKind::kProject);
  EXPECT_EQ(kind_of_file(to_path(scratch.write("typed.json", R"({"party": [{}], "player": {}})"))), FileKind::kProject);
  EXPECT_EQ(kind_of_file(to_path(scratch.write("own.json", R"({"party": {"spacing": 2}})"))), FileKind::kPreset);
  EXPECT_EQ(warnings, "");
}

TEST_F(ProjectFile, ItsFolderCanBeMovedAwayFromAllElse) {
  scratch.write("game/cast/pup.json", R"({"extends": "dog", "follow": {"gain": 3}})");
  scratch.write("far.json", R"({"extends": "child", "follow": {"gain": 4}})");
  scratch.write("game/heir.json", R"({"extends": "../far.json"})");
  scratch.write("yard.json", kOneWall);
  const Project before = open(R"({"party": [{"name": "A", "preset": "cast/pup.json", "set": {"distance.min": 2}},
    {"name": "B", "preset": "../far.json"}, {"name": "C", "preset": "heir"}, {"name": "D", "preset": "horse"}],
    "contexts": [{"name": "X", "like": "../far.json"}, {"name": "Y", "like": "town"}], "level": "../yard.json"})");
  const Json file = saved(before);
  EXPECT_EQ(file["party"][0]["preset"], "cast/pup.json");
  EXPECT_EQ(file["party"][0]["set"], Json::parse(R"({"distance.min": 2})"));
  EXPECT_EQ(file["party"][3]["preset"], "horse");
  EXPECT_EQ(file["contexts"][1]["like"], "town");
  scratch.write("game/p.json", file.dump());

  const Scratch elsewhere;
  std::filesystem::rename(scratch / "game", elsewhere / "游戏");
  const Project after = open_project(elsewhere / "游戏/p.json", ignore_warning);
  for (std::size_t member = 0; member < 4; ++member) {
    EXPECT_EQ(after.party[member].look, before.party[member].look);
    for (const std::size_t context : {0U, 1U}) EXPECT_EQ(after.preset(member, context), before.preset(member, context));
  }
  EXPECT_EQ(after.party[2].look.height, 1.2);
  EXPECT_EQ(*after.level, *before.level);
  EXPECT_TRUE(after.holds_level);
}

TEST_F(ProjectFile, NamesAMapInItsFolderWithHowToReadIt) {
  scratch.write("game/cave.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.@\n");
  Project project = open(R"({"party": [{}], "level": "cave.map", "level_import": {"cell_size": 2}})");
  EXPECT_EQ(saved(project)["level"], "cave.map");
  EXPECT_EQ(*open(saved(project).dump()).level, *project.level);
  project.holds_level = true;
  EXPECT_EQ(level_from_json(saved(project)["level"]), *project.level);
}

TEST_F(ProjectFile, AFileSavedBesideItDoesNotTakeAShippedName) {
  scratch.write("game/dog.json", R"({"follow": {"gain": 3}})");
  const Project project = open(R"({"party": [{"preset": "dog"}, {"preset": "dog.json"}]})");
  const Project again = open(saved(project).dump());
  EXPECT_EQ(again.party[0].preset.get("follow.gain"), 1.3);
  EXPECT_EQ(again.party[1].preset.get("follow.gain"), 3);
}

TEST_F(ProjectFile, KeepsAMemberWhosePresetChangedOrWentSinceItWasRead) {
  scratch.write("game/a.json", R"({"follow": {"gain": 3}})");
  scratch.write("game/b.json", R"({"follow": {"gain": 4}})");
  const Project project = open(R"({"party": [{"preset": "a.json"}, {"preset": "b.json"}]})");
  scratch.write("game/a.json", R"({"follow": {"gain": 5}})");
  std::filesystem::remove(scratch / "game/b.json");
  const Project again = open(saved(project).dump());
  EXPECT_EQ(again.party[0].preset.get("follow.gain"), 3);
  EXPECT_EQ(again.party[1].preset.get("follow.gain"), 4);
}

TEST_F(ProjectFile, UnknownKeysWarnAndSurvive) {
  const Json file = saved(open(R"({"party": [{"id": 1}], "contexts": [{"name": "A", "id": 2}], "player": {"id": 3},
    "camera": {"id": 4}, "checks": [{"check": "never_warps", "id": 5}], "level_import": {"id": 6}, "levle": "town"})"));
  int id = 0;
  for (const char* part : {"/party/0", "/contexts/0", "/player", "/camera", "/checks/0", "/level_import"})
    EXPECT_EQ(file.at(Json::json_pointer(part)).at("id"), ++id) << part;
  EXPECT_EQ(file["levle"], "town");
  EXPECT_THAT(warnings, HasSubstr(R"(p.json: unknown key "levle" is ignored; the nearest is "level")"));
  EXPECT_EQ(saved(open(file.dump())), file);
}

TEST_F(ProjectFile, BadInputIsNamed) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"version": 2, "party": [{}]})", "kite-project version 2"},
      {R"({"party": []})", "at least one member"},
      {R"({"party": [{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]})", "the limit is 16"},
      {R"({"party": [{"name": "Rex"}, {"name": "rex"}]})", "party[1]: the name \"rex\" is used twice"},
      {R"({"party": [{"preset": "dgo"}]})", "party[0]: preset: \"dgo\" is neither"},
      {R"({"party": [{"set": {"distance.min": 9}}]})", "above distance.max"},
      {R"({"party": [{"colour": "#12345G"}]})", "colour is \"#12345G\""},
      {R"({"party": [{"contexts": {"Twon": {}}}]})", "Explore, Town, Sneak, Combat"},
      {R"({"party": [{"contexts": {"Town": {"follow.gain": 99}}}]})", "Town: follow.gain is 99"},
      {R"({"party": [{}], "contexts": []})", "at least one context"},
      {R"({"party": [{}], "checks": [{"check": "left"}]})", "stays_left"},
      {R"({"party": [{}], "checks": [{"check": "stays_within"}]})", "\"amount\" is missing"},
      {R"({"party": [{"name": "A"}], "checks": [{"check": "stays_left", "member": "B"}]})", "one of: A"},
      {R"({"party": [{}], "level": 3})", "level: it should be"},
      {R"({"party": [{}], "player": {"run_speed": 0}})", "player: run_speed is 0"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(refusal(text), AllOf(HasSubstr("p.json: "), HasSubstr(message)));
}

TEST_F(ProjectFile, OneThatWouldNotOpenAgainIsNotWritten) {
  Project project = open(R"({"party": [{"name": "A"}, {"name": "B"}]})");
  project.party[1].name = "A";
  EXPECT_THAT(error_of([&] { saved(project); }), HasSubstr("used twice"));
}

TEST_F(ProjectFile, ExportsEachMemberInEachContextUnderSafeNames) {
  const Project project = open(R"({"party": [{"name": "../Rex", "preset": "dog"}, {"name": "Rex?"}, {"name": "小明"},
    {"name": "*"}], "contexts": [{"name": "In town", "like": "town"}]})");
  std::vector<std::string> names;
  for (const Path& path : export_project(project, scratch / "out")) names.push_back(to_text(path.filename()));
  EXPECT_THAT(names, testing::ElementsAre("rex-in-town.json", "rex-in-town-2.json", "小明-in-town.json",
                                          "member-in-town.json"));
  Preset wanted = project.preset(0, 0);
  wanted.name = "../Rex (In town)";
  EXPECT_EQ(open_preset(to_text(scratch / "out/rex-in-town.json"), ignore_warning).preset, wanted);
}

TEST_F(ProjectFile, AnExportThatFailsChangesNothing) {
  scratch.write("game/rex-town.json", "{}");
  scratch.write("game/rex.json", R"({"extends": "rex-town.json"})");
  const Project project = open(R"({"party": [{"name": "Rex", "preset": "rex.json"}]})");
  EXPECT_THAT(error_of([&] { export_project(project, scratch / "game"); }), HasSubstr("a project needs that file"));
  std::filesystem::create_directories(scratch / "out/rex-combat.json");
  scratch.write("out/rex-explore.json", "old");
  EXPECT_THAT(error_of([&] { export_project(project, scratch / "out"); }), HasSubstr("rex-combat.json"));
  EXPECT_EQ(scratch.read("out/rex-explore.json"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "out"), {}), 2);
}

TEST_F(ProjectFile, GivesARunItsPartyLevelAndPlayerUnlessOptionsDo) {
  open(R"({"party": [{"name": "Rex", "preset": "dog"}, {"name": "Pip", "preset": "child"}], "level": "town",
    "player": {"walk_speed": 1, "run_speed": 4}})");
  RunOptions options;
  options.project = to_text(scratch / "game/p.json");
  options.context = "town";
  options.scenario =
      scratch.write("s.json", R"({"preset": "horse", "player": {"run_speed": 6, "steps": [{"seconds": 1}]}})");
  const RunPlan plan = plan_run(options, ignore_warning);
  EXPECT_EQ(plan.followers, 2);
  EXPECT_EQ(plan.name_of(1), "Pip");
  EXPECT_EQ(plan.preset(0).get("motion.walk_accel"), 3.75);
  EXPECT_EQ(*plan.level, open_level("town", {}, ignore_warning).level);
  EXPECT_EQ(plan.tuning.walk_speed, 1);
  EXPECT_EQ(plan.tuning.run_speed, 6);

  options.level = scratch.write("yard.json", kOneWall);
  options.followers = 3;
  options.preset = "default";
  options.settings = {"follow.gain=3"};
  const RunPlan over = plan_run(options, ignore_warning);
  EXPECT_EQ(over.level->walls.size(), 1U);
  EXPECT_EQ(over.name_of(2), "Rex");
  EXPECT_EQ(over.preset(2).get("motion.walk_accel"), 2);
  EXPECT_EQ(over.preset(2).get("follow.gain"), 3);
}

TEST(Comments, AreToldFromSlashesInText) {
  const Scratch scratch;
  const auto has = [&](std::string_view text) { return has_comments(to_path(scratch.write("a.json", text))); };
  EXPECT_TRUE(has("{} // why"));
  EXPECT_TRUE(has("{/* why */}"));
  EXPECT_TRUE(has(std::string_view("\xFF\xFE{\0}\0/\0/\0", 10)));
  EXPECT_FALSE(has(R"({"notes": "\" // /* */", "a": [1,],})"));
  EXPECT_FALSE(has_comments(scratch / "none.json"));
}

}  // namespace
}  // namespace kite::test
