// The language, the scale and the settings file.
#include <gmock/gmock.h>

#include <future>

#include "lab/check/check.hpp"
#include "lab/project/checks.hpp"
#include "lab/take/trace.hpp"
#include "sandbox/judge/judge_window.hpp"
#include "sandbox/language/catalogue.hpp"
#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace sandbox;
using testing::ElementsAre;
using testing::HasSubstr;

// Every window in these tests starts in English, whatever the machine's language.
const int kEnglishAsked = setenv("KITE_LANGUAGE", "en", 1);

TEST(Catalogue, IsLookedUpByKeyBeforeValuesAreFilledIn) {
  lab::use_translations(Catalogue(R"({"language": "Test", "all": {
      "Dog": "狗", "Saved {} to {}": "{1} 已存 {0}", "{:.1f} ticks": "{} 帧", "{} {{ ... }}": "{{{}}}", "Later": ""}})")
                            .entries);
  EXPECT_EQ(tr("Saved {} to {}", tr("Dog"), "Dog"), "Dog 已存 狗");
  EXPECT_EQ(tr("{:.1f} ticks", -1.52), "-1.5 帧");
  EXPECT_EQ(tr("{} {{ ... }}", 3), "{3}");
  for (const char* english : {"Later", "Saved Dog to Dog", "-1.5 ticks", "Dog\nDog"}) EXPECT_EQ(tr(english), english);
  EXPECT_EQ(tr("{} more", 3), "3 more");
  lab::use_translations({});
}

TEST(Catalogue, ChoosesALanguageForTheSystemsLocales) {
  const std::vector<Language> known{{"en", ""}, {"pt-BR", ""}, {"pt-PT", ""}, {"zh-CN", ""}};
  EXPECT_EQ(best_language({"pt_PT.UTF-8"}, known), "pt-PT");
  EXPECT_EQ(best_language({"fr-FR", "zh-", "en"}, known), "zh-CN");
  EXPECT_EQ(best_language({"en-GB", "zh-CN"}, known), "en");
  EXPECT_EQ(best_language({"C", ""}, known), "en");
}

class InChinese : public Workbench {
 protected:
  InChinese() {
    set_language("zh-CN", translations_folder(), [](const std::string& warning) { FAIL() << warning; });
  }
  ~InChinese() override { set_language("en", {}, ignore_warning); }

  std::string notice_for(const std::string& name, const std::string& contents) {
    work.opener.open(lab::to_path(scratch.write(name, contents)));
    return work.notices.list.back().text;
  }
};

TEST_F(InChinese, ErrorsKeepTheirFilesKeysAndValues) {
  EXPECT_EQ(
      notice_for("Dog. Run: Wall.json", R"({"timing": {"reaction_delay": "left"}})"),
      lab::to_text(scratch / "Dog. Run: Wall.json") + R"(: timing.reaction_delay 为 "left"，应为从 0 到 2 的数（s）)");
  EXPECT_THAT(notice_for("walk.csv", "t,x,y\n0,0,0\n1,fan,0\n"),
              HasSubstr(R"(walk.csv: 第 3 行：x 为 "fan"，应为数字)"));
  EXPECT_THAT(notice_for("cut.json", "{\n/* Dog"), HasSubstr("cut.json: 第 2 行：这段注释没有用 */ 结束"));
  EXPECT_THAT(notice_for("set.json", R"({"player": {"steps": []}, "set": {"distance.mim": 1}})"),
              HasSubstr("set: 未知的键“distance.mim”"));
  EXPECT_EQ(error_of([] { lab::Preset().set({{"distance.min", 9}, {"distance.max", 3}}); }),
            "distance.min 为 9，大于 distance.max 的 3；请调低前者或调高后者");
}

