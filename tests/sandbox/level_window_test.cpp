// Building a level and a party, end to end.
#include <gmock/gmock.h>

#include "sandbox/editor/polygons.hpp"
#include "sandbox/real_window.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

TEST_F(RealWindow, DrawMoveDeleteUndoSaveAndWalkIntoALevel) {
  const auto drag = [&](Vec from, Vec to) {
    point_at_ground(from);
    xdotool("mousedown 1");
    point_at_ground(to);
    xdotool("mouseup 1");
  };
  const auto click_at = [&](Vec point) {
    point_at_ground(point);
    xdotool("click 1");
  };
  const auto level = [&] { return *session().moment.setup().level; };
  click("Level");
  click("Open field");
  click("Edit level");
  drag({3, -3}, {4, 3});
  click("Hazard");
  for (const Vec corner : {Vec(-6, -2), Vec(-3, -2), Vec(-4, 2)}) click_at(corner);
  xdotool("key Return");
  click("Bystander");
  click_at({6, 1});
  click("Select");
  drag({3.5, 0}, {2.5, 0});
  click_at({6, 1});
  xdotool("key Delete");
  EXPECT_EQ(level().walls, std::vector<Polygon>{sandbox::rectangle({2, -3}, {3, 3})});
  EXPECT_EQ(level().hazards.size(), 1U);
  EXPECT_EQ(level().bystanders.size(), 0U);
  xdotool("key ctrl+z");
  EXPECT_EQ(level().bystanders.size(), 1U);
  EXPECT_TRUE(app->desk().world.top.follows) << "drawing panned the view";

  xdotool("keydown d");
  pass(1.5);
  xdotool("keyup d");
  EXPECT_NEAR(player().position.x, 1.7, 0.02);
  EXPECT_TRUE(sandbox::landmarks().contains("Way"));
  click("Level");
  click("Tavern");
  click("Save the level");
  pass(0.2);  // one dialog gives way to the next
  type_and_enter("yard");
  EXPECT_EQ(open_level(to_text(scratch / "yard.json"), {}, ignore_warning).level.walls, level().walls);
  click("Save recording");
  type_and_enter("take");
  EXPECT_THAT(scratch.run("kite replay take.kite --verify").out, HasSubstr("verified"));
}

TEST_F(RealWindow, ADroppedMapAsksForItsWalls) {
  const std::string map = scratch.write("m.tmx", R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8"
      tileheight="8"><layer name="Things" width="3" height="1"><data encoding="csv">1,0,0</data></layer></map>)");
  SDL_Event drop{};
  drop.type = SDL_DROPFILE;
  drop.drop.file = SDL_strdup(map.c_str());
  app->handle(drop);
  pass(0.2);
  const auto previewed_walls = [&] {
    pass(0.1);
    while (work->map_preview.is_behind()) pass(0.05);
    return work->map_preview.of(work->opener.map_choice.value_or(MapChoice{}))->opened.level.walls.size();
  };
  EXPECT_EQ(previewed_walls(), 0U);
  click("Things");
  EXPECT_EQ(previewed_walls(), 1U);
  click("Import");
  EXPECT_FALSE(session().moment.setup().level->walls.empty());
  EXPECT_FALSE(work->opener.map_choice);
}

TEST_F(RealWindow, ADroppedNavmeshIsGivenALadderAndClimbed) {
  const std::string mesh = scratch.write("loft.obj",
                                         "v -9 0 9\nv 9 0 9\nv 9 0 -9\nv -9 0 -9\nf 1 2 3 4\n"
                                         "v 3 3 4\nv 9 3 4\nv 9 3 -4\nv 3 3 -4\nf 5 6 7 8\n");
  SDL_Event drop{};
  drop.type = SDL_DROPFILE;
  drop.drop.file = SDL_strdup(mesh.c_str());
  app->handle(drop);
  pass(0.5);
  const auto click_at = [&](Vec point) {
    point_at_ground(point);
    xdotool("click 1");
  };
  click("Edit level");
  click("Walker");
  for (const Vec point : {Vec(-5, -2), Vec(-3, 2), Vec(-3, 2)}) click_at(point);
  click("editor.Speed (m/s)", 0.15F);
  type_and_enter("0.5");
  click("Link");
  click_at({2, 0});
  click("Storey");
  click("3.0 m");
  click_at({3.5, 0});
  click("Both ways");
  const Level level = *session().moment.setup().level;
  EXPECT_EQ(level.links, (std::vector<Link>{{{{2, 0}, 0}, {{3.5, 0}, 3}, true}}));
  ASSERT_EQ(level.walkers.size(), 1U);
  EXPECT_EQ(level.walkers[0].speed, 0.5);

  click("End editing");
  xdotool("keydown d");
  pass(5);
  xdotool("keyup d");
  EXPECT_EQ(player().height, 3);
  pass(6);
  EXPECT_EQ(session().moment.frame().followers.at(0).body.height, 3);
  click("Save recording");
  type_and_enter("take");
  EXPECT_THAT(scratch.run("kite replay take.kite --verify").out, HasSubstr("verified"));
}

TEST_F(RealWindow, APartyGrowsAndOneMemberIsPickedTunedAndRemoved) {
  const auto presets = [&] { return session().moment.setup().presets; };
  xdotool("key Return");
  click("Add a follower");
  click("Add a follower");
  click("Edit all");
  click("distance.max", 0.9F);
  EXPECT_GT(presets().at(0).get("distance.max"), 10);

  click("Edit all");
  click("Follower 2");
  click("Preset");
  click("Dog");
  EXPECT_EQ(presets().at(1).name, "Dog");
  EXPECT_EQ(presets().at(2).name, "Default");
  pass(3);
  point_at_ground(session().moment.frame().followers.at(2).position());
  xdotool("click 1");
  click("distance.max", 0.2F);
  EXPECT_LT(presets().at(2).get("distance.max"), presets().at(0).get("distance.max"));
  click("Remove the follower");
  click("Discard changes");
  EXPECT_EQ(presets().size(), 2U);
  EXPECT_FALSE(presets().contains(2));
}

}  // namespace
}  // namespace kite::test
