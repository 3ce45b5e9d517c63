// Expectations, the shipped scenarios, sweeps, fits and hunts.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "lab/check/clip.hpp"
#include "lab/check/sweep.hpp"
#include "lab/search/fit.hpp"
#include "lab/search/hunt.hpp"
#include "lab/take/trace_file.hpp"
#include "support/play.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;

Preset shipped(const std::string& name) { return open_preset(name, ignore_warning, shipped_presets()).preset; }
Preset with(const std::vector<Setting>& settings) { return Pins{std::nullopt, settings}.over({}); }

// With no preset, each scenario keeps its own.
std::set<std::string> failed_cases(const std::optional<Preset>& preset,
                                   const std::vector<std::string>& scenarios = {}) {
  Job job;
  std::set<std::string> labels;
  for (const std::vector<Failure>& failures : check_all(open_cases(scenarios, ignore_warning), {preset, {}}, job)) {
    for (const Failure& failure : failures) labels.insert(failure.label);
  }
  return labels;
}

TEST(Scenario, IsSkippedForAPresetThatItIsNotFor) {
  const Scratch scratch;
  scratch.write("s.json", R"({"if": "distance.min > 2", "player": {"steps": [{"seconds": 1}]}})");
  EXPECT_THAT(scratch.run("kite check s.json").out, testing::StartsWith("skip"));
  EXPECT_THAT(scratch.run("kite check s.json --set distance.min=3").out, testing::StartsWith("pass"));
}

TEST(Scenario, MayHaveTheNameOfTheShippedLevelThatItUses) {
  const Scratch scratch;
  RunOptions options;
  options.scenario = scratch.write(
      "inn.json", R"({"format": "kite-scenario", "level": "inn", "player": {"steps": [{"seconds": 1}]}})");
  EXPECT_TRUE(plan_run(options, ignore_warning).level->has_mesh());
}

class Expect : public testing::Test {
 protected:
  std::vector<Case> cases(const std::string& expectation) {
    const char* player = R"({"steps": [{"seconds": 1}, {"move": "walk", "seconds": 4}, {"seconds": 6}]})";
    return open_cases(
        {scratch.write("s.json", fmt::format(R"({{"player": {}, "expect": [{}]}})", player, expectation))},
        ignore_warning);
  }
  // When it fails; -1 if it does not.
  double fails_at(const std::string& expectation, const Preset& preset = {}) {
    const std::vector<Failure> failures = check(cases(expectation).at(0), {preset, {}});
    return failures.empty() ? -1 : failures[0].time;
  }
  Scratch scratch;
};

TEST_F(Expect, ShowsEnoughDigitsToTellAReadingFromItsBound) {
  const auto found = [&](const char* bound) {
    return check(cases(fmt::format(R"({{"measure": "distance", "at": 0, {}}})", bound)).at(0), {}).at(0).found;
  };
  EXPECT_EQ(found(R"("at_most": 1.4996)"), "distance is 1.5 m; it should be at most 1.4996 m");
  EXPECT_EQ(found(R"("at_least": 1.502)"), "distance is 1.5 m; it should be at least 1.502 m");
  EXPECT_EQ(found(R"("at_least": 1.6123)"), "distance is 1.5 m; it should be at least 1.61 m");
}

TEST_F(Expect, FailsAtTheFirstMomentThatBreaksIt) {
  EXPECT_NEAR(fails_at(R"({"measure": "state", "is": "Idle"})"), 1.17, 0.03);
  EXPECT_NEAR(fails_at(R"({"measure": "moved", "at_most": 0})"), 1.43, 0.03);
  EXPECT_EQ(fails_at(R"({"measure": "moved", "to": 3, "at_least": 50})"), 3);
  EXPECT_EQ(fails_at(R"({"measure": "moved", "at_least": 5})"), -1);
  EXPECT_EQ(fails_at(R"({"measure": "state", "is": "Settle", "once": true})"), -1);
  EXPECT_EQ(fails_at(R"({"measure": "state", "is": "Settle", "once": true, "to": "end - 7"})"), 4);
  EXPECT_EQ(fails_at(R"({"measure": "speed", "at": 4, "at_most": 1})"), 4);
  EXPECT_EQ(fails_at(R"({"measure": "speed", "at": 4, "at_most": 1, "if": "distance.min > 2"})"), -1);
  const std::string near_min =
      R"({"measure": "distance", "at": "end", "at_least": "distance.min - 0.1", "at_most": 2.5})";
  EXPECT_EQ(fails_at(near_min, with({{"distance.min", 1}})), -1);
  EXPECT_EQ(fails_at(near_min, with({{"distance.min", 3}})), 11);
}

