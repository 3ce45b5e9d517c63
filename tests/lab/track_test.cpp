// The two ways to write down a player: tracks and scenarios.
#include "lab/player/track.hpp"

#include <gmock/gmock.h>

#include "lab/scenario/scenario.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;

TEST(Track, ReadsTheSameHoweverItWasSaved) {
  for (const char* csv :
       {"t,x,y\n0,0,0\n2,1.5,-2.5\n", "\xEF\xBB\xBFT, X ,Y\r\n0,0,0\r\n\r\n,,\r\n2, +1.5,-25e-1",
        "t;x;y\r0;0;0\r2;1,5;\u22122,5\r",
        "Walk 3, \"take\" two\n\nnote\ty\tx\tt\n\"a\nb\"\t0\t0\t0\n备注\t-2.5\t1.5\t2\n",
        "sep=;\n\"t\";\"x\";\"y\";\n0;0;0;\n2;1.5;-2.5;\n",
        "t,x,y\n0,0,0\n0,0,0\n# paused\nt,x,y\n2,\"1,5\",\"-2,5\"\n", "Time (ms),x (cm),y [cm]\n0,0,0\n2000,150,-250\n",
        "t,x,y,facing\n0,0,0,\n2,1.5,-2.5,\n", "t,x,y,player_x,player_y\n0,7,7,0,0\n0,8,8,0,0\n2,9,9,1.5,-2.5\n",
        "  t   x    y\n  0   0    0\n  2 1.5 -2.5\n"}) {
    SCOPED_TRACE(csv);
    Track track(csv);
    EXPECT_EQ(track.duration(), 2);
    EXPECT_EQ(track.frame(120, 60).position, Vec(1.5, -2.5));
  }
  EXPECT_EQ(Track("t;x;y\n0;1.234,5;1 000\n1;1.235,5;1 000").frame(0, 60).position, Vec(1234.5, 1000));
}

TEST(Track, RefusalsNameTheLineTheValueAndWhatIsRight) {
  const Scratch scratch;
  const auto refusal = [&](const char* csv) {
    return error_of([&] { open_track(to_path(scratch.write("w.csv", csv)), {}, ignore_warning); });
  };
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n1,abc,0\n"), HasSubstr("w.csv: line 3: x is \"abc\"; it should be a number"));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n1,nan,0\n"), HasSubstr("line 3: x is \"nan\""));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n1,2\n"), HasSubstr("line 3: y is \"\""));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n2,0,0\n1,0,0\n"),
              HasSubstr("line 4: t is 1; it should be later than the row before, 2"));
  EXPECT_THAT(refusal("t,x,y\n#DIV/0!,0,0\n"), HasSubstr("line 2: t is \"#DIV/0!\""));
  EXPECT_THAT(refusal("t,x,w\n0,0,0\n"), HasSubstr("has no column y"));
  EXPECT_THAT(refusal("0,0,0\n1,1,1\n"), HasSubstr("no header"));
  EXPECT_THAT(refusal("t,x,y,X\n0,0,0,0\n"), HasSubstr("two columns are named x"));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n0,5,1,5,2,5\n"), HasSubstr("decimal commas"));
  EXPECT_THAT(refusal("t;x;y\n0;0.5;0\n1;1,234;0\n"), HasSubstr("decimal mark"));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n1,\"1,234\",0\n"), HasSubstr("decimals or thousands"));
  EXPECT_THAT(refusal("t (days),x,y\n0,0,0\n"), HasSubstr("is not one of s, ms"));
  EXPECT_THAT(refusal("t,x,y\n0,0,0\n28801,0,0\n"), HasSubstr("8 hours"));
  EXPECT_THAT(refusal("t,x,y\n"), HasSubstr("at least 2 rows"));
}

