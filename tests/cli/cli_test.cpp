// Both programs, run from a shell as users' scripts run them.
#include <gmock/gmock.h>

#include <set>

#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Cli : public testing::Test {
 protected:
  Cli() { scratch.write("走.csv", "t,x,y\n10,0,0\n11,0,0\n15,6,0\n"); }
  std::string output(const std::string& command) {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    return outcome.out;
  }
  std::string refusal(const std::string& command) {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    return outcome.err;
  }

  Scratch scratch;
};

TEST_F(Cli, SimulateWritesARowPerFollowerPerTick) {
  const std::vector<std::string> rows = text::split(output("kite simulate --track 走.csv --followers 2 --hz 30"), '\n');
  ASSERT_EQ(rows.size(), 1U + 2 * 151);
  EXPECT_THAT(rows[0],
              StartsWith("t,follower,state,x,y,vx,vy,facing,target_x,target_y,side,player_x,player_y,player_facing"));
  EXPECT_THAT(
      rows[1],
      StartsWith(
          "10.000000000,0,Idle,-0.388228568,1.448888739,0.000000,0.000000,0.000000,-0.388229,1.448889,left,0.0"));
  EXPECT_THAT(rows.back(), AllOf(StartsWith("15.000000000,1,Follow,"), HasSubstr(",right,6.000000000,")));
}

TEST_F(Cli, AReplayIsTheTraceThatWasRecorded) {
  EXPECT_EQ(output("kite simulate --track 走.csv --preset dog --out trace.csv --record take.kite"), "");
  EXPECT_EQ(output("kite replay take.kite"), scratch.read("trace.csv"));
  EXPECT_THAT(output("kite replay take.kite --verify"), HasSubstr("all 301 ticks"));
  EXPECT_EQ(output("kite replay take.kite --set timing.reaction_delay=0.9"),
            output("kite simulate --track 走.csv --preset dog --set timing.reaction_delay=0.9"));
  EXPECT_EQ(output("kite replay take.kite --preset child"), output("kite simulate --track 走.csv --preset child"));

  const Outcome differs = scratch.run("kite replay take.kite --verify --set motion.max_accel=2");
  EXPECT_EQ(differs.status, 1);
  EXPECT_THAT(differs.out, HasSubstr("differs at tick 7"));
}

TEST_F(Cli, PresetCommands) {
  EXPECT_THAT(output("kite preset show --set distance.min=6 --set distance.max=9 --set style.slot=fixed | tee p.json"),
              AllOf(HasSubstr("\"min\": 6,"), HasSubstr("\"slot\": \"fixed\"")));
  EXPECT_EQ(output("kite preset show p.json"), scratch.read("p.json"));
  EXPECT_EQ(output("kite preset check p.json"), "p.json: ok\n");
  EXPECT_EQ(output("kite preset diff default p.json"),
            "distance.min: 1.5 -> 6\ndistance.max: 5 -> 9\nstyle.slot: fan -> fixed\n");
  EXPECT_THAT(output("kite preset list"), AllOf(HasSubstr("bodyguard "), HasSubstr("conga-line ")));
  EXPECT_THAT(output("kite preset schema"), HasSubstr("\"reaction_delay\": {"));
}

TEST_F(Cli, EveryCommandHasHelpWithAnExample) {
  for (const char* command :
       {"kite", "kite simulate", "kite replay", "kite preset", "kite preset show", "kite preset check",
        "kite preset diff", "kite preset list", "kite preset schema", "kite-sandbox"}) {
    EXPECT_THAT(output(std::string(command) + " --help"), HasSubstr("Example")) << command;
  }
  EXPECT_THAT(output("kite --version"), StartsWith("kite 0."));
}

TEST_F(Cli, BadInputExitsWithTwoAndWritesNothing) {
  scratch.write("out.csv", "old");
  const auto simulate = [&](const std::string& options) { return refusal("kite simulate --out out.csv " + options); };
  EXPECT_THAT(simulate(""), HasSubstr("--track"));
  EXPECT_THAT(simulate("--track no.csv"), HasSubstr("no.csv: cannot be opened"));
  EXPECT_THAT(simulate("--scenario nope"), HasSubstr("breathing-fan"));
  EXPECT_THAT(simulate("--track 走.csv --scenario dash"), HasSubstr("not both"));
  EXPECT_THAT(simulate("--track 走.csv --set distance.mn=2"), HasSubstr("the nearest is \"distance.min\""));
  EXPECT_THAT(simulate("--track 走.csv --set distance.min=6"), HasSubstr("above distance.max"));
  EXPECT_THAT(simulate("--track 走.csv --set distance.min"), HasSubstr("KEY=VALUE"));
  EXPECT_THAT(simulate("--track 走.csv --hz 1001"), HasSubstr("from 5 to 1000"));
  EXPECT_THAT(simulate("--track 走.csv --hz nan"), HasSubstr("from 5 to 1000"));
  EXPECT_THAT(simulate("--track 走.csv --followers 17"), HasSubstr("from 1 to 16"));
  EXPECT_THAT(simulate("--track 走.csv --record no/take.kite"), HasSubstr("no/take.kite"));
  EXPECT_THAT(refusal("kite simulate --track 走.csv --out ./走.csv"), HasSubstr("uses that file already"));
  EXPECT_THAT(refusal("ulimit -f 4; kite simulate --track 走.csv --out out.csv"),
              HasSubstr("out.csv: cannot be saved"));
  EXPECT_THAT(refusal("kite replay 走.csv"), HasSubstr("not a Kite recording"));
  EXPECT_THAT(refusal("kite simulat"), HasSubstr("\"simulat\""));
  EXPECT_THAT(refusal("kite-sandbox 走.csv --screenshot 走.csv"), HasSubstr(".png"));
  EXPECT_THAT(refusal("kite"), HasSubstr("--help"));
  EXPECT_THAT(refusal("kite-sandbox out.csv --screenshot s.png"), HasSubstr("out.csv: line 1"));
  EXPECT_EQ(scratch.read("out.csv"), "old");
  EXPECT_EQ(scratch.file_count(), 2U);
}

