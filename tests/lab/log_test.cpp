// Tracks and traces as engines log them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "lab/player/track.hpp"
#include "lab/take/trace_file.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::AllOf;

// One walk round a bend, at 50 rows a second.
struct Walker {
  int frame;
  double t, x, y, facing;
};

class EngineLog : public testing::Test {
 protected:
  static std::string log(const std::string& header, const std::function<std::string(const Walker&)>& row,
                         int frames = 400) {
    std::string csv = header + "\n";
    for (int frame = 0; frame <= frames; ++frame) {
      const double facing = 0.4 * frame;
      const Vec at = direction(facing - 90) * 5.0;
      csv += row({frame, frame / 50.0, at.x, at.y + 5, facing}) + "\n";
    }
    return csv;
  }

  Track read(const std::string& csv) {
    warnings.clear();
    return Track(csv, options, [this](const std::string& warning) { warnings += warning; });
  }
  std::string refusal(const std::string& csv) {
    return error_of([&] { read(csv); });
  }
  void expect_the_walk(const std::string& csv, const std::string& warning = "") {
    SCOPED_TRACE(csv.substr(0, 90));
    Track track = read(csv);
    EXPECT_NEAR(track.duration(), 8, 1e-5);
    const PlayerFrame frame = track.frame(225, 50);
    EXPECT_LT(glm::distance(frame.position, Vec(5, 5)), 1e-3);
    EXPECT_NEAR(frame.facing, 90, 0.5);
    EXPECT_EQ(warnings.empty(), warning.empty()) << warnings;
    EXPECT_THAT(warnings, testing::HasSubstr(warning));
  }

  LogOptions options;
  std::string warnings;
};

std::string in_ms_and_cm(const Walker& at) { return fmt::format("{},{},{}", 20 * at.frame, 100 * at.x, 100 * at.y); }
std::string in_frames(const Walker& at) { return fmt::format("{},{},{}", at.frame, at.x, at.y); }

TEST_F(EngineLog, UnitsInTheHeaderNeedNoOption) {
  for (const char* header : {"time_ms,pos_x_cm,pos_y_cm", "Time [ms],Position.X (cm),Position.Y (cm)",
                             "t,x,y\nms,cm,cm", "t,x,y\n(ms),[cm],[cm]", "时间（毫秒）,x（厘米）,y（厘米）"})
    expect_the_walk(log(header, in_ms_and_cm));
  expect_the_walk(log("t,x,y\n-,m,-", [](const Walker& at) { return fmt::format("{},{},{}", at.t, at.x, at.y); }));
  for (const char* clock :
       {"0:{:05.2f}", "00:00:{:06.3f}", "2026-03-01T23:59:{:06.3f}Z", "2026-03-01 10:00:{:06.3f}+08:00"}) {
    expect_the_walk(log("Timestamp,X,Y", [&](const Walker& at) {
      return fmt::format(fmt::runtime(clock), at.t) + fmt::format(",{},{}", at.x, at.y);
    }));
  }
}

TEST_F(EngineLog, ImpossibleSpeedsNameTheOptionThatMendsThem) {
  const std::string in_cm =
      log("t,x,y", [](const Walker& at) { return fmt::format("{},{},{}", at.t, 100 * at.x, 100 * at.y); });
  const auto in_ms = [](const Walker& at) {
    return fmt::format("{},{},{}", 1'700'000'000'000 + 20LL * at.frame, at.x, at.y);
  };
  EXPECT_THAT(refusal(in_cm), testing::HasSubstr("try --length-unit cm,"));
  EXPECT_THAT(refusal(log("t,x,y", in_ms)), testing::HasSubstr("try --time-unit ms,"));
  EXPECT_THAT(refusal(log("t,x,y", in_ms, 2000)),
              AllOf(testing::HasSubstr("8 hours"), testing::EndsWith("--time-unit ms")));
  EXPECT_THAT(refusal(log("t,x,y", in_ms_and_cm)), testing::HasSubstr("try --time-unit ms --length-unit cm,"));
  EXPECT_THAT(refusal(log("t,x,y", in_frames)), testing::HasSubstr("try --fps 60"));
  EXPECT_THAT(refusal(log("Frame,x,y", in_frames)), testing::HasSubstr("--fps 60"));

  options.length_unit = "m";
  EXPECT_EQ(refusal(in_cm), "no error") << "the user's word is final";
  options.length_unit = "cm";
  expect_the_walk(in_cm);
  EXPECT_THAT(refusal("t,x (mm),y (mm)\n"), testing::HasSubstr("an option says otherwise"));
  options = {};
  options.time_unit = "ms";
  expect_the_walk(log("t,x,y", in_ms));
  options = {};
  options.fps = 50;
  expect_the_walk(log("Frame,x,y", in_frames));
}

TEST_F(EngineLog, DashesWaypointsAndDawdlersRaiseNoAlarm) {
  for (const std::string& csv :
       {Play().stand(1).stand(2).with(&ScriptStep::dash, 25).track(), Play().move(0.05, 20).track(),
        Play().move(12, 9).track(), std::string("t,x,y\n0,0,0\n5,7,0\n6,107,0\n30,110,0\n")}) {
    read(csv);
    EXPECT_EQ(warnings, "");
  }
}

