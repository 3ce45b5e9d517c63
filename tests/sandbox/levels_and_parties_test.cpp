// Levels and parties in the workspace, without a window.
#include <gmock/gmock.h>

#include "lab/run/replay.hpp"
#include "sandbox/editor/polygons.hpp"
#include "sandbox/workbench.hpp"

namespace kite::test {
namespace {

using namespace lab;
using namespace sandbox;
using testing::HasSubstr;

void add_wall(Workspace& work, Vec corner, Vec opposite) {
  const auto edited = std::make_shared<Level>(*work.session.stage.level().level());
  edited->walls.push_back(rectangle(corner, opposite));
  work.edit_level(edited);
}

Vec player_of(const Session& session) { return session.take().frame(session.tick()).player.position; }

TEST_F(Workbench, ALevelEditStopsThePlayerAtOnceIsRecordedAndCanBeUndone) {
  work.new_level();
  work.toggle_recording();
  pass(0.5, {3, 0});
  add_wall(work, {4, -20}, {5, 20});
  pass(2, {3, 1});
  EXPECT_NEAR(player_of(session).x, 3.7, 0.02);
  EXPECT_GT(player_of(session).y, 1.5) << "it slides";
  session.undo();
  EXPECT_FALSE(stage.level().is_modified());
  pass(1, {3, 0});
  EXPECT_GT(player_of(session).x, 5);

  ASSERT_TRUE(work.save_recording(scratch / "take.kite") && work.open(scratch / "take.kite"));
  EXPECT_FALSE(first_difference(session.take(), simulate_again(session.take())));
  EXPECT_EQ(session.navigator(), nullptr);
  session.seek(100);
  EXPECT_EQ(session.setup().level->walls.size(), 1U);
  EXPECT_NE(session.navigator(), nullptr);
}

TEST_F(Workbench, AWallDrawnOverThePlayerPushesThemOut) {
  work.new_level();
  add_wall(work, {-1, -5}, {5, 5});
  pass(0.1);
  EXPECT_NEAR(player_of(session).x, -1.3, 0.05);
}

TEST_F(Workbench, AnEditedLevelIsNeverDroppedUnaskedNorAShippedOneSavedOver) {
  ASSERT_TRUE(work.open(shipped_levels() / "tavern.json"));
  EXPECT_EQ(player_of(session), stage.level().level()->spawn);
  add_wall(work, {40, 40}, {41, 41});
  for (const auto& drops_work : std::vector<std::function<void()>>{
           [&] { work.open(shipped_scenarios() / "dash.json"); }, [&] { work.open(shipped_levels() / "town.json"); },
           [&] { work.play_tour(); }, [&] { work.new_level(); }, [&] { work.quit(); }}) {
    work.question.reset();
    drops_work();
    EXPECT_TRUE(work.question && stage.level().is_modified());
  }
  EXPECT_FALSE(stage.level().has_own_file());
  EXPECT_FALSE(work.save_level_as(shipped_levels() / "tavern.json"));
  ASSERT_TRUE(work.save_level_as(scratch / "inn.json"));
  EXPECT_EQ(stage.level().level()->name, "inn");
  EXPECT_FALSE(stage.level().is_modified());
  EXPECT_EQ(open_level(to_text(scratch / "inn.json"), {}, ignore_warning).level, *stage.level().level());
}

TEST_F(Workbench, TakingOverFromAScenarioStaysInItsLevel) {
  ASSERT_TRUE(work.open(to_path(
      scratch.write("s.json", R"({"level": "tavern", "player": {"steps": [{"move": "stand", "seconds": 2}]}})"))))
      << work.notices.back().text;
  pass(0.5);
  pass(0.5, {0, 1});
  EXPECT_FALSE(stage.is_scripted());
  EXPECT_EQ(session.setup().level->name, "Tavern");
  EXPECT_EQ(work.level_name(stage.level()), "Tavern");
}

TEST_F(Workbench, AMapWhoseWallsCannotBeGuessedAsksWhichLayers) {
  ASSERT_TRUE(work.open(to_path(scratch.write("m.tmx", R"(<map orientation="orthogonal" width="3" height="1"
      tilewidth="8" tileheight="8"><layer name="Things" width="3" height="1"><data encoding="csv">1,0,0</data></layer>
      </map>)"))))
      << work.notices.back().text;
  MapChoice choice = work.map_choice.value_or(MapChoice{});
  ASSERT_EQ(choice.sources.size(), 1U);
  choice.sources[0].taken = true;
  choice.cell_size = 2;
  ASSERT_TRUE(work.import_map(choice));
  EXPECT_THAT(work.notices.back().text, HasSubstr("Things"));
  EXPECT_TRUE(std::ranges::any_of(session.setup().level->walls,
                                  [](const Polygon& wall) { return std::abs(signed_area(wall)) == 4; }));
  EXPECT_FALSE(stage.level().has_own_file()) << "Save would overwrite the map";
}

TEST_F(Workbench, MembersAreEditedTogetherOrAloneAndKeepTheirPresetsAsOthersLeave) {
  session.drive();
  work.resize_party(3);
  stage.edits_all = false;
  stage.selected = 2;
  work.open(shipped_presets() / "dog.json");
  stage.set_values({{"timing.reaction_delay", 0.9}});
  EXPECT_EQ(tau(1), 0.42);
  stage.edits_all = true;
  stage.set_values({{"fan.rest_angle", 33}});
  ASSERT_TRUE(work.export_preset(scratch / "out.json"));
  EXPECT_EQ(open_preset(to_text(scratch / "out.json"), ignore_warning).preset.name, "Dog");
  pass(1, {3, 0});

  stage.selected = 1;
  work.remove_selected_member();
  EXPECT_FALSE(go_ahead()) << "the first has the same changes";
  work.toggle_recording();
  EXPECT_EQ(tau(2), 0.9);
  EXPECT_EQ(session.setup().presets.at(0).get("fan.rest_angle"), 33);
  while (work.attempt([&] { stage.add_member(); })) pass(0.04, {3, 0});
  EXPECT_EQ(session.setup().presets.size(), 16U);
  work.resize_party(1);
  EXPECT_TRUE(go_ahead()) << "the dog's changes would go";
  pass(0.2);
  EXPECT_EQ(session.setup().presets.size(), 1U);
  EXPECT_FALSE(first_difference(session.take(), simulate_again(session.take())));
}

TEST_F(Workbench, AScenarioBorrowsThePartyAndGivesItBack) {
  session.drive();
  stage.add_member();
  stage.edits_all = false;
  stage.set_values({{"timing.reaction_delay", 0.9}});
  work.open(shipped_scenarios() / "dash.json");
  EXPECT_EQ(session.setup().presets.size(), 1U);
  session.drive();
  EXPECT_EQ(tau(0), 0.42);
  EXPECT_EQ(tau(1), 0.9);
}

}  // namespace
}  // namespace kite::test
