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
  edit_level(work, edited);
}

Vec player_of(const Session& session) { return session.moment.take().frame(session.moment.tick()).player.position; }

TEST_F(Workbench, ALevelEditStopsThePlayerAtOnceIsRecordedAndCanBeUndone) {
  work.opener.new_level();
  work.project.end_gesture();
  session.toggle_recording();
  pass(0.5, {3, 0});
  add_wall(work, {4, -20}, {5, 20});
  pass(2, {3, 1});
  EXPECT_NEAR(player_of(session).x, 3.7, 0.02);
  EXPECT_GT(player_of(session).y, 1.5) << "it slides";
  work.project.undo();
  EXPECT_FALSE(stage.level().is_modified());
  pass(1, {3, 0});
  EXPECT_GT(player_of(session).x, 5);

  ASSERT_TRUE(work.saver.save_recording(scratch / "take.kite") && work.opener.open(scratch / "take.kite"));
  EXPECT_FALSE(first_difference(session.moment.take(), simulate_again(session.moment.take())));
  EXPECT_EQ(session.moment.navigator(), nullptr);
  session.transport.seek(100);
  EXPECT_EQ(session.moment.setup().level->walls.size(), 1U);
  EXPECT_NE(session.moment.navigator(), nullptr);
}

TEST_F(Workbench, AWallDrawnOverThePlayerPushesThemOut) {
  work.opener.new_level();
  add_wall(work, {-1, -5}, {5, 5});
  pass(0.1);
  EXPECT_NEAR(player_of(session).x, -1.3, 0.05);
}

TEST_F(Workbench, AnEditedLevelIsNeverDroppedUnaskedNorAShippedOneSavedOver) {
  ASSERT_TRUE(work.opener.open(shipped_levels() / "tavern.json"));
  EXPECT_EQ(player_of(session), stage.level().level()->spawn);
  add_wall(work, {40, 40}, {41, 41});
  work.opener.open(shipped_scenarios() / "dash.json");
  work.opener.play_tour();
  EXPECT_FALSE(work.notices.question) << "a scenario only visits its level";
  session.enter();
  for (const auto& drops_work :
       std::vector<std::function<void()>>{[&] { work.opener.open(shipped_levels() / "town.json"); },
                                          [&] { work.opener.new_level(); }, [&] { quit(work); }}) {
    work.notices.question.reset();
    drops_work();
    EXPECT_TRUE(work.notices.question && stage.level().is_modified());
  }
  EXPECT_FALSE(stage.level().has_own_file());
  EXPECT_FALSE(work.saver.save_level(shipped_levels() / "tavern.json"));
  ASSERT_TRUE(work.saver.save_level(scratch / "inn.json"));
  EXPECT_EQ(stage.level().level()->name, "inn");
  EXPECT_FALSE(stage.level().is_modified());
  EXPECT_EQ(open_level(to_text(scratch / "inn.json"), {}, ignore_warning).level, *stage.level().level());
}

TEST_F(Workbench, TakingOverFromAScenarioStaysInItsLevel) {
  ASSERT_TRUE(work.opener.open(to_path(
      scratch.write("s.json", R"({"level": "tavern", "player": {"steps": [{"move": "stand", "seconds": 2}]}})"))))
      << work.notices.list.back().text;
  pass(0.5);
  pass(0.5, {0, 1});
  EXPECT_FALSE(stage.is_scripted());
  EXPECT_EQ(session.moment.setup().level->name, "Tavern");
  EXPECT_EQ(work.shelf.level_name(stage.level()), "Tavern");
}

