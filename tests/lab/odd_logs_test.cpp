// Logs that were once misread, or refused for the wrong reason, and others of their kinds.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "lab/grade/grade.hpp"
#include "lab/player/track.hpp"
#include "lab/run/file_kind.hpp"
#include "lab/run/open_take.hpp"
#include "lab/search/fit.hpp"
#include "lab/take/trace_file.hpp"
#include "support/cases.hpp"
#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

class OddLog : public testing::Test {
 protected:
  static Path file(const char* name) { return source_folder() / "tests/faults/logs" / name; }

  // The walk that all of those files hold, with each row's time and the rest of it given to `write`.
  static std::string walk(const std::string& header, const std::function<std::string(double, std::string)>& write) {
    const std::vector<std::string> rows = text::split(read_file(file("gap-hour.csv"), kMegabyte), '\n');
    std::string csv = header + '\n';
    for (std::size_t row = 1; row < rows.size(); ++row)
      csv += write(0.05 * static_cast<double>(row - 1), rows[row].substr(rows[row].find(','))) + '\n';
    return csv;
  }
  static std::string plain(double t, const std::string& rest) { return fmt::format("{:.3f}{}", t, rest); }
  Path saved(const std::string& csv) const { return to_path(scratch.write("log.csv", csv)); }

  Take trace(const Path& path) {
    warnings.clear();
    return open_take(path, {{}, options}, [this](const std::string& warning) { warnings += warning + '\n'; });
  }
  std::unique_ptr<Track> track(const Path& path) {
    warnings.clear();
    return open_track(path, options, [this](const std::string& warning) { warnings += warning + '\n'; });
  }
  std::string track_refusal(const std::string& csv) {
    return error_of([&] { track(saved(csv)); });
  }
  std::string trace_refusal(const std::string& csv) {
    return error_of([&] { trace(saved(csv)); });
  }
  static double measure(const Take& take, const char* key) {
    return grade(take, {0, take.last_tick()}, 0).value_or(Grade())[key].value_or(NAN);
  }

  void expect_as_clean(const Path& path) {
    SCOPED_TRACE(read_file(path, kMegabyte).substr(0, 90));
    EXPECT_EQ(kind_of_file(path, options), FileKind::kTrace);
    const Take take = trace(path);
    EXPECT_EQ(warnings, "");
    ASSERT_EQ(take.size(), clean.size());
    for (const char* key : {"reaction_delay", "distance_mean", "peak_accel"})
      EXPECT_NEAR(measure(take, key), measure(clean, key), 1e-6) << key;
    EXPECT_NEAR(track(path)->duration(), 9.5, 1e-6);
  }

  const std::string header = "t,player_x,player_y,x,y";
  Scratch scratch;
  LogOptions options;
  std::string warnings;
  const Take clean = read_trace(walk(header, plain), {});
};

TEST_F(OddLog, AUnitOnSomeColumnsOnlyIsNamed) {
  EXPECT_THAT(error_of([&] { track(file("track-unit-on-x-only.csv")); }),
              testing::HasSubstr("line 1: there is a unit for \"x (cm)\" but none for \"y\""));
  EXPECT_THAT(track_refusal("t,x,y\ns,-,mm\n0,0,0\n1,1,1\n"), testing::HasSubstr("for \"y\" but none for \"x\""));
  EXPECT_THAT(trace_refusal(walk("t,player_x,player_y,x_cm,y", plain)), testing::HasSubstr("for \"x_cm\" but none"));
  trace(saved(walk("t,player_x_cm,player_y_cm,x,y", plain)));
  EXPECT_THAT(warnings, testing::HasSubstr("none for \"x\", \"y\"")) << "two bodies may differ";
  trace(saved(header + ",facing (rad),player_facing\n0,0,0,1,1,0,0\n1,0,0,1,1,0,0\n"));
  EXPECT_THAT(warnings, testing::HasSubstr("--angle-unit"));
  const std::string with_heights = "t,x (cm),y (cm),height\n0,0,0,7\n1,100,1,7\n";
  track(saved(with_heights));
  EXPECT_EQ(warnings, "") << "heights are not read";
  options.has_storeys = true;
  track(saved(with_heights));
  EXPECT_THAT(warnings, testing::HasSubstr("none for \"height\""));
  options.length_unit = "cm";
  EXPECT_NEAR(track(file("track-unit-on-x-only.csv"))->frame(2, 10).position.y, 0.3, 1e-9);
}