TEST_F(Expect, AMistakeIsNamedRatherThanPassing) {
  for (const auto& [expectation, message] : std::vector<std::pair<std::string, const char*>>{
           {R"({"measure": "distnce", "at_most": 1})", "\"distance\""},
           {R"({"measure": "distance"})", "at_least"},
           {R"({"measure": "distance", "atmost": 1})", "at_most"},
           {R"({"measure": "distance", "at_most": "distance.mni"})", "\"distance.min\""},
           {R"({"measure": "distance", "at_most": "1,5"})", "point"},
           {R"({"measure": "state", "is": "Walk"})", "CatchUp"},
           {R"({"measure": "distance", "at_most": 1, "follower": 1})", "follower"},
           {R"({"measure": "distance", "at_most": 1, "from": 5, "to": 2})", "no part of the run"},
           {R"({"measure": "distance", "at_most": 1, "from": 50})", "no part of the run"},
           {R"({"measure": "distance", "at_most": 1, "over": 2})", "jolts"},
           {R"({"measure": "surges", "at_most": 1, "over": 0})", "above 0"},
           {R"("basic")", "basics"}}) {
    const std::string& text = expectation;
    EXPECT_THAT(error_of([&] { fails_at(text); }), HasSubstr(message)) << text;
  }
}

TEST_F(Expect, OneWhoseIfIsFalseIsSkippedAndNotPassed) {
  const std::string far_only = R"({"case": "X1", "measure": "speed", "at_most": 99, "if": "distance.min > 2"})";
  cases(far_only);
  const auto report = [&](const char* options) {
    return Json::parse(scratch.run(fmt::format("kite check s.json --json {}", options)).out);
  };
  EXPECT_EQ(
      scratch.run("kite check s.json").out,
      "skip  s\n      skipped: X1: speed. It needs distance.min > 2\n1 expectation skipped\n0 of 1 scenarios pass\n");
  EXPECT_EQ(scratch.run("kite check s.json").status, 0);
  EXPECT_EQ(report("")["scenarios"][0]["status"], "skipped");
  EXPECT_EQ(report("")["scenarios"][0]["skipped"][0]["if"], "distance.min > 2");
  EXPECT_EQ(report("--set distance.min=3")["scenarios"][0]["status"], "passed");
  EXPECT_EQ(report("--set distance.min=3")["skipped"], 0);

  scratch.write("s.json", fmt::format(R"({{"presets": ["combat", "default"], "player": {{"steps": [{{"seconds": 1}}]}},
      "expect": [{}]}})",
                                      far_only));
  EXPECT_THAT(scratch.run("kite check s.json").out, testing::StartsWith("pass  s\n      skipped for follower 1: X1"));
}

TEST_F(Expect, AClipIsAScenarioThatItsOwnPresetPassesAndAWorseOneFails) {
  const Take take = Play().stand(1).move(kRun, 6).stand(4).take();
  const std::string clip = scratch.write("clip.json", make_clip(take, {0, take.last_tick()}, "Mine").text);
  EXPECT_TRUE(check(open_cases({clip}, ignore_warning).at(0), {}).empty());
  EXPECT_THAT(failed_cases(with({{"motion.max_speed", 3}}), {clip}), testing::Contains("lost"));
}

TEST_F(Expect, ASweepFindsTheEdgesAndSaysWhatBreaksBeyondThem) {
  Job job;
  const Sweep result =
      sweep(parameter("distance.min"), {},
            cases(R"({"says": "In reach", "measure": "distance", "at": 0, "at_least": 1.2, "at_most": 3.3})"), job);
  ASSERT_EQ(result.safe_ranges().size(), 1U);
  EXPECT_NEAR(result.safe_ranges()[0].first, 1.23, 0.03);
  EXPECT_NEAR(result.safe_ranges()[0].second, 3.27, 0.03);
  EXPECT_EQ(result.failure_at(2), nullptr);
  EXPECT_EQ(result.failure_at(4)->breaks, "In reach");
  EXPECT_THAT(result.failure_at(4)->what, HasSubstr("m from the player at 0.0 s"));
  EXPECT_THAT(result.failure_at(6)->what, HasSubstr("above distance.max"));
  EXPECT_NEAR(job.progress(), 1, 1e-9);
}

