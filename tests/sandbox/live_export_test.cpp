// From a slider in the sandbox to a running game, through files.
#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

class LiveExporting : public Workbench {
 protected:
  void set_min(double metres) { work.party.set_values({{"distance.min", metres}}); }
  double exported_min(const std::string& name) const {
    return lab::open_preset(lab::to_text(scratch / name), ignore_warning).preset.get("distance.min");
  }
  auto written_at(const std::string& name) const { return std::filesystem::last_write_time(scratch / name); }
  auto errors() const {
    return std::ranges::count(work.notices.list, sandbox::Notice::Kind::kError, &sandbox::Notice::kind);
  }

  sandbox::LiveExport& live = work.live_export;
};

TEST_F(LiveExporting, ARunningGameBlendsToEachChangeAndOutlastsABadFile) {
  ASSERT_TRUE(live.start(scratch / "game.json"));
  const std::string command = "'" + lab::to_text(lab::shipped_folder() / "../../tests/live_tuning") + "' '" +
                              lab::to_text(scratch / "game.json") + "' 60 2>&1";
  const auto close = [](std::FILE* pipe) { pclose(pipe); };
  const std::unique_ptr<std::FILE, decltype(close)> game(popen(command.c_str(), "r"), close);
  ASSERT_NE(game, nullptr);
  const auto lines_until = [&](const char* words) {
    std::string lines;
    std::array<char, 1024> line{};
    while (lines.find(words) == std::string::npos && std::fgets(line.data(), line.size(), game.get()) != nullptr)
      lines += line.data();
    EXPECT_THAT(lines, testing::HasSubstr(words));
    return lines;
  };
  lines_until("Min is 1.50");
  set_min(3.5);
  live.finish();
  EXPECT_THAT(lines_until("Min is 3.50"), testing::ContainsRegex("blending to .*\n.*Min is 2\\.")) << "by way of 2.5";

  scratch.write("game.json", scratch.read("game.json").substr(0, 200));
  EXPECT_THAT(lines_until("keeping the old preset"), testing::HasSubstr("not valid JSON"));
  EXPECT_THAT(lines_until("Min is"), testing::HasSubstr("Min is 3.50"));
  set_min(2);
  live.finish();
  EXPECT_THAT(lines_until("Min is 2.00"), testing::Not(testing::HasSubstr("keeping"))) << "it is said once";
}

TEST_F(LiveExporting, ADragIsWrittenAFewTimesASecondAndItsEndAlways) {
  ASSERT_TRUE(live.start(scratch / "game.json"));
  std::set<double> seen;
  for (int frame = 1; frame <= 60; ++frame) {
    set_min(2 + frame / 60.0);
    live.work(1.0 / 60);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    seen.insert(exported_min("game.json"));  // which would throw at half a file
  }
  EXPECT_LE(seen.size(), 5U);
  live.finish();
  EXPECT_EQ(exported_min("game.json"), 3);

  live.stop();
  set_min(2);
  live.finish();
  EXPECT_EQ(exported_min("game.json"), 3);
}

TEST_F(LiveExporting, AProjectRewritesOnlyWhatChangedAndIsRememberedByItsFile) {
  work.party.set_name("Ann");
  work.party.add();
  work.party.set_name("Bo");
  session.selection.edits_all = false;
  ASSERT_TRUE(live.start(scratch / "out"));
  ASSERT_TRUE(work.saver.save_project(scratch / "party.json"));
  const auto before = written_at("out/ann-explore.json");
  set_min(2.5);
  live.finish();
  EXPECT_EQ(exported_min("out/bo-explore.json"), 2.5);
  EXPECT_EQ(written_at("out/ann-explore.json"), before);

  sandbox::Workspace next(60, scratch / "config/settings.json");
  launch(next, "", {});
  next.live_export.finish();
  EXPECT_EQ(exported_min("out/bo-explore.json"), 2.5) << "opening is no change";
  next.party.set_values({{"distance.min", 2.25}});
  next.live_export.finish();
  EXPECT_EQ(exported_min("out/ann-explore.json"), 2.25);
}

TEST_F(LiveExporting, AnotherCharacterNeverLandsInTheFile) {
  ASSERT_TRUE(work.opener.open(scratch.write("mine.json", "{}")));
  EXPECT_FALSE(live.start(scratch / "mine.json"));
  EXPECT_EQ(scratch.read("mine.json"), "{}");
  ASSERT_TRUE(live.start(scratch / "game.json"));
  ASSERT_TRUE(work.opener.open(lab::shipped_presets() / "horse.json"));
  set_min(4);
  live.finish();
  EXPECT_EQ(live.link(), nullptr);
  EXPECT_EQ(exported_min("game.json"), 1.5);
}

TEST_F(LiveExporting, AFailureIsToldOnceAndTheChangeArrivesLater) {
  std::filesystem::create_directory(scratch / "game");
  ASSERT_TRUE(live.start(scratch / "game/p.json"));
  std::filesystem::remove_all(scratch / "game");
  set_min(2);
  live.finish();
  EXPECT_EQ(errors(), 1);
  work.notices.list.clear();
  set_min(3);
  live.finish();
  EXPECT_EQ(errors(), 0);
  EXPECT_THAT(live.failure(), testing::HasSubstr("its folder does not exist"));

  std::filesystem::create_directory(scratch / "game");
  live.finish();
  EXPECT_EQ(exported_min("game/p.json"), 3);
  EXPECT_EQ(live.failure(), "");
}

TEST_F(RealWindow, ExportOnEveryChangeIsASwitchInTheFileMenu) {
  click_through({"File", "Export on every change"});
  type_and_enter("game");
  ASSERT_TRUE(scratch.has("game.json"));
  const std::string before = scratch.read("game.json");
  click("timing.reaction_delay", 0.8F);
  work->live_export.finish();
  EXPECT_NE(scratch.read("game.json"), before);
  EXPECT_TRUE(sandbox::landmarks().contains("Live export"));
  click_through({"File", "Export on every change"});
  EXPECT_FALSE(sandbox::landmarks().contains("Live export"));
}

TEST_F(RealWindow, ALogThatNeedsAnOptionAsksForIt) {
  ASSERT_TRUE(work->opener.open_or_ask(source_folder() / "tests/faults/logs/gbk-ms.csv"));
  pass(0.2);
  click("--encoding");
  type_and_enter("GBK");
  click("Read");
  EXPECT_FALSE(work->opener.log_choice);
  EXPECT_EQ(session().moment.take().title, "gbk-ms.csv");
  EXPECT_NEAR(session().moment.take().time_of(session().moment.take().last_tick()), 9.5, 1e-6);
}

}  // namespace
}  // namespace kite::test
