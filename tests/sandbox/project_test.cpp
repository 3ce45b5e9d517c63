// The project in the workspace, without a window.
#include <gmock/gmock.h>

#include "sandbox/editor/polygons.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using namespace sandbox;
using testing::ElementsAre;
using testing::HasSubstr;

class Household : public Workbench {
 protected:
  Household() {
    work.settings.overlays.safe_ranges = false;
    work.opener.open(shipped_levels() / "town.json");
    for (const auto& [name, preset] : {std::pair{"Borin", "bodyguard"}, {"Mia", "child"}, {"Rex", "dog"}}) {
      if (!work.party.member().name.empty()) work.party.add();
      work.opener.open(shipped_presets() / (std::string(preset) + ".json"));
      work.party.set_name(name);
      work.project.end_gesture();
    }
  }
  std::unique_ptr<Workspace> next_launch(const char* config = "config") {
    auto later = std::make_unique<Workspace>(60, scratch / config / "settings.json");
    launch(*later, "", {});
    return later;
  }
  void draw_wall() {
    const auto edited = std::make_shared<Level>(*stage.level().level());
    edited->walls.push_back(rectangle({90, 90}, {91, 91}));
    edit_level(work, edited);
  }
  std::string text_of(const Workspace& any) {
    return project_file_text(project_of(*any.project), scratch / "party.json");
  }
};

TEST_F(Household, AContextIsALayerOverEachCharacterAndAnEditInItStaysThere) {
  const std::map<int, Preset> exploring = stage.setup().presets;
  session.switch_context(1);
  const std::map<int, Preset> in_town = stage.setup().presets;
  EXPECT_LT(in_town.at(2).get("motion.walk_accel"), exploring.at(2).get("motion.walk_accel")) << "a calmer dog";
  EXPECT_GT(in_town.at(2).get("motion.walk_accel"), in_town.at(0).get("motion.walk_accel")) << "and still a dog";

  work.party.set_values({{"timing.reaction_delay", 0.9}});
  EXPECT_EQ(tau(2), 0.9);
  EXPECT_EQ(tau(1), in_town.at(1).get("timing.reaction_delay")) << "only the selected one is edited";
  session.switch_context(0);
  EXPECT_EQ(stage.setup().presets, exploring);

  work.party.set_values({{"distance.max", 9}});
  session.switch_context(1);
  EXPECT_GT(stage.setup().presets.at(2).get("distance.max"), 9) << "a change to the character carries through";
  revert_values(work);
  EXPECT_EQ(tau(2), in_town.at(2).get("timing.reaction_delay"));
}

TEST_F(Household, ItComesBackWholeAtTheNextLaunchAndFromAMovedFolder) {
  std::filesystem::create_directory(scratch / "game");
  work.party.set_values({{"fan.rest_angle", 111}});
  ASSERT_TRUE(work.saver.save_preset(scratch / "game/hound.json"));
  session.switch_context(3);
  work.party.set_values({{"distance.min", 4}});
  draw_wall();
  work.project.edit([](Design& design) {
    design.camera = kRigs[1].rig;
    design.player.run_speed = 6.5;
    design.checks = {{"stays_left", 0}, {"stays_within", 2, "Town", 9}};
  });
  quit(work);
  EXPECT_EQ(work.notices.question.value_or(Question()).unsaved, Question::Unsaved::kProject);
  ASSERT_TRUE(work.saver.save_project(scratch / "game/party.json"));
  quit(work);
  EXPECT_TRUE(work.wants_to_quit);

  const std::unique_ptr<Workspace> later = next_launch();
  EXPECT_EQ(text_of(*later), text_of(work));
  EXPECT_FALSE(later->project.is_modified() || later->session.stage.is_scripted());
  EXPECT_EQ(later->cast.name(2), "Rex");
  EXPECT_EQ(later->cast.look(2).figure, Figure::kQuadruped);

  std::filesystem::rename(scratch / "game", scratch / "sent");
  const std::unique_ptr<Workspace> colleague = next_launch();
  EXPECT_THAT(colleague->notices.list.at(0).text, HasSubstr("was not reopened"));
  ASSERT_TRUE(colleague->opener.open(scratch / "sent/party.json"));
  EXPECT_EQ(colleague->project->party[2].character.path(), scratch / "sent/hound.json");
  EXPECT_EQ(colleague->project.preset(2, 3), work.project.preset(2, 3));
  colleague->shelf.find_own(*colleague->project, colleague->project.path(), {});
  ASSERT_EQ(colleague->shelf.own_presets.size(), 1U);
  EXPECT_EQ(colleague->shelf.own_presets[0].name, "hound");
}