TEST(Check, EveryCharacterPassesAndTheBaselinesFailWhereTheArticleSays) {
  for (const std::string& name : json_names_in(shipped_presets())) {
    const std::set<std::string> failed = failed_cases(shipped(name));
    if (name == "naive") {
      EXPECT_THAT(failed, testing::IsSupersetOf({"F2", "F3", "F4", "F5", "F8", "F9"}));
    } else if (name == "conga-line") {
      EXPECT_THAT(failed, testing::IsSupersetOf({"F1", "F2", "F3", "F8", "F9"}));
    } else if (name == "fixed-escort") {
      EXPECT_THAT(failed, testing::IsSupersetOf({"L1"}));
    } else {
      EXPECT_THAT(failed, testing::IsEmpty()) << name;
    }
  }
}

TEST(Check, EveryCaseThatOneRunCanShowHasAScenario) {
  std::set<std::string> labels;
  for (const Case& which : open_cases({}, ignore_warning)) {
    for (const Expectation& expected : which.plan->expectations) labels.insert(expected.label);
  }
  for (int number = 1; number <= 16; ++number) EXPECT_TRUE(labels.contains(fmt::format("F{}", number))) << number;
  for (int number = 1; number <= 11; ++number) EXPECT_TRUE(labels.contains(fmt::format("W{}", number))) << number;
  for (int number = 1; number <= 9; ++number) EXPECT_TRUE(labels.contains(fmt::format("R{}", number))) << number;
  for (int number = 1; number <= 6; ++number) EXPECT_TRUE(labels.contains(fmt::format("O{}", number))) << number;
  for (int number = 1; number <= 8; ++number) EXPECT_TRUE(labels.contains(fmt::format("L{}", number))) << number;
  for (const char* label : {"G1", "G2", "G3", "N1", "N2", "N3", "N4", "N6", "C1", "C2", "C3", "C4"})
    EXPECT_TRUE(labels.contains(label)) << label;
}

TEST(Check, WhatTheHuntOnceFoundStaysFixed) {
  EXPECT_THAT(failed_cases(std::nullopt, {to_text(source_folder() / "tests/judge/hunted")}), testing::IsEmpty());
}

Take five_columns(const Take& take) {
  std::string csv = "t,player_x,player_y,x,y\n";
  for (const Moment& now : result_of(take).moments) {
    csv += fmt::format("{:.3f},{:.3f},{:.3f},{:.3f},{:.3f}\n", now.t, now.player.position.x, now.player.position.y,
                       now.position().x, now.position().y);
  }
  return read_trace(csv, {});
}

TEST(Fit, RecoversHiddenValuesAndSaysWhatTheExampleCannotTell) {
  for (const auto& [tau, min, angle, side] : {std::tuple{0.7, 2.2, 40.0, 0.0}, {0.2, 1.1, 100.0, 1.0}}) {
    const Take example = five_columns(Play(30)
                                          .set({{"timing.reaction_delay", tau},
                                                {"distance.min", min},
                                                {"fan.rest_angle", angle},
                                                {"side.start", side}})
                                          .stand(1)
                                          .move(kWalk, 3)
                                          .move(4, 2)
                                          .toward(40)
                                          .stand(3)
                                          .move(kWalk, 3)
                                          .take());
    Job job;
    const Fit result =
        fit(example, {{}, {"timing.reaction_delay", "distance.min", "fan.rest_angle", "party.spacing"}}, job);
    EXPECT_NEAR(result.preset.get("timing.reaction_delay"), tau, 0.1 * tau);
    EXPECT_NEAR(result.preset.get("distance.min"), min, 0.1 * min);
    EXPECT_NEAR(result.preset.get("fan.rest_angle"), angle, 0.1 * angle);
    EXPECT_EQ(result.undetermined, std::vector<std::string>{"party.spacing"});
    EXPECT_LT(result.after.held_out, 0.1);
    EXPECT_GT(result.before.held_out, 0.3);
  }
}

TEST(Fit, NeverSeesThePartHeldOutAndIsTheSameOnAnyNumberOfCores) {
  Take example = Play().set("distance.min", 2).stand(1).move(kWalk, 7).take();
  example.commands.push_back({360, SetValue{0, {"distance.min", 4}}});
  example = simulate_again(example);
  Job alone(1);
  Job together(3);
  const Fit result = fit(example, {{}, {"distance.min"}}, alone);
  EXPECT_EQ(result.preset, fit(example, {{}, {"distance.min"}}, together).preset);
  EXPECT_NEAR(result.preset.get("distance.min"), 2, 0.01);
  EXPECT_GT(result.after.held_out, 0.3);
  together.cancel();
  EXPECT_THROW(fit(example, {{}, {"distance.min"}}, together), Cancelled);
}