TEST(Refusals, AreWordedAsTheLibraryWordsThem) {
  for (const std::string text :
       {R"({"timing": {"reaction_delay": 9}})", R"({"fan.run_reach": "far"})", R"({"style": {"slot": 1}})",
        R"({"recover": {"warp": "no"}})", R"({"distance": {"min": 9, "max": 3}})",
        R"({"recover.distance": 5, "distance.max": 6})", R"({"distance": 3})", R"({"name": 3})", R"({"version": 9})",
        R"({"distance.min": 1, "distance": {"min": 1}})", R"({"distance": {"mim": 1}})", "[]", "{"}) {
    const lab::PresetHandle handle = lab::Preset().to_library();
    kite_preset_load_json(handle.get(), text.data(), text.size(), KITE_LOAD_OVER_PARENT);
    const auto load = [&] {
      lab::Preset().load_values(text, [](const std::string& warning) { throw lab::UserError(warning); });
    };
    EXPECT_EQ(error_of(load), kite_preset_message(handle.get()));
    set_language("zh-CN", translations_folder(), ignore_warning);
    EXPECT_NE(error_of(load), kite_preset_message(handle.get()));
    set_language("en", {}, ignore_warning);
  }
}

TEST_F(InChinese, WhatAUserTypedIsLeftAlone) {
  EXPECT_EQ(Label("Dog").shown(), "小狗");
  EXPECT_EQ(Label("Dog").id(), "Dog");
  for (const std::string typed : {"Dog", "Save", "Dog (paused)", "Dog: my own", "/home/Dog/Default.json", "{}", "a##b",
                                  "阿黄: v2. Final", "\xE4", ""}) {
    EXPECT_EQ(Label(typed).shown(), typed);
    EXPECT_EQ(tr("{} (paused)", tr("Replay of {}", typed)), "回放：" + typed + "（已暂停）");
  }
  set_language("en", {}, ignore_warning);
  EXPECT_EQ(tr("Replay of {}", "Dog"), "Replay of Dog");
}

TEST_F(InChinese, WhatGoesIntoFilesStaysEnglish) {
  lab::RunOptions options;
  options.scenario = "hard-stop";
  const lab::Take take = lab::simulate(lab::plan_run(options, ignore_warning));
  const lab::DesignerCheck check{"stays_within", {}, "", 0.5};
  EXPECT_THAT(lab::check_text(check), HasSubstr("0.5 米"));
  const lab::Expectation expected = lab::to_expectation(check, {});
  EXPECT_EQ(expected.says, "Stays within 0.5 m");
  const lab::Failure failure = lab::judge(take, {expected}).at(0);
  EXPECT_THAT(failure.what(), HasSubstr("落后"));
  show_run(work, take, &failure);
  const std::string mark = work.session.moment.original().marks.at(0).note;
  const std::string trace = lab::trace_rows(take, {0, take.last_tick()});
  set_language("en", {}, ignore_warning);
  EXPECT_EQ(mark, failure.what());
  EXPECT_EQ(trace, lab::trace_rows(take, {0, take.last_tick()}));
}

TEST_F(InChinese, AWorkerMayTranslateWhileTheLanguageChanges) {
  std::future<void> worker = std::async(std::launch::async, [] {
    for (int count = 0; count < 20000; ++count)
      ASSERT_THAT(tr("Replay of {}", 1), testing::AnyOf("Replay of 1", "回放：1"));
  });
  for (const char* code : {"en", "zh-CN", "en", "zh-CN"}) set_language(code, translations_folder(), ignore_warning);
  worker.get();
}