TEST_F(Household, ExportWritesWhatIsOnShowForEveryMemberInEveryContext) {
  ASSERT_TRUE(work.saver.export_project(scratch / "out"));
  const std::vector<Path> paths = export_paths(project_of(*work.project), scratch / "out");
  ASSERT_EQ(paths.size(), 12U);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    session.switch_context(index % 4);
    const Preset exported = open_preset(to_text(paths[index]), ignore_warning).preset;
    EXPECT_TRUE(differences(exported, stage.setup().presets.at(static_cast<int>(index / 4))).empty()) << paths[index];
  }
}

TEST_F(Household, EveryPartOfItIsUndoneAndRedone) {
  const std::string first = text_of(work);
  const std::vector<std::function<void()>> edits{
      [&] { work.party.set_name("Fang"); },
      [&] { work.party.set_look({Figure::kBiped, 2, 0x123456}); },
      [&] { work.project.edit([](Design& design) { design.checks = {{"stays_left", 1}}; }); },
      [&] { work.party.remove(1); },
      [&] { work.opener.open(shipped_levels() / "tavern.json"); },
      [&] { draw_wall(); }};
  std::vector<std::string> texts{first};
  for (const auto& edit : edits) {
    edit();
    work.project.end_gesture();
    texts.push_back(text_of(work));
  }
  EXPECT_TRUE(work.project->checks.empty()) << "a member takes its checks with it";
  for (auto text = texts.rbegin() + 1; text != texts.rend(); ++text) {
    work.project.undo();
    EXPECT_EQ(text_of(work), *text);
  }
  EXPECT_EQ(stage.setup().level->name, "Town");
  EXPECT_EQ(stage.setup().presets.size(), 3U);
  while (work.project.can_redo()) work.project.redo();
  EXPECT_EQ(text_of(work), texts.back());
}

TEST_F(Household, AScenarioLeavesTheProjectAsItWas) {
  ASSERT_TRUE(work.saver.save_project(scratch / "party.json"));
  work.opener.open(shipped_scenarios() / "doorway.json");
  pass(0.5, {1, 0});
  EXPECT_EQ(stage.setup().level->name, "Tavern");
  work.opener.open(scratch.write("own.json", R"({"preset": "naive", "player": {"steps": [{"seconds": 1}]}})"));
  work.notices.question.value_or(Question()).other.value_or(Answer()).action();
  EXPECT_EQ(stage.setup().presets.at(2).name, "Dog");
  EXPECT_FALSE(work.project.is_modified());
}

TEST_F(Household, NamesThatClashOrAreBlankAreStillSaved) {
  work.party.set_name("borin");
  work.party.add();
  work.party.set_name("  ");
  ASSERT_TRUE(work.saver.save_project(scratch / "party.json"));
  const Project saved = open_project(scratch / "party.json", ignore_warning);
  EXPECT_EQ(saved.party.at(0).name + ", " + saved.party.at(2).name + ", " + saved.party.at(3).name,
            "Borin, borin 2, Dog");
}

TEST_F(Household, PinningItGivesAnEqualView) {
  pass(4, {2, 0});
  session.comparison.pin("these", session.moment.setup(), 2);
  do session.work(nullptr, [] { return true; });
  while (session.is_busy());
  const Frame pinned = session.moment.frame(*session.moment.rivals().at(0).take);
  for (const auto& [number, preset] : session.moment.rivals().at(0).take->setup_at(session.moment.tick()).presets)
    EXPECT_EQ(preset, stage.setup().presets.at(number));
  EXPECT_EQ(pinned.followers.size(), 3U);

  session.toggle_recording();
  pass(4, {2, 0});
  session.work(nullptr, [] { return true; });
  EXPECT_FALSE(first_difference(session.moment.take(), *session.moment.rivals().at(0).take));
}

