#include <gmock/gmock.h>

#include "lab/preset/advice.hpp"
#include "lab/scenario/scenario.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text)
    bytes += {static_cast<char>(big_endian ? unit >> 8U : unit), static_cast<char>(big_endian ? unit : unit >> 8U)};
  return bytes;
}

class Presets : public testing::Test {
 protected:
  Preset open(const std::string& json) {
    return open_preset(scratch.write("p.json", json), [&](const std::string& warning) { warnings += warning; }).preset;
  }
  std::string refusal(const std::string& json) {
    return error_of([&] { open(json); });
  }

  Scratch scratch;
  std::string warnings;
};

TEST_F(Presets, TheFixedKeysHaveTheArticlesDefaults) {
  const std::vector<Setting> fixed{
      {"timing.reaction_delay", 0.42}, {"timing.move_confirm", 0.15}, {"timing.sample_interval", 0.05},
      {"distance.min", 1.5},           {"distance.max", 5},           {"distance.personal_space", 0.7},
      {"fan.rest_angle", 75},          {"fan.run_angle", 5},          {"side.switch_margin", 0.25},
      {"motion.max_speed", 7.5},       {"motion.max_accel", 8},       {"motion.max_decel", 9},
      {"overshoot.hold", 1.5},         {"recover.distance", 30}};
  for (const Setting& setting : fixed) EXPECT_EQ(open("{}").get(setting.key), setting.value) << setting.key;
}

TEST_F(Presets, ExportIsCompleteShortAndReadsBackExactly) {
  Preset preset;
  preset.name = "小狗 \"Rex\"";
  preset.set({{"timing.reaction_delay", 0.1 + 0.2}, {"style.route", 1}, {"recover.warp", 0}});
  const std::string text = export_preset(preset);
  EXPECT_THAT(text, AllOf(HasSubstr("\"reaction_delay\": 0.30000000000000004,"), HasSubstr("\"max\": 5,"),
                          HasSubstr("\"route\": \"trail\""), HasSubstr("\"warp\": false")));
  for (const Parameter& which : parameters()) EXPECT_THAT(text, HasSubstr('"' + which.name + "\":"));
  EXPECT_EQ(open(text), preset);
  EXPECT_EQ(export_preset(open(text)), text);
}

