// A designer's checks, on motions whose answers are known and on real characters.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "judge/made_up.hpp"
#include "lab/check/project_cases.hpp"
#include "lab/expect/wording.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

// What went wrong; empty if nothing did.
std::string verdict(const MadeUp& run, const char* kind, double amount = 0, const CameraRig& rig = {}) {
  const std::vector<Failure> failures = judge(run.take(), {to_expectation({kind, {}, "", amount}, rig)});
  return failures.empty() ? "" : failures[0].what();
}

// The player walks along +x, and the follower is at `offset` from them.
MadeUp walk_with(const MadeUp::Course& offset) {
  return {12, [](double t) { return Vec(1.5 * t, 0); }, {[=](double t) { return Vec(1.5 * t, 0) + offset(t); }}};
}

TEST(DesignerChecks, ASideIsAskedOnlyWhereThereIsRoom) {
  MadeUp right = walk_with(still_at({-1, -0.5}));
  EXPECT_EQ(verdict(right, "stays_left"), "Stayed on the player's right at 5.0 s");
  EXPECT_EQ(verdict(right, "stays_right"), "");
  right.level.walls = {{{-9, 0.4}, {30, 0.4}, {30, 2}, {-9, 2}}};
  EXPECT_EQ(verdict(right, "stays_left"), "");
  right.level = {};
  right.way = KITE_WAY_NONE;  // its word is no excuse
  EXPECT_NE(verdict(right, "stays_left"), "");
}

TEST(DesignerChecks, TheShotIsThatOfTheProjectsCamera) {
  EXPECT_EQ(verdict(walk_with(still_at({3, -0.5})), "never_blocks_view"), "Blocked the view at 2.0 s");
  const MadeUp beside = walk_with(still_at({-0.5, 2}));
  EXPECT_EQ(verdict(beside, "never_blocks_view"), "");
  EXPECT_THAT(verdict(beside, "stays_in_frame"), HasSubstr("Stayed out of frame"));
  EXPECT_EQ(verdict(beside, "stays_in_frame", 0, {.distance = 6}), "");

  const auto crossing = [](double x) { return walk_with([=](double t) { return Vec(x, 2 - t / 3); }); };
  EXPECT_THAT(verdict(crossing(-1.5), "never_crosses_shot"), HasSubstr("Crossed the shot at 6."));
  EXPECT_EQ(verdict(crossing(-4), "never_crosses_shot"), "");  // behind the camera
}

TEST(DesignerChecks, DistanceCountsUnlessThePlayerMadeIt) {
  const MadeUp lags = walk_with([](double t) { return Vec(-2 - t / 2, 0); });
  EXPECT_EQ(verdict(lags, "stays_within", 5), "Fell more than 5.01 m behind at 6.0 s");
  const MadeUp left{6, [](double t) { return Vec(t < 2 ? 0 : 20, 0); }, {[](double t) {
                      return Vec(std::clamp(7 * (t - 2.5), -2.0, 18.0), 0);
                    }}};
  EXPECT_EQ(verdict(left, "stays_within", 5), "");

  const MadeUp::Course comes = [](double t) { return Vec(std::min(t - 4, -0.7), 0); };
  EXPECT_THAT(verdict({5, still_at({0, 0}), {[&](double t) { return t < 1 ? comes(1) : comes(t); }}}, "keeps_away", 1),
              HasSubstr("Walked up to within"));
  EXPECT_EQ(verdict({5, comes, {still_at({0, 0})}}, "keeps_away", 1), "");
}

TEST(DesignerChecks, MeasureStartSpeedAndAcceleration) {
  const auto sets_off = [](double at, double y) { return [=](double t) { return Vec(2 * std::max(0.0, t - at), y); }; };
  const MadeUp run{6, sets_off(2, 0), {sets_off(2.5, 1.5)}};
  EXPECT_EQ(verdict(run, "starts_no_sooner_than", 0.45), "");
  EXPECT_THAT(verdict(run, "starts_no_sooner_than", 0.6), HasSubstr("Set off only 0.5"));
  EXPECT_EQ(verdict(run, "never_faster_than", 2), "");
  EXPECT_EQ(verdict(run, "never_faster_than", 1.9), "Moved at 2 m/s at 2.5 s");
  EXPECT_EQ(verdict(run, "accelerates_at_most", 21), "");
  EXPECT_NE(verdict(run, "accelerates_at_most", 19), "");
  EXPECT_EQ(check_text({"stays_within", {}, "", 4}), "Stays within 4 m");
}

TEST(Failures, EveryGaugeHasASentenceEachWay) {
  for (const Gauge& gauge : gauges()) {
    for (const bool is_too_low : {false, true}) {
      Failure failure;
      failure.time = 3.72;
      failure.wording = fault_wording(gauge, is_too_low);
      failure.value = reading_text(gauge, 1, 3);
      EXPECT_THAT(failure.what(), testing::MatchesRegex("[A-Z][a-z][^_{}]* at 3\\.7 s")) << gauge.key;
    }
  }
}

TEST(Failures, ALeaderWithAWideMinWaitsClearlyAhead) {
  Pins wide;
  wide.settings = {{"distance.min", 3.4}, {"distance.max", 11}};
  for (const Failure& failure : check(open_cases({"wandering-off"}, ignore_warning).at(0), wide))
    EXPECT_NE(failure.label, "goal");
}