TEST(Hunt, FindsEachKindOfBrokenPresetAndShrinksItToAClipThatFailsTheCheck) {
  const Scratch scratch;
  for (const auto& [setting, label] :
       std::vector<std::pair<Setting, std::string>>{{{"distance.personal_space", 0}, "collision"},
                                                    {{"motion.max_decel", 1}, "lost"},
                                                    {{"motion.max_speed", 4}, "lost"},
                                                    {{"motion.max_speed", 0.1}, "lost"}}) {
    SCOPED_TRACE(setting.key);
    Job alone(1);
    Job together(3);
    const HuntRequest request{with({setting}), {}, {}};
    const Find found = hunt(request, alone).value_or(Find());
    EXPECT_EQ(found.failure.label, label);
    EXPECT_LT(found.failure.time, std::min(10.0, found.found_seconds + 1e-9));
    EXPECT_EQ(found.scenario, hunt(request, together).value_or(Find()).scenario);
    const std::vector<Failure> again =
        check(open_cases({scratch.write("found.json", found.scenario)}, ignore_warning).at(0), {});
    EXPECT_TRUE(std::ranges::any_of(again, [&](const Failure& one) { return one.tick == found.failure.tick; }));
  }
}

TEST(Hunt, KnowsFlappingAndBeingStuck) {
  Take take = Play().move(kWalk, 6).stand(25).take();
  const auto labels = [](const Take& judged) {
    std::string all;
    for (const Failure& failure : judge(judged, basic_expectations())) all += failure.label;
    return all;
  };
  Take restless = take.until(400);
  while (restless.size() < take.size()) restless.append(take.frame(400));
  EXPECT_EQ(labels(restless), "stuck");
  EXPECT_EQ(labels(take), "");
  take.events = {{100, 0, KITE_EVENT_SIDE}, {160, 0, KITE_EVENT_SIDE}, {220, 0, KITE_EVENT_SIDE}};
  EXPECT_EQ(labels(take), "flapping");
}

TEST(JudgeCommands, GiveTheirResultsAndExitStatuses) {
  const Scratch scratch;
  ASSERT_EQ(
      scratch.run("kite simulate --scenario walk-and-rest --set distance.min=2 --out t.csv --record t.kite").status, 0);
  for (const char* file : {"t.csv", "t.kite"}) {
    EXPECT_THAT(
        scratch.run(fmt::format("kite grade {} --json", file)).out,
        testing::AllOf(HasSubstr("\"followers\""), HasSubstr("\"reaction_delay\": 0.4"), HasSubstr("\"peak_accel\"")));
  }
  EXPECT_EQ(scratch.run("kite check walk-and-rest weave --json").status, 0);
  EXPECT_EQ(scratch.run("kite check --preset naive reaction-delay").status, 1);
  EXPECT_THAT(scratch.run("kite sweep style.response reaction-delay").out, HasSubstr("from delayed to delayed"));
  EXPECT_EQ(scratch.run("kite fit t.csv --params distance.min --out p.json").status, 0);
  EXPECT_NEAR(open_preset(to_text(scratch / "p.json"), ignore_warning).preset.get("distance.min"), 2, 0.02);
  EXPECT_EQ(scratch.run("kite hunt --tries 2 --out h.json").status, 0);
  EXPECT_FALSE(scratch.has("h.json"));
  EXPECT_EQ(scratch.run("kite hunt --set motion.max_speed=3 --out h.json").status, 1);
  EXPECT_EQ(scratch.run("kite check h.json").status, 1);
  for (const char* bad :
       {"grade p.json", "check nowhere", "sweep distance.mn", "fit t.csv --params style.slot --out q.json",
        "fit t.csv --params distance.min --out t.csv", "hunt --out no/h.json"}) {
    EXPECT_EQ(scratch.run(fmt::format("kite {}", bad)).status, 2) << bad;
  }
  EXPECT_THAT(scratch.run("timeout -s INT 1 kite hunt --tries 900000 --out q.json").err, HasSubstr("cancelled"));
  EXPECT_EQ(scratch.file_count(), 4U);
}

}  // namespace
}  // namespace kite::test