TEST_F(OddLog, ATracesHeightsHaveUnitsAndAxesToo) {
  const auto height_in = [&](const std::string& csv) { return trace(saved(csv)).frame(0).followers.at(0).body.height; };
  EXPECT_EQ(height_in(header + ",player_height (cm),height (cm)\n0,0,0,1,1,0,300\n1,1,0,2,1,0,300\n"), 3);
  EXPECT_EQ(height_in(header + ",height (ft)\n0,0,0,1,1,tall\n1,1,0,2,1,6\n"), 0);
  options.axes = "x,z";
  options.has_storeys = true;
  EXPECT_EQ(height_in("t,PlayerX,PlayerY,PlayerZ,NpcX,NpcY,NpcZ\n0,0,0,0,1,3,1\n1,1,0,0,2,3,1\n"), 3);
}

TEST_F(OddLog, AFollowerThatIsNeverNearNamesTheLikelyOptions) {
  trace(file("frames-and-px.csv"));
  EXPECT_THAT(warnings, testing::ContainsRegex("never near the player.*--fps 60.*--length-unit 0.03125"));
  track(file("frames-and-px.csv"));
  EXPECT_THAT(warnings, testing::ContainsRegex("--fps 60.*--length-unit 0.03125"));
  trace(saved(header + "\n0,0,0,150,0\n1,0,0,150,0\n"));
  EXPECT_THAT(warnings, testing::HasSubstr("try --length-unit cm"));
  trace(saved(header + ",order\n0,0,0,150,0,wait\n1,0,0,150,0,wait\n"));
  EXPECT_EQ(warnings, "");

  options.fps = 60;
  options.length_unit = "0.03125";
  EXPECT_NEAR(measure(trace(file("frames-and-px.csv")), "distance_mean"), measure(clean, "distance_mean"), 0.01);
  EXPECT_EQ(warnings, "");
  trace(saved(header + "\n0,9000,0,30,0\n60,9030,0,30,0\n"));
  EXPECT_THAT(warnings,
              testing::AllOf(testing::HasSubstr("same coordinates"), testing::Not(testing::HasSubstr("try"))));
}

TEST_F(OddLog, AnotherEncodingIsNamedAndNeverGuessed) {
  const auto says_how = testing::ContainsRegex("line [12]: this is not UTF-8.*CSV UTF-8.*--encoding GBK");
  EXPECT_THAT(error_of([&] { trace(file("gbk-ms.csv")); }), says_how);
  EXPECT_THAT(error_of([&] { track(file("gbk-ms.csv")); }), says_how);
  const std::string in_radians = "t,x,y,facing\xA3\xA8\xBB\xA1\xB6\xC8\xA3\xA9\n0,0,0,1\n1,1,0,1\n";
  for (const std::string& csv : {in_radians, std::string("t,x,y,facing (\xB0)\n"), std::string("t\xA3\xACx\xA3\xACy\n"),
                                 std::string("t,x,y\n\xC3\xEB,\xC3\xD7,\xC3\xD7\n")})
    EXPECT_THAT(track_refusal(csv), says_how);
  EXPECT_EQ(track_refusal("Caf\xE9\nt,x,y,r\xF4le\n0,0,0,\xE9\n1,1,0,\xE9\n"), "no error") << "none of that is read";
  EXPECT_THAT(track_refusal("Caf\xE9\nt,x\n"), testing::HasSubstr("has no column y"));

  options.encoding = "GBK";
  expect_as_clean(file("gbk-ms.csv"));
  EXPECT_NEAR(track(saved(in_radians))->frame(0, 60).facing, 57.3, 0.01);
  EXPECT_THAT(track_refusal("t,x,y\n0,0,0\n\xFF"), testing::HasSubstr("line 3: this is not GBK"));
  options.encoding = "Klingon";
  EXPECT_THAT(track_refusal("t,x,y\n"), testing::HasSubstr("--encoding is \"Klingon\""));
}