class ProjectChecks : public testing::Test {
 protected:
  void write(const std::string& party, const std::string& rest = "") {
    scratch.write("p.json", fmt::format(R"({{"format": "kite-project", "party": [{}], {}}})", party, rest));
  }
  // Such as "Bram stays_left".
  std::set<std::string> faults(const std::string& context) {
    const Project project = open_project(scratch / "p.json", ignore_warning);
    const std::vector<Case> cases = project_cases(project, project.context_named(context), ignore_warning);
    Job job;
    const auto results = check_all(cases, {}, job);
    std::set<std::string> found;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      for (const Failure& failure : results[index])
        found.insert(project.party.at(cases[index].members.at(static_cast<std::size_t>(failure.follower))).name + ' ' +
                     failure.label);
    }
    return found;
  }

  Scratch scratch;
};

TEST_F(ProjectChecks, AHeavyGuardWhoKeepsHisSidePassesAndOthersFail) {
  write(R"({"name": "Swaps"}, {"name": "Right", "preset": "bodyguard"},
    {"name": "Bram", "preset": "bodyguard", "set": {"side.start": "left", "side.keep": true, "camera.avoid": true,
     "timing.reaction_delay": 0.6, "motion.max_accel": 5, "motion.max_decel": 7, "motion.walk_accel": 1.6}})",
        R"("checks": [{"check": "stays_left"}, {"check": "never_blocks_view", "member": "Right"},
    {"check": "never_blocks_view", "member": "Bram"}, {"check": "never_crosses_shot", "member": "Bram"},
    {"check": "never_crosses_shot", "member": "Swaps"}, {"check": "starts_no_sooner_than", "amount": 0.4},
    {"check": "never_warps", "context": "Town"}])");
  EXPECT_THAT(faults("Explore"),
              testing::ElementsAre("Right never_blocks_view", "Right starts_no_sooner_than", "Right stays_left",
                                   "Swaps never_crosses_shot", "Swaps stays_left"));
}

TEST_F(ProjectChecks, ShippedCharactersKeepTheBasicsInEveryContext) {
  write(
      R"({"name": "Bram", "preset": "bodyguard"}, {"name": "Pip", "preset": "child"}, {"name": "Rex", "preset": "dog"})");
  const Outcome outcome = scratch.run("kite check --project p.json");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(scratch.run("kite check --project p.json --context explore --preset naive").out,
              HasSubstr("Ran into the player"));
}

TEST_F(ProjectChecks, ItsOwnScenariosAreCheckedWithTheWholeParty) {
  scratch.write("own.json",
                R"({"player": {"steps": [{"seconds": 1}]}, "expect": [{"measure": "spacing", "at_least": 9}]})");
  write(R"({"name": "A"}, {"name": "B"})", R"("scenarios": ["own.json"])");
  const Case last = project_cases(open_project(scratch / "p.json", ignore_warning), 0, ignore_warning).back();
  EXPECT_THAT(last.members, testing::ElementsAre(0, 1));
  EXPECT_THAT(check(last, {}).at(0).what(), HasSubstr("of another follower"));
  std::filesystem::remove(scratch / "own.json");
  EXPECT_EQ(scratch.run("kite check --project p.json").status, 2);
  EXPECT_EQ(scratch.run("kite project export p.json --out out").status, 0);
  EXPECT_TRUE(scratch.has("out/b-combat.json"));
}

TEST_F(ProjectChecks, TheCommandsNameTheMemberAndTheContext) {
  write(R"({"name": "Pip"}, {"name": "Rex", "preset": "dog"})", R"("camera": {"offset": -0.6},
    "checks": [{"check": "never_faster_than", "amount": 1, "member": "Rex", "context": "Town"}])");
  const Outcome text = scratch.run("kite check --project p.json far-behind");
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.out, testing::StartsWith("FAIL  far-behind, in Town\n      Rex: Moved at 1"));
  const Json run =
      Json::parse(scratch.run("kite check --project p.json --context Town far-behind --json").out)["scenarios"][1];
  EXPECT_EQ(run["context"], "Town");
  EXPECT_EQ(run["failures"][0]["member"], "Rex");

  const Outcome hunt = scratch.run("kite hunt --project p.json --tries 2 --out found.json");
  EXPECT_EQ(hunt.status, 1);
  EXPECT_THAT(hunt.out,
              testing::AllOf(HasSubstr("no fault in 2 tries with seed 1, in Explore"), HasSubstr("Rex: Moved at")));
  EXPECT_THAT(scratch.run("kite check found.json").out, HasSubstr("Follower 1: Moved at"));
  EXPECT_THAT(scratch.read("found.json"), HasSubstr("\"offset\": -0.6"));

  for (const char* bad :
       {"check --context Town", "check --project p.json --context Twon", "check --project found.json",
        "hunt --project p.json --out p.json", "simulate --project p.json --scenario dash --out p.json"})
    EXPECT_EQ(scratch.run(fmt::format("kite {}", bad)).status, 2) << bad;
}

}  // namespace
}  // namespace kite::test