TEST_F(Workbench, AMapWhoseWallsCannotBeGuessedAsksWhichLayers) {
  ASSERT_TRUE(work.opener.open(to_path(scratch.write("m.tmx", R"(<map orientation="orthogonal" width="3" height="1"
      tilewidth="8" tileheight="8"><layer name="Things" width="3" height="1"><data encoding="csv">1,0,0</data></layer>
      </map>)"))))
      << work.notices.list.back().text;
  MapChoice choice = work.opener.map_choice.value_or(MapChoice{});
  ASSERT_EQ(choice.sources.size(), 1U);
  choice.sources[0].taken = true;
  choice.cell_size = 2;
  ASSERT_TRUE(work.opener.import_map(choice));
  EXPECT_THAT(work.notices.list.back().text, HasSubstr("Things"));
  EXPECT_TRUE(std::ranges::any_of(session.moment.setup().level->walls,
                                  [](const Polygon& wall) { return std::abs(signed_area(wall)) == 4; }));
  EXPECT_FALSE(stage.level().has_own_file()) << "Save would overwrite the map";
}

TEST_F(Workbench, ALargeMapIsReadiedInTheBackgroundAndCanBeCancelled) {
  const auto open_pillars = [&](int side) {
    std::string map = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
    for (int cell = 0; cell < side * side; ++cell)
      (map += cell % 2 == 0 && cell / side % 2 == 0 ? '@' : '.') += (cell + 1) % side == 0 ? "\n" : "";
    ASSERT_TRUE(work.opener.open(to_path(scratch.write("pillars.map", map))));
  };
  const auto finish = [&] {
    while (work.loader.is_busy()) work.work_in_background(0);
  };
  open_pillars(1000);
  EXPECT_TRUE(work.wait().value_or(Wait{}).share);
  work.loader.cancel();
  finish();
  EXPECT_TRUE(work.project->level.level()->is_open_ground());

  open_pillars(104);
  finish();
  session.transport.paused = false;
  EXPECT_EQ(work.project->level.level()->name, "pillars");
  EXPECT_TRUE(work.loader.keep_ready(false));
  work.party.set_values({{"distance.body_radius", 0.2}});
  EXPECT_FALSE(work.loader.keep_ready(false)) << "another size of body has other ground to walk on";
  work.loader.keep_ready(true);
  finish();
  EXPECT_TRUE(work.loader.keep_ready(false));
}

TEST_F(Workbench, MembersAreEditedTogetherOrAloneAndKeepTheirPresetsAsOthersLeave) {
  session.drive();
  resize_party(work, 3);
  session.selection.edits_all = false;
  session.selection.member = 2;
  work.opener.open(shipped_presets() / "dog.json");
  work.party.set_values({{"timing.reaction_delay", 0.9}});
  EXPECT_EQ(tau(1), 0.42);
  session.selection.edits_all = true;
  work.party.set_values({{"fan.rest_angle", 33}});
  ASSERT_TRUE(work.saver.export_preset(scratch / "out.json"));
  EXPECT_EQ(open_preset(to_text(scratch / "out.json"), ignore_warning).preset.name, "Dog");
  pass(1, {3, 0});

  session.selection.member = 1;
  remove_selected_member(work);
  EXPECT_FALSE(go_ahead()) << "the first has the same changes";
  session.toggle_recording();
  EXPECT_EQ(tau(2), 0.9);
  EXPECT_EQ(session.moment.setup().presets.at(0).get("fan.rest_angle"), 33);
  while (work.notices.attempt([&] { work.party.add(); })) pass(0.04, {3, 0});
  EXPECT_EQ(session.moment.setup().presets.size(), 16U);
  resize_party(work, 1);
  EXPECT_TRUE(go_ahead()) << "the dog's changes would go";
  pass(0.2);
  EXPECT_EQ(session.moment.setup().presets.size(), 1U);
  EXPECT_FALSE(first_difference(session.moment.take(), simulate_again(session.moment.take())));
}

TEST_F(Workbench, TheWholePartyPlaysAScenarioAndItsGuestsLeaveAfterwards) {
  session.drive();
  work.party.add();
  session.selection.edits_all = false;
  work.party.set_values({{"timing.reaction_delay", 0.9}});
  work.opener.open(shipped_scenarios() / "dash.json");
  EXPECT_EQ(session.moment.setup().presets.size(), 2U);
  work.opener.open(shipped_scenarios() / "doorway.json");
  EXPECT_EQ(session.moment.setup().presets.size(), 4U);
  session.drive();
  EXPECT_EQ(session.moment.setup().presets.size(), 2U);
  EXPECT_EQ(tau(0), 0.42);
  EXPECT_EQ(tau(1), 0.9);
}

}  // namespace
}  // namespace kite::test