TEST_F(EngineLog, ALongWalkInSparseRowsIsRead) {
  const auto every_ten_seconds = [](const Walker& at) { return fmt::format("{},{},0", 10 * at.frame, 14 * at.frame); };
  EXPECT_EQ(read(log("t,x,y", every_ten_seconds, 2880)).duration(), 8 * 3600);
  EXPECT_THAT(warnings, testing::HasSubstr("If it is right, give --time-unit s"));
}

TEST_F(EngineLog, YUpIsNoticedAndEachEnginesAxesCanBeGiven) {
  const auto unity = [](const Walker& at) {
    return fmt::format("{},{},{},{},{}", at.t, at.x, 1 + 0.001 * at.frame, at.y, 90 - at.facing);
  };
  expect_the_walk(log("t,x,y,z,yaw", unity), "--axes x,z");
  expect_the_walk(log("t,x,height,z,yaw", unity), "--axes x,z");
  expect_the_walk(log("t,x,z,y,yaw", unity));
  options.axes = "x,z";
  options.columns = {"facing=Yaw"};
  read(log("t,x,y,z,yaw", unity));
  EXPECT_THAT(warnings, testing::EndsWith("try --facing-zero 90 --clockwise"));
  options.facing_zero = 90;
  options.clockwise = true;
  expect_the_walk(log("t,x,y,z,yaw", unity));
  EXPECT_THAT(refusal(log("t,x,y,z,roll", unity)), testing::HasSubstr("has no column Yaw"));

  options = {"", std::nullopt, "cm", "", "x,-y", {"t=World Time", "facing=Yaw"}, 0, true};
  expect_the_walk(log("WorldTime,Location.X,Location.Y,Location.Z,Yaw", [](const Walker& at) {
    return fmt::format("{},{},{},90,{}", at.t, 100 * at.x, -100 * at.y, -at.facing);
  }));
  options = {"", std::nullopt, "0.03125", "rad", "", {"x=px", "y=-py", "facing=-rot"}, 0, false};
  expect_the_walk(log("t,px,py,rot", [](const Walker& at) {
    return fmt::format("{},{},{},{}", at.t, 32 * at.x, -32 * at.y, -radians(at.facing));
  }));
}

TEST_F(EngineLog, RepeatedTimesAndGapsAreReadAndMentioned) {
  const auto plain = [](const Walker& at) { return fmt::format("{},{},{}", at.t, at.x, at.y); };
  expect_the_walk(log("t,x,y",
                      [&](const Walker& at) {
                        return (at.frame % 25 == 0 ? fmt::format("{},{},{}\n", at.t, at.x + 0.02, at.y) : "") +
                               plain(at);
                      }),
                  "line 3: t repeats, in 17 row(s)");
  expect_the_walk(
      log("t,x,y", [&](const Walker& at) { return at.t > 1 && at.t < 3 ? fmt::format("{},,", at.t) : plain(at); }),
      "2.00 s from t = 1.00");
  EXPECT_THAT(refusal(log("t,x,y", [&](const Walker& at) { return plain(at) + fmt::format("\n{},9,9", at.t); })),
              testing::HasSubstr("several bodies"));
}

TEST_F(EngineLog, ATraceTakesTheSameOptions) {
  const std::string csv = log("ms,id,PlayerX,PlayerY,PlayerZ,NpcX,NpcY,NpcZ", [](const Walker& at) {
    return fmt::format("{0},Ann,{1},7,{2},{1},7,{3}\n{0},Bo,{1},7,{2},{1},7,{4}", 20 * at.frame, 100 * at.x, 100 * at.y,
                       100 * at.y - 150, 100 * at.y + 150);
  });
  options = {"ms", std::nullopt, "cm", "", "", {"t=ms"}, 0, false};
  EXPECT_THAT(error_of([&] { read_trace(csv, {}, options); }), testing::HasSubstr("--columns follower=id"));
  options.columns.emplace_back("follower=id");
  const Take take = read_trace(csv, {}, options);
  EXPECT_LT(glm::distance(take.frame(225).followers.at(1).position(), Vec(5, 6.5)), 1e-3);
}

TEST_F(EngineLog, WrongOptionsSayWhatWouldBeRight) {
  const auto refusal_of = [&](const std::function<void()>& change) {
    options = {};
    change();
    return refusal("t,x,y\n0,0,0\n1,1,0\n");
  };
  EXPECT_THAT(refusal_of([&] { options.axes = "x,x"; }), testing::HasSubstr("such as x,z"));
  EXPECT_THAT(refusal_of([&] { options.length_unit = "yards"; }), testing::HasSubstr("one of m, cm, mm"));
  EXPECT_THAT(refusal_of([&] { options.fps = 0; }), testing::HasSubstr("--fps is 0"));
  EXPECT_THAT(refusal_of([&] { options.time_unit = "frames"; }), testing::HasSubstr("--fps 60"));
  EXPECT_THAT(refusal_of([&] { options.columns = {"z=y"}; }), testing::HasSubstr("one of t, x, y, facing"));
}

}  // namespace
}  // namespace kite::test
