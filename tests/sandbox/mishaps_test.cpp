// What goes wrong round the sandbox: the desktop, the disk, odd names and long files.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "lab/take/trace.hpp"
#include "sandbox/editor/polygons.hpp"
#include "sandbox/real_window.hpp"
#include "sandbox/ui/rival_style.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;
using testing::Not;

TEST_F(RealWindow, AStallAHiddenWindowAndATinyOneLeaveNoJumpOrStuckKey) {
  xdotool("keydown d");
  pass(0.4);
  const Vec before = player().position;
  app->frame(2);
  EXPECT_LT(glm::length(player().position - before), 0.06) << "two ticks of walking";
  EXPECT_FALSE(app->is_at_rest());

  // The key goes up while another window has it.
  const std::string window = std::to_string(std::stol(scratch.run("xdotool getwindowfocus").out));
  xdotool("windowunmap --sync " + window + " keyup d sleep 0.3");
  EXPECT_TRUE(app->is_at_rest());
  xdotool(fmt::format("windowmap --sync {0} windowfocus --sync {0}", window));
  pass(0.3);
  EXPECT_FALSE(app->is_at_rest());
  EXPECT_EQ(player().velocity, Vec(0));

  const sandbox::PaneSizes panes = work->settings.panes;
  click("Camera tab");
  for (const char* size : {"1 1", "1280 1", "1 720", "90 70", "300 200", "1280 720"})
    xdotool(fmt::format("windowsize {} {}", window, size));
  EXPECT_EQ(work->settings.panes, panes);
  EXPECT_EQ(app->desk().world.top.zoom, sandbox::TopView::kDefaultZoom);

  xdotool("keydown ctrl");
  xdotool("keydown r keyup ctrl keyup r");
  EXPECT_TRUE(app->desk().files.browser.is_open()) << "Ctrl+R within one slow frame";
  xdotool("key Escape");

  xdotool("key p");
  pass(1.2);
  EXPECT_TRUE(app->is_at_rest());
  SDL_Event tilt{};
  tilt.caxis = {SDL_CONTROLLERAXISMOTION, 0, 0, SDL_CONTROLLER_AXIS_LEFTX, 0, 0, 0, 900, 0};
  app->handle(tilt);
  EXPECT_TRUE(app->is_at_rest()) << "a drifting stick woke it";
  tilt.caxis.value = 20000;
  app->handle(tilt);
  EXPECT_FALSE(app->is_at_rest());
}

TEST_F(RealWindow, TypedNamesStayTextInChinese) {
  work->settings.language = "zh-CN";
  pass(0.05);
  EXPECT_EQ(work->shelf.preset_name(work->shelf.presets.front().preset), "默认");
  EXPECT_NE(work->shelf.take_name(session().moment.take().title), session().moment.take().title);
  for (const std::string name : {"Save", "Dog", "a##b###c#", "%s%n {} {0}", "=1+1,\"x\""}) {
    const std::string file = fmt::format(R"({{"name": {0:?}, "preset": {{"name": {0:?}}}, "level": {{"name": {0:?}}},
        "player": {{"steps": [{{"seconds": 9, "caption": {0:?}}}]}}}})",
                                         name);
    ASSERT_TRUE(work->opener.open(scratch.write("named.json", file))) << work->notices.list.back().text;
    session().comparison.pin(work->shelf.preset_name(*session().moment.preset()), session().moment.setup(), 0);
    set_mark(session(), {0, name});
    pass(0.1);
    EXPECT_EQ(work->shelf.preset_name(*session().moment.preset()), name);
    EXPECT_EQ(work->shelf.level_name(session().stage.level()), name);
    EXPECT_EQ(work->shelf.take_name(session().moment.take().title), name);
    EXPECT_EQ(work->shelf.caption_text(session().moment.setup().caption), name);
    EXPECT_EQ(sandbox::name_of(session().comparison.ghosts().at(0).label, 0), "A  " + name);
    EXPECT_THAT(trace_rows(session().moment.take(), session().transport.range()), Not(HasSubstr(name)));
    EXPECT_EQ(sandbox::Label(name).shown(), name);
    ImGui::NewFrame();
    EXPECT_EQ(ImGui::CalcTextSize(sandbox::plain_label(name).c_str(), nullptr, true).x,
              ImGui::CalcTextSize(name.c_str()).x);
    ImGui::EndFrame();
    session().comparison.unpin(0);
  }
  EXPECT_EQ(sandbox::typed_name("阿黄\n和它的朋友", 4), "阿黄 和…");
  sandbox::set_language("en", {}, ignore_warning);
}