TEST(Track, UnevenRowsAreJoinedWithoutOvershoot) {
  Track track("t,x,y\n100,0,0\n101,0,0\n101.1,0,1\n105,0,1\n106,-2,1\n");
  EXPECT_EQ(track.start_time(), 100);
  for (std::size_t tick = 0; tick <= track.last_tick(60); ++tick) {
    const Vec at = track.frame(tick, 60).position;
    ASSERT_TRUE(at.x <= 0 && at.x >= -2 && at.y >= 0 && at.y <= 1) << tick;
  }
  EXPECT_EQ(track.frame(0, 60).facing, 90) << "the first direction of travel";
  EXPECT_EQ(track.frame(240, 60).facing, 90) << "kept while standing";
  EXPECT_EQ(track.frame(360, 60).facing, 180);
}

TEST(Track, FacingTakesTheShortWayRoundAndAJumpIsNoVelocity) {
  EXPECT_NEAR(std::abs(Track("t,x,y,facing\n0,0,0,170\n1,0,0,-170\n").frame(30, 60).facing), 180, 1e-9);
  Track jump("t,x,y\n0,0,0\n1,100,0\n2,100,0\n");
  EXPECT_EQ(jump.frame(59, 60).position.x, 0);
  EXPECT_EQ(jump.frame(60, 60).position.x, 100);
  EXPECT_EQ(jump.frame(60, 60).velocity.x, 0);
}

TEST(Scenario, RefusalsNameTheStepAndTheKey) {
  const Scratch scratch;
  const auto refusal = [&](const char* json) {
    return error_of([&] { open_scenario(scratch.write("s.json", json)); });
  };
  EXPECT_THAT(refusal(R"({"player": {"steps": [{"seconds": 1}, {"secnds": 1}]}})"),
              HasSubstr("s.json: player: step 2: unknown key \"secnds\"; the nearest is \"seconds\""));
  EXPECT_THAT(refusal(R"({"player": {"steps": [{"seconds": 1, "move": "fly"}]}})"),
              HasSubstr("move is \"fly\"; it should be \"stand\""));
  EXPECT_THAT(refusal(R"({"player": {"steps": [{"seconds": 20000}, {"seconds": 20000}]}})"), HasSubstr("8 hours"));
  EXPECT_THAT(refusal(R"({"followers": 17})"), HasSubstr("from 1 to 16"));
  EXPECT_THAT(refusal(R"({"format": "kite-scenario", "version": 2})"), HasSubstr("version 2"));
  EXPECT_THAT(refusal("{}"), HasSubstr("\"player\" is missing"));
}

TEST(Scenario, EachShippedOneShowsWhatItSays) {
  const auto play = [](const char* name) {
    RunOptions options;
    options.scenario = name;
    return result_of(simulate(plan_run(options, ignore_warning)));
  };
  EXPECT_EQ(play("breathing-fan").states(), "React Follow Settle Idle");
  EXPECT_EQ(play("stick-touch").states(), "React Idle React Follow Settle Idle");
  EXPECT_EQ(play("side-rear").states(), "React Follow Settle Idle React Follow Settle Idle");
  EXPECT_THAT(play("dash").states(), HasSubstr("CatchUp"));
  EXPECT_EQ(play("turns").count(KITE_EVENT_SIDE), 1);
  EXPECT_EQ(play("weave").count(KITE_EVENT_SIDE), 0);
  EXPECT_GT(play("hard-stop").range(&Moment::ahead).high, 1.5);
  EXPECT_EQ(play("personal-space").count(KITE_EVENT_CONTACT), 0);
  EXPECT_EQ(play("along-a-wall").count(KITE_EVENT_SIDE), 1);
  EXPECT_EQ(play("no-route").at(8).follower.why.way, KITE_WAY_NONE);
  EXPECT_EQ(play("gap-jump").at(3).follower.why.way, KITE_WAY_ROUTE);
  EXPECT_LT(play("doorway").first([](const Moment& now) { return now.follower.why.way == KITE_WAY_FILE; }), 7);
  EXPECT_EQ(play("teleport-indoors").count(KITE_EVENT_WARP), 1);
  EXPECT_EQ(play("teleport").count(KITE_EVENT_WARP), 1);
}

}  // namespace
}  // namespace kite::test