TEST_F(Presets, ReadTheSameHoweverTheyWereSaved) {
  const Preset clean = open(R"({"name": "友 // 😀", "timing": {"reaction_delay": 0.3}})");
  const std::u16string wide = u"{\"name\": \"友 // 😀\",\r\n\"timing\": {\"reaction_delay\": 0.3}}";
  for (const std::string& saved :
       {std::string("\xEF\xBB\xBF{\"name\": \"友 // 😀\",\r\n\t\"timing\": {\"reaction_delay\": 3e-1,},\r\n}\r\n"),
        std::string("/* a, ] */ {\"name\": \"友 // 😀\", // b\r\"timing.reaction_delay\": 0.3, /* c */ }"),
        std::string("```json\n{\"name\": \"友 // 😀\", \"timing.reaction_delay\": 0.3}\n```\n"),
        utf16(u"\uFEFF" + wide, false), utf16(u"\uFEFF" + wide, true), utf16(wide, false), utf16(wide, true)}) {
    EXPECT_EQ(open(saved), clean);
  }
  EXPECT_EQ(warnings, "");
}

TEST_F(Presets, RefusalsNameTheFileTheKeyTheValueAndWhatIsRight) {
  EXPECT_THAT(refusal(R"({"timing": {"reaction_delay": 9}})"),
              HasSubstr("p.json: timing.reaction_delay is 9; it should be a number from 0 to 2"));
  EXPECT_THAT(refusal(R"({"distance": {"min": 6}})"), HasSubstr("distance.min is 6, above distance.max 5"));
  EXPECT_THAT(refusal(R"({"distance": {"min": "2"}})"), HasSubstr("distance.min is \"2\"; it should be a number"));
  EXPECT_THAT(refusal(R"({"style": {"slot": "x"}})"), HasSubstr("\"fan\" or \"fixed\""));
  EXPECT_THAT(refusal(R"({"timing": 3})"), HasSubstr("timing is 3; it should be a group"));
  EXPECT_THAT(refusal(R"({"fan": {"run_angle": 1, "run_angle": 2}})"), HasSubstr("\"run_angle\" is given twice"));
  EXPECT_THAT(refusal(R"({"format": "kite-preset", "version": 7})"), HasSubstr("version 7"));
  EXPECT_THAT(refusal(R"({"format": "kite-level"})"), HasSubstr("kite-level"));
  EXPECT_THAT(refusal("{\n\"fan\": {}\n\"side\": {}}"), HasSubstr("line 3"));
  EXPECT_THAT(refusal("{\"name\": \"\xD0\xA1\xB9\xB7\"}"), HasSubstr("save the file as UTF-8"));
  EXPECT_THAT(refusal("{\"a\":" + std::string(100000, '[')), HasSubstr("nested more than 64"));
  EXPECT_THAT(refusal(std::string(1100000, ' ')), HasSubstr("limit of 1 MB"));
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
}

TEST_F(Presets, UnknownKeysAreWarnedOfAndSurviveASave) {
  const std::string saved = export_preset(open(R"({"timing": {"reacton_delay": 0.9}, "studio": {"rig": [1, "b"]}})"));
  EXPECT_THAT(warnings,
              HasSubstr("p.json: unknown key \"timing.reacton_delay\"; the nearest is \"timing.reaction_delay\""));
  EXPECT_THAT(saved, AllOf(HasSubstr("\"reacton_delay\": 0.9"), HasSubstr("\"rig\": [1, \"b\"]"),
                           HasSubstr("\"reaction_delay\": 0.42")));
}

TEST_F(Presets, ExtendsLaysAChildOverItsParents) {
  scratch.write("base/dog.json", R"({"extends": "dog", "distance": {"max": 12}})");
  const PresetFile child = open_preset(
      scratch.write("child.json", R"({"extends": "base/dog.json", "distance": {"min": 8}})"), ignore_warning);
  EXPECT_EQ(child.preset.get("distance.min"), 8);
  EXPECT_EQ(child.preset.get("distance.max"), 12);
  EXPECT_EQ(child.preset.get("fan.rest_angle"), open_preset("dog", ignore_warning).preset.get("fan.rest_angle"));
  EXPECT_THAT(preset_file_text(child), AllOf(HasSubstr("\"extends\""), testing::Not(HasSubstr("\"max\""))));
  EXPECT_THAT(export_preset(child.preset), testing::Not(HasSubstr("\"extends\"")));

  scratch.write("q.json", R"({"extends": "p.json"})");
  EXPECT_THAT(refusal(R"({"extends": "q"})"), HasSubstr("cycle"));
  EXPECT_THAT(refusal(R"({"extends": "nobody"})"), HasSubstr("\"nobody\" is neither a file nor a shipped preset"));
}

TEST_F(Presets, AdviceNamesWhatCannotWork) {
  const auto advised = [&](const std::string& json) { return advise(open(json), {}).at(0).key; };
  EXPECT_EQ(advised(R"({"motion.max_speed": 6})"), "motion.max_speed");
  EXPECT_EQ(advised(R"({"distance.min": 0.6})"), "distance.min");
  EXPECT_EQ(advised(R"({"distance.max": 1.5})"), "distance.max");
  EXPECT_EQ(advised(R"({"timing.move_confirm": 0.6})"), "timing.move_confirm");
}

TEST(Shipped, EveryPresetIsSoundDistinctAndGetsThroughEveryScenario) {
  const std::vector<Scenario> scenarios = open_shipped_scenarios([](const std::string& warning) { FAIL() << warning; });
  ASSERT_EQ(scenarios.size(), json_names_in(source_folder() / "assets/scenarios").size());
  std::vector<Result> paths;
  for (const std::string& name : json_names_in(shipped_presets())) {
    const Preset preset = open_preset(name, [](const std::string& warning) { FAIL() << warning; }).preset;
    EXPECT_TRUE(advise(preset, {}).empty()) << name;
    for (const Scenario& scenario : scenarios) {
      SCOPED_TRACE(name + " in " + scenario.name);
      RunOptions options;
      options.scenario = to_text(scenario.path);
      options.preset = name;
      const Result run = result_of(simulate(plan_run(options, ignore_warning)));
      EXPECT_EQ(scenario.level.empty() && !scenario.held_level ? run.broken_cap() : "", "")
          << "only a wall may win over the caps";
      // A large body waits outside what was built for people.
      const bool may_be_shut_out =
          preset.get("distance.body_radius") >= 0.5 && (scenario.expectations.front().only_if != "1" ||
                                                        run.last().follower.why.reason.code == KITE_REASON_NO_WAY_IN);
      EXPECT_TRUE(may_be_shut_out || !run.last().follower.follows() ||
                  run.last().gap() <= run.last().follower.why.max_distance);
    }
    const Result path = Play().preset(preset).move(kWalk, 4).move(kRun, 4).stand(9).run();
    EXPECT_EQ(path.last().state(), KITE_STATE_IDLE) << name;
    for (const Result& other : paths)
      EXPECT_GT(furthest_apart(path, other), 0.8) << name << " against " << other.preset.name;
    paths.push_back(path);
  }
  EXPECT_GE(paths.size(), 8U);
}

}  // namespace
}  // namespace kite::test