TEST_F(InChinese, ABrokenCatalogueGivesEnglishAndAWarning) {
  for (const auto& [contents, complaint] :
       {std::pair{R"({"language": "X", "all": {"Dog": )", "not valid JSON"},
        {R"({"language": "X", "all": {"Dog": 3}})", "all: Dog is 3"},
        {R"({"language": "X", "all": {"Dog": "狗", "Tour {} of {}": "{0} {2}"}})", "each of its holes"},
        {R"({"language": "X", "all": {"Dog": "狗", "Tour {} of {}": "{}"}})", "each of its holes"},
        {R"({"language": "X", "all": {"Dog": "狗", "Tour {}": "{:.1f}"}})", "each of its holes"},
        {R"({"language": "X", "all": {"Dog": "狗", "Tour {}": "{} {"}})", "each of its holes"},
        {R"({"language": "X", "all": {"Dog": "狗 {}"}})", "each of its holes"},
        {R"({"language": "X", "a": {"Dog": "狗"}, "b": {"Dog": "犬"}})", "given twice"},
        {R"({"all": {"Dog": "狗"}})", "\"language\" is missing"}}) {
    scratch.write("xx.json", contents);
    std::string warning;
    set_language("xx", scratch / "", [&](const std::string& message) { warning = message; });
    EXPECT_THAT(warning, testing::AllOf(HasSubstr("xx.json"), HasSubstr(complaint)));
    EXPECT_EQ(tr("Dog"), "Dog");
    EXPECT_EQ(languages_in(scratch / "").back().name, "xx");
  }
}

TEST(SettingsFile, HoldsEverySetting) {
  const Scratch scratch;
  Settings settings;
  settings.has_seen_tour = settings.steers_by_camera = settings.overlays.spots = true;
  settings.overlays.handles = false;
  settings.panes = {201.5F, 120};
  settings.plots = {"camera"};
  settings.last_project = scratch / "party.json";
  settings.window = {1400, 800};
  settings.language = "zh-CN";
  settings.ui_scale = 1.1;
  settings.camera.distance = 4.5;
  settings.player.run_speed = 5.5;
  settings.remember(scratch / "同伴.json");
  save_settings(settings, scratch / "settings.json");
  EXPECT_EQ(load_settings(scratch / "settings.json", [](const std::string& warning) { FAIL() << warning; }), settings);
}

TEST(SettingsFile, ABadValueCostsOnlyItsOwnKey) {
  const Scratch scratch;
  scratch.write("settings.json", R"({"ui_scale": 40, "language": "zh-CN", "overlays": {"fan": "no", "grid": false},
    "panes": {"left": -1, "bottom": 400}, "window": [], "recent_files": [3, "a.json"], "from_a_later_kite": 1})");
  std::vector<std::string> warnings;
  Settings expected;
  expected.language = "zh-CN";
  expected.overlays.grid = false;
  expected.panes.bottom = 400;
  expected.recent_files = {"a.json"};
  EXPECT_EQ(load_settings(scratch / "settings.json", [&](const std::string& warning) { warnings.push_back(warning); }),
            expected);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("ui_scale is 40"), HasSubstr("overlays: fan is \"no\""),
                                    HasSubstr("panes: left is -1"), HasSubstr("window: [] should be an object")));
}

TEST_F(RealWindow, TheLanguageAndTheScaleChangeLiveAndAreKept) {
  ASSERT_EQ(kEnglishAsked, 0);
  const auto width_of = [](const char* landmark) { return landmarks().at(landmark).z - landmarks().at(landmark).x; };
  const float english_width = width_of("Camera tab");
  for (const char* landmark : {"View", "Language", "简体中文"}) click(landmark);
  pass(0.1);  // tabs are sized a frame late
  EXPECT_EQ(tr("Reaction delay τ"), "反应延迟 τ");
  EXPECT_NE(width_of("Camera tab"), english_width);

  // No line is too wide, or starts with a full stop or a number's unit.
  const std::string reason = lab::translated_reason({KITE_REASON_RUNNING_BACK, 12.5, 10});
  ASSERT_THAT(reason, HasSubstr("12.5 米"));
  ImGui::NewFrame();
  for (int pixels = 90; pixels < 300; pixels += 7) {
    const auto width = static_cast<float>(pixels);
    const std::string lines = wrapped_lines(reason, width);
    EXPECT_LE(ImGui::CalcTextSize(lines.c_str()).x, width) << lines;
    for (const char* start : {"\n，", "\n；", "\n米", "\n5"}) EXPECT_THAT(lines, testing::Not(HasSubstr(start)));
  }
  ImGui::EndFrame();

  xdotool("key F1");
  EXPECT_LT(landmarks().at("Close").w, 720);
  xdotool("key F1");
  EXPECT_FALSE(app->desk().shows_help);
  for (const char* landmark : {"View", "UI scale", "75%"}) click(landmark);
  EXPECT_EQ(px(100), 75);
  const Settings saved = load_settings(scratch / "../settings.json", ignore_warning);
  EXPECT_EQ(saved.language, "zh-CN");
  EXPECT_EQ(saved.ui_scale, 0.75);
  EXPECT_EQ(saved.window, (WindowSize{1280, 720}));
  for (const char* landmark : {"View", "Language", "English"}) click(landmark);
  EXPECT_EQ(tr("Camera"), "Camera");
}

}  // namespace
}  // namespace kite::test