TEST_F(Cli, AnInterruptionExitsWithTwoAndLeavesNothing) {
  scratch.write("out.csv", "old");
  scratch.write("long.csv", "t,x,y\n0,0,0\n28000,40000,0\n");
  // The signal comes once the command has begun its file.
  const auto interrupted = [&](const char* signal, const std::string& command) {
    return scratch.run(command + " & until ls -A | grep -q '^.kite-' || ! kill -0 $!; do sleep 0.02; done; kill -" +
                       signal + " $!; wait $!");
  };
  for (const auto& [signal, command] :
       {std::pair{"INT", "kite simulate --track long.csv --followers 16 --out out.csv --record take.kite"},
        {"TERM", "kite simulate --track long.csv --followers 16 --out out.csv"},
        {"TERM", "kite hunt --tries 900000 --out out.csv"},
        {"INT", "kite-sandbox --scenario town-walk --screenshot clip.gif --until 25"}}) {
    const Outcome outcome = interrupted(signal, command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("cancelled")) << command;
    EXPECT_EQ(scratch.file_count(), 3U) << command;
  }
  EXPECT_EQ(scratch.run("kite simulate --scenario party --out - --record take.kite | head -c 1").out, "t");
  EXPECT_EQ(scratch.file_count(), 3U);
  EXPECT_EQ(scratch.read("out.csv"), "old");
}

TEST_F(Cli, EveryCommandThatReadsALogTakesItsEncoding) {
  std::filesystem::copy(source_folder() / "tests/faults/logs/gbk-ms.csv", scratch / "gbk.csv");
  for (const std::string command :
       {"kite grade gbk.csv", "kite simulate --track gbk.csv", "kite fit gbk.csv --params distance.min --out p.json",
        "kite-sandbox gbk.csv --size 640x360 --screenshot s.png"}) {
    EXPECT_THAT(refusal(command), HasSubstr("gbk.csv: line 1: this is not UTF-8"));
    output(command + " --encoding GBK");
  }
}

TEST_F(Cli, WordsAndPathsAreReadAsPeopleTypeThem) {
  const auto run = [&](const std::string& move, const std::string& order, const std::string& figure,
                       const std::string& preset) {
    scratch.write("s.json", R"({"player": {"steps": [{"seconds": 2, "move": ")" + move +
                                R"("}]}, "orders": [{"at": 1, "order": ")" + order + "\"}]}");
    scratch.write("p.json", R"({"format": "kite-project", "party": [{"name": "Rex", "figure": ")" + figure +
                                R"(", "preset": ")" + preset + "\"}]}");
    return output("kite simulate --project p.json --scenario s.json");
  };
  scratch.write("cast/rex.json", R"({"extends": "dog"})");
  EXPECT_EQ(run(" WALK ", "Ｗait", "Quadruped", R"(cast\\rex.json)"),
            run("walk", "wait", "quadruped", "cast/rex.json"));
}

TEST_F(Cli, AScreenshotOfAnyFileNeedsNoDisplay) {
  output("kite simulate --scenario party --record take.kite && kite preset show dog > dog.json");
  std::set<std::string> pictures;
  for (const char* arguments :
       {"take.kite --at 2", "take.kite --at 7", "dog.json", "走.csv --at 13", "--scenario dash --software"}) {
    output(std::string("unset DISPLAY WAYLAND_DISPLAY; kite-sandbox --size 960x540 --screenshot s.png ") + arguments);
    EXPECT_THAT(scratch.read("s.png"), StartsWith("\x89PNG")) << arguments;
    EXPECT_GT(scratch.read("s.png").size(), 20000U) << arguments << " looks blank";
    pictures.insert(scratch.read("s.png"));
  }
  EXPECT_EQ(pictures.size(), 5U);
  EXPECT_FALSE(scratch.has("../config"));
}

}  // namespace
}  // namespace kite::test
