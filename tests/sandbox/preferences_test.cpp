// The language, the scale and the settings file.
#include <gmock/gmock.h>

#include <random>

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

TEST(Catalogue, FillsHolesByKindAndInTheTranslationsOrder) {
  const Catalogue catalogue(R"({"language": "Test", "all": {
    "Dog": "狗", "Saved {} to {raw}": "{1} 已存 {0}", "{n} ticks": "{} 帧", "{} ticks": "若干 {}", "Later": ""}})");
  EXPECT_EQ(catalogue.translate("Saved Dog to Dog"), "Dog 已存 狗");
  EXPECT_EQ(catalogue.translate("-1.5 ticks"), "-1.5 帧");
  EXPECT_EQ(catalogue.translate("Dog ticks"), "若干 狗");
  std::vector<std::string> missing;
  EXPECT_EQ(catalogue.translate("Dog\n\nLater  ·  Dog  ·  3 m", &missing), "狗\n\nLater  ·  狗  ·  3 m");
  EXPECT_THAT(missing, ElementsAre("Later"));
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
    return tr(work.notices.list.back().text);
  }
};

TEST_F(InChinese, ErrorsKeepTheirFilesKeysAndValues) {
  EXPECT_EQ(
      notice_for("Dog. Run: Wall.json", R"({"timing": {"reaction_delay": "left"}})"),
      lab::to_text(scratch / "Dog. Run: Wall.json") + R"(: timing.reaction_delay 为 "left"，应为从 0 到 2 的数（s）)");
  EXPECT_THAT(notice_for("walk.csv", "t,x,y\n0,0,0\n1,fan,0\n"),
              HasSubstr(R"(walk.csv: 第 3 行：x 为 "fan"，应为数字)"));
  EXPECT_EQ(tr("set: the file is read-only"), "set: 文件是只读的");
}

TEST_F(InChinese, WhatAUserTypedIsLeftAlone) {
  EXPECT_EQ(tr("Dog"), "小狗");
  EXPECT_EQ(tr(verbatim("Dog")), "Dog");
  EXPECT_EQ(tr("Replay of " + verbatim("Dog (paused)") + " (paused)"), "回放：Dog (paused)（已暂停）");
  for (const char* typed : {"Dog: my own", "/home/Dog/Default.json", "{}", "阿黄: v2. Final", ""})
    EXPECT_EQ(tr(typed), typed);
  set_language("en", {}, ignore_warning);
  EXPECT_EQ(tr("Replay of " + verbatim("Dog")), "Replay of Dog");
}

TEST_F(InChinese, VerbatimTextOutlivesAnySentenceRoundIt) {
  const std::array parts{"Dog", ": ", ". ", "\n",  " is ", "; it should be ", " (paused)", "{}",
                         "\"",  " ",  "7",  " · ", "\xE4"};

  const auto jumble = [&](std::mt19937& random, unsigned most) {
    std::string words;
    for (auto count = random() % most; count > 0; --count) words += parts.at(random() % parts.size());
    return words;
  };
  for (unsigned trial = 0; trial < 300; ++trial) {
    std::mt19937 random(trial);
    const std::string typed = "<" + jumble(random, 6) + ">";
    const std::string sentence = jumble(random, trial % 50 == 0 ? 400 : 8) + verbatim(typed) + jumble(random, 8);
    ASSERT_THAT(tr(sentence), HasSubstr(typed)) << sentence;
  }
}

TEST_F(InChinese, ABrokenCatalogueGivesEnglishAndAWarning) {
  for (const auto& [contents, complaint] :
       {std::pair{R"({"language": "X", "all": {"Dog": )", "not valid JSON"},
        {R"({"language": "X", "all": {"Dog": 3}})", "all: Dog is 3"},
        {R"({"language": "X", "all": {"Dog": "狗", "Tour {n} of {n}": "{0} {2}"}})", "each of its holes once"},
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
  const std::string reason = "gap 12.5 m passed 10.0 m; warping is off, so it runs back";
  ImGui::NewFrame();
  for (int pixels = 90; pixels < 300; pixels += 7) {
    const auto width = static_cast<float>(pixels);
    const std::string lines = tr_wrapped(reason, width);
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