TEST_F(Household, NoSaveDropsAChangeOnDiskOrACommentUnasked) {
  draw_wall();
  for (const auto save : {&Saver::save_level, &Saver::save_preset, &Saver::save_project}) {
    std::filesystem::remove(scratch / "file.json");
    ASSERT_TRUE((work.saver.*save)(scratch / "file.json"));
    ASSERT_TRUE((work.saver.*save)(scratch / "file.json"));
    EXPECT_FALSE(work.notices.question) << "its own save is no change";
    const std::string saved = scratch.read("file.json");

    scratch.write("file.json", saved + " ");
    (work.saver.*save)(scratch / "file.json");
    EXPECT_THAT(work.notices.question.value_or(Question()).text, HasSubstr("changed on disk"));
    EXPECT_EQ(scratch.read("file.json"), saved + " ");
    EXPECT_TRUE(go_ahead());
    EXPECT_EQ(scratch.read("file.json"), saved);

    scratch.write("file.json", "// why\n" + saved);
    work.disk.note(scratch / "file.json");
    (work.saver.*save)(scratch / "file.json");
    EXPECT_THAT(work.notices.question.value_or(Question()).text, HasSubstr("has comments"));
    EXPECT_TRUE(go_ahead());
  }
}

TEST_F(Household, RecoveryListsEveryKilledSandboxAndBringsBackTheParty) {
  const auto crash = [&](const char* name) {
    work.work_in_background(1);
    std::filesystem::create_directories(scratch / "crashed/recovery");
    const Path own = *std::filesystem::directory_iterator(scratch / "config/recovery");
    std::filesystem::copy(own, scratch / "crashed/recovery" / name);
  };
  crash("untitled");
  ASSERT_TRUE(work.saver.save_project(scratch / "party.json"));
  session.switch_context(2);
  work.party.set_values({{"distance.min", 0.9}});
  crash("titled");

  const std::unique_ptr<Workspace> later = next_launch("crashed");
  const std::vector<LeftBehind>& left = later->recovery.list();
  ASSERT_EQ(left.size(), 2U);
  later->recovery.restore(left[0].name == "party" ? 0 : 1, *later);
  EXPECT_EQ(text_of(*later), text_of(work));
  EXPECT_EQ(later->project.path(), scratch / "party.json");
  EXPECT_TRUE(later->project.is_modified());
  later->recovery.restore(0, *later);
  EXPECT_TRUE(later->notices.question) << "the second would replace the first";
}

TEST_F(Workbench, WorkLeftByTheFirstReleaseIsRestored) {
  std::filesystem::create_directories(scratch / "old/recovery");
  std::filesystem::copy(source_folder() / "tests/samples/recovery-v1", scratch / "old/recovery/1");
  Workspace later(60, scratch / "old/settings.json");
  launch(later, "", {});
  later.recovery.restore(0, later);
  EXPECT_EQ(later.project.preset(0, 0).get("timing.reaction_delay"), 0.77);
  EXPECT_EQ(later.project.preset(0, 1).get("distance.max"), 8);
  EXPECT_EQ(later.project->level.level()->walls.size(), 1U);
  EXPECT_THAT(later.notices.list, ElementsAre());
}

TEST_F(Workbench, AnUntitledChoiceOfPresetAndLevelComesBackToo) {
  work.opener.open(shipped_presets() / "dog.json");
  work.opener.open(shipped_levels() / "tavern.json");
  quit(work);
  ASSERT_TRUE(work.wants_to_quit);
  Workspace later(60, scratch / "config/settings.json");
  launch(later, "", {});
  EXPECT_EQ(later.party.preset().name, "Dog");
  EXPECT_EQ(later.shelf.level_name(later.session.stage.level()), "Tavern");
  EXPECT_TRUE(later.project.path().empty());
}

TEST_F(Workbench, ALevelDrawnOnAShippedOneDoesNotKeepItsNotes) {
  EXPECT_EQ(work.shelf.level_name(LevelDocument()), "Open field");
  for (const ShelvedFile& shipped : work.shelf.levels) {
    ASSERT_TRUE(work.opener.open(shipped.path));
    ASSERT_TRUE(work.saver.save_level(scratch / "mine.json"));
    EXPECT_EQ(open_level(to_text(scratch / "mine.json"), {}, ignore_warning).level.notes, "");
  }
}

TEST_F(Workbench, APickedPresetTakesItsStatedSide) {
  session.enter();
  const auto side = [&] {
    pass(6);
    const Frame frame = session.moment.frame();
    EXPECT_GT(frame.followers[0].position().y * frame.followers[0].why.side, 0.5);
    return frame.followers[0].why.side;
  };
  EXPECT_EQ(side(), KITE_SIDE_LEFT);
  work.opener.open(shipped_presets() / "bodyguard.json");
  EXPECT_EQ(side(), KITE_SIDE_RIGHT);
  work.party.set_values({{"side.start", 0}});
  EXPECT_EQ(side(), KITE_SIDE_LEFT);
}

}  // namespace
}  // namespace kite::test