TEST_F(OddLog, FullWidthPunctuationReadsAsPlain) {
  const auto widened = [](std::string csv, const char* narrow, const char* wide) {
    for (std::size_t at = csv.find(narrow); at != std::string::npos; at = csv.find(narrow)) csv.replace(at, 1, wide);
    return csv;
  };
  const std::string csv = walk(header, plain);
  expect_as_clean(file("fwcomma.csv"));
  for (const char* separator : {"；", "、", "\u3000", "｜"}) expect_as_clean(saved(widened(csv, ",", separator)));
  expect_as_clean(saved(widened(widened(widened(csv, ".", "。"), "5", "５"), "x", "ｘ")));
  expect_as_clean(saved(walk(header, [&](double t, const std::string& rest) {
    return t < 4 ? plain(t, rest) : widened(plain(t, rest), ",", "，");
  })));
  expect_as_clean(
      saved(walk("note," + header, [](double t, const std::string& rest) { return "走，停," + plain(t, rest); })));
}

TEST_F(OddLog, AClockThatStartsAgainRunsOn) {
  const auto across = [&](const char* before, const char* after) {
    return walk(header, [=](double t, const std::string& rest) {
      return fmt::format(fmt::runtime(t < 4.99 ? before : after), t < 4.99 ? t + 55 : std::abs(t - 5)) + rest;
    });
  };
  expect_as_clean(file("midnight.csv"));
  expect_as_clean(saved(across("59:{:06.3f}", "00:{:06.3f}")));
  expect_as_clean(saved(across("12:59:{:06.3f}", "01:00:{:06.3f}")));
  expect_as_clean(saved(across("11:59:{:06.3f} PM", "12:00:{:06.3f} AM")));
  expect_as_clean(saved(
      walk(header, [](double t, const std::string& rest) { return plain(std::fmod(86395.001 + t, 86400), rest); })));
  for (const char* backward :
       {"t,x,y\n10:00:05,0,0\n10:00:04,1,0\n", "t,x,y\n50:00,0,0\n00:01,1,0\n", "t,x,y\n80000,0,0\n0,1,0\n"})
    EXPECT_THAT(track_refusal(backward), testing::HasSubstr("later than the row before"));

  const Take one_after_another = trace(saved(header + ",follower\n23:59:59,0,0,1,1,a\n00:00:01,2,0,3,1,a\n"
                                                      "23:59:59,0,0,1,-1,b\n00:00:01,2,0,3,-1,b\n"));
  EXPECT_EQ(one_after_another.frame(one_after_another.last_tick()).followers.size(), 2U);
}

TEST_F(OddLog, MissingRowsAreMentionedAndNotJudged) {
  const auto expect_judged_as_clean = [&](const Path& path, const char* gap) {
    const Take take = trace(path);
    EXPECT_THAT(warnings, testing::HasSubstr(gap));
    EXPECT_NEAR(measure(take, "reaction_delay"), measure(clean, "reaction_delay"), 1e-9);
    EXPECT_NEAR(measure(take, "distance_mean"), measure(clean, "distance_mean"), 0.05);
    EXPECT_NEAR(measure(take, "peak_accel"), measure(clean, "peak_accel"), 0.01);
    EXPECT_EQ(measure(take, "warps") + measure(take, "stop_and_go"), 0);
    track(path);
    EXPECT_THAT(warnings, testing::HasSubstr(gap));
  };
  EXPECT_NEAR(measure(clean, "reaction_delay"), 0.42, 0.025) << "to half of a row";
  expect_judged_as_clean(file("gap-hour.csv"), "rows are missing in 1 place(s), for up to 3600.05 s from t = 2.95");
  expect_judged_as_clean(
      saved(walk(header, [](double t, const std::string& rest) { return plain(t < 2 ? t : t + 4, rest); })),
      "4.05 s from t = 1.95");
  expect_judged_as_clean(
      saved(walk(header, [](double t, const std::string& rest) { return t > 1.5 && t < 2.4 ? "" : plain(t, rest); })),
      "rows are missing in 1 place(s)");
  trace(saved(walk(header, [](double t, const std::string& rest) { return t > 7.5 && t < 9 ? "" : plain(t, rest); })));
  EXPECT_EQ(warnings, "") << "both stood still";
}

TEST_F(OddLog, AFitGoesOnPastAPause) {
  Job job(1);
  const FitRequest request{{}, {"timing.reaction_delay"}, 0, 1};
  const Take paused =
      trace(saved(walk(header, [](double t, const std::string& rest) { return plain(t < 2 ? t : t + 90, rest); })));
  const Fit result = fit(paused, request, job);
  EXPECT_NEAR(result.fitted_seconds + result.held_out_seconds, 9.5, 0.1);
  EXPECT_NEAR(result.preset.get(request.keys[0]), fit(clean, request, job).preset.get(request.keys[0]), 0.05);
}

}  // namespace
}  // namespace kite::test