// While it lasts, no file can grow past a few bytes.
class FullDisk {
 public:
  FullDisk() : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &old_limit_);
    const rlimit limit{16, old_limit_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &old_limit_);
    static_cast<void>(std::signal(SIGXFSZ, old_handler_));
  }

 private:
  void (*old_handler_)(int);
  rlimit old_limit_{};
};

TEST_F(Workbench, AFullDiskKeepsOldFilesAndTheWorkAndTheAutosaveResumes) {
  work.opener.new_level();
  pass(1, {2, 0});
  work.work_in_background(1);
  work.party.set_values({{"timing.reaction_delay", 0.9}});
  const auto walled = std::make_shared<Level>();
  walled->walls = {sandbox::rectangle({20, 0}, {21, 5})};
  edit_level(work, walled);
  set_mark(session, {3, "here"});
  pass(10, {0, 2});

  const Path old = to_path(scratch.write("old", "what was there before"));
  const std::size_t files = scratch.file_count();
  std::vector<std::string> told;
  {
    const FullDisk full;
    for (const auto save : {&sandbox::Saver::save_preset, &sandbox::Saver::export_preset, &sandbox::Saver::save_level,
                            &sandbox::Saver::save_project, &sandbox::Saver::save_recording})
      told.push_back((work.saver.*save)(old) ? "saved" : work.notices.list.back().text);
    work.notices.list.clear();
    work.work_in_background(1);
  }
  EXPECT_THAT(told, testing::Each(HasSubstr("old: cannot be saved")));
  EXPECT_EQ(scratch.read("old"), "what was there before");
  EXPECT_EQ(scratch.file_count(), files);
  EXPECT_TRUE(work.party.member().character.is_modified() && stage.level().is_modified() && session.is_unsaved());
  EXPECT_THAT(work.notices.list.at(0).text, HasSubstr("no longer being kept"));

  work.work_in_background(1);
  EXPECT_THAT(work.notices.list.back().text, HasSubstr("being kept in case of a crash again"));
  EXPECT_THAT(scratch.run("kite replay config/recovery/*/take*.kite --verify").out,
              HasSubstr(fmt::format("the {} ticks that remain are identical", stage.take().size())));
}

TEST_F(Workbench, ALongTakeOpensIsSavedAndIsTakenOverBetweenFrames) {
  work.settings.overlays.safe_ranges = false;
  scratch.write("long.json", R"({"player": {"steps": [{"move": "walk", "seconds": 1000}]}})");
  ASSERT_EQ(scratch.run("kite simulate --scenario long.json --out long.csv").status, 0);
  ASSERT_TRUE(work.opener.open(scratch / "long.csv"));
  EXPECT_TRUE(work.opener.is_opening() && !session.moment.is_replay());
  for (; work.opener.is_opening(); work.work_in_background(0))
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  ASSERT_TRUE(session.moment.is_replay());

  session.transport.pause_at(session.moment.original().last_tick());
  ASSERT_TRUE(work.saver.save_recording(scratch / "long.kite"));
  EXPECT_TRUE(work.saver.progress());
  session.take_over_here();
  EXPECT_TRUE(session.moment.is_replay() && session.take_over_progress());
  while (work.wait()) work.work_in_background(0);
  EXPECT_EQ(scratch.run("kite grade long.kite").status, 0);
  EXPECT_TRUE(session.moment.is_live());
  EXPECT_NEAR(session.moment.time(), 1000, 0.1);
}

}  // namespace
}  // namespace kite::test
