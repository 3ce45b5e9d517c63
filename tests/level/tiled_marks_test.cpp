// Which things in a Tiled map are walls, hazards and the spawn.
#include "level/tiled_maps.hpp"

namespace kite::test {
namespace {

using namespace lab;
using testing::HasSubstr;

std::string property(const std::string& name, const std::string& value, const std::string& more = "") {
  return R"(<properties><property name=")" + name + R"(" value=")" + value + "\" " + more + "/></properties>";
}

// In the top left cell.
std::string thing(const std::string& attributes, const std::string& content = "") {
  const bool is_tile = attributes.find("gid") != std::string::npos;
  return R"(<object x="0" width="10" height="10" y=")" + std::string(is_tile ? "10" : "0") + "\" " + attributes + ">" +
         content + "</object>";
}

std::string one_tile(const std::string& attributes, const std::string& content = "", const std::string& sets = "") {
  return R"(<tileset firstgid="1" tilewidth="10" tileheight="10">)" + sets + "<tile id=\"0\" " + attributes + ">" +
         content + "</tile></tileset>";
}

std::string half_shape(const std::string& attributes = "", const std::string& content = "") {
  return R"(<objectgroup><object width="5" height="10" )" + attributes + ">" + content + "</object></objectgroup>";
}

class TiledMarks : public MapTest {
 protected:
  // What the top left cell becomes. The ticks that the import reports must choose the same again.
  std::string outcome(const std::string& content, const std::string& rule = "") {
    const std::string map =
        tmx(content + objects(R"(<object type="wall" x="30" y="10" width="10" height="10"/>)", "Far"));
    const OpenedLevel opened = open("a.tmx", map, walls(rule));
    std::string ticks = "none";
    for (const WallSource& source : opened.sources) ticks += source.taken ? ',' + source.rule : "";
    if (rule.empty()) {
      EXPECT_EQ(open("a.tmx", map, walls(ticks)).level, opened.level) << ticks;
    }
    const auto& [wall, hazard] = std::tie(opened.level.walls, opened.level.hazards);
    if (covers(wall, {0.25, 1.5})) return covers(wall, {0.75, 1.5}) ? "wall" : "half";
    return covers(hazard, {0.25, 1.5}) ? "hazard" : "open";
  }

  bool is_spawn(const std::string& attributes, const std::string& layer_name = "Things", const std::string& more = "") {
    const std::string object = R"(<object x="13" y="13" )" + attributes + ">" + more + "</object>";
    return open("a.tmx", tmx(objects(object, layer_name)), walls("none")).level.spawn == Vec(1.3, 0.7);
  }

  const std::string ticked = property("collides", "true");
  const std::string unticked = property("collides", "false");
  const std::string painted = layer("Land", "1,0,0,0,0,0,0,0");
  const std::string painted_as_wall = layer("Walls", "1,0,0,0,0,0,0,0");
};

TEST_F(TiledMarks, AnObjectOverrulesItsLayerAndALayerItsGroup) {
  EXPECT_EQ(outcome(objects(thing("", unticked))), "open");
  EXPECT_EQ(outcome(objects(thing("type='door'", ticked))), "wall");
  EXPECT_EQ(outcome(objects(thing("type='lava'", unticked))), "hazard");
  EXPECT_EQ(outcome(objects(thing("", property("isTrigger", "true")))), "open");
  EXPECT_EQ(outcome(objects(thing("", property("walkable", "false")), "Things")), "wall");
  EXPECT_EQ(outcome(objects(thing("", property("hazard", "true")), "Things")), "hazard");
  EXPECT_EQ(outcome(objects(thing("", property("type", "door")))), "open");
  EXPECT_EQ(outcome(objects(thing("", property("opens", "Door", "propertytype='Kind'")))), "wall");
  EXPECT_EQ(outcome(objects(thing("", property("collision_type", "none")))), "open");
  EXPECT_EQ(outcome(objects(thing("class='wall'"), "Decor")), "wall");
  EXPECT_EQ(outcome(objects(unticked + thing(""))), "open");
  EXPECT_EQ(outcome("<group name='g'>" + ticked + painted + "</group>"), "wall");
  EXPECT_EQ(outcome("<group name='g' class='Lava'>" + painted + "</group>"), "hazard");
  EXPECT_EQ(outcome("<group name='Walls'>" + objects(thing(""), "Doors") + "</group>"), "open");
}

TEST_F(TiledMarks, WordsThatSayNothingOfWalkingChangeNothing) {
  for (const char* attributes : {"name='top'", "name='water'", "type='water'", "name=\"Player's house\"",
                                 "name='Wall by the door'", "type='DoorFrame'", "type='WallTop'"})
    EXPECT_EQ(outcome(objects(thing(attributes))), "wall") << attributes;
  for (const char* name : {"blocksLight", "wall_jump"})
    EXPECT_EQ(outcome(objects(thing("", property(name, "false")))), "wall") << name;
  EXPECT_EQ(outcome(objects(thing("name='Wall torch'", property("block_id", "1")), "Things")), "open");
  EXPECT_EQ(outcome(objects(thing("name='Door to the cellar'"))), "open");
}

TEST_F(TiledMarks, ATileSpeaksForItsCellsAndATilesetForItsTiles) {
  EXPECT_EQ(outcome(one_tile("type='wall'") + painted), "wall");
  EXPECT_EQ(outcome(one_tile("type='wall'", half_shape()) + painted), "half");
  EXPECT_EQ(outcome(one_tile("type='lava'") + painted_as_wall), "hazard");
  EXPECT_EQ(outcome(one_tile("type='door'") + painted_as_wall), "open");
  EXPECT_EQ(outcome(one_tile("", half_shape()) + painted_as_wall), "wall");
  EXPECT_EQ(outcome(one_tile("type='grass'", half_shape()) + painted), "half");
  EXPECT_EQ(outcome(one_tile("", unticked + half_shape()) + painted), "open");
  EXPECT_EQ(outcome(one_tile("", "", ticked) + painted), "wall");
  EXPECT_EQ(outcome(one_tile("", unticked, ticked) + painted), "open");
}

TEST_F(TiledMarks, ACollisionShapeSpeaksForItself) {
  EXPECT_EQ(outcome(one_tile("", half_shape("type='trigger'")) + painted), "open");
  EXPECT_EQ(outcome(one_tile("type='wall'", half_shape("type='spikes'")) + painted), "hazard");
  EXPECT_EQ(outcome(one_tile("", half_shape("", unticked)) + objects(thing("gid='1'"))), "open");
  EXPECT_EQ(outcome(one_tile("", half_shape("type='wall'")) + objects(thing("gid='1'", unticked))), "open");
  scratch.write("pit.tx", "<template><object type='pit'/></template>");
  EXPECT_EQ(outcome(one_tile("", half_shape("template='pit.tx'")) + painted), "hazard");
}

TEST_F(TiledMarks, AnObjectInheritsFromItsTemplateAndThenItsTile) {
  const auto made = [&](const std::string& tile, const std::string& in_template, const std::string& own) {
    scratch.write("t.tx", "<template>" + one_tile("", tile) + thing("gid='1'", in_template) + "</template>");
    return outcome(objects("<object template='t.tx'>" + own + "</object>", "Things"));
  };
  EXPECT_EQ(made(ticked, "", ""), "wall");
  EXPECT_EQ(made(ticked, unticked, ""), "open");
  EXPECT_EQ(made("", unticked, ticked), "wall");
  EXPECT_EQ(made("", ticked, property("colour", "red")), "wall") << "properties are inherited one by one";
  EXPECT_EQ(outcome(one_tile("type='wall'") + objects(thing("gid='1' type='chest'"), "Things")), "open");
}

TEST_F(TiledMarks, AClassBringsTheDefaultsThatItsProjectGivesIt) {
  scratch.write("game.tiled-project", read_file(source_folder() / "tests/fuzz/seeds/types.json", kMegabyte));
  EXPECT_EQ(outcome(objects(thing("type='Crate'"), "Things")), "wall");
  EXPECT_EQ(outcome(one_tile("class='Crate'") + painted), "wall");
  const std::string hollow = "<properties><property name='body' type='class' propertytype='Body'>" +
                             property("solid", "false") + "</property></properties>";
  EXPECT_EQ(outcome(objects(thing("type='Crate'", hollow), "Things")), "open");
  EXPECT_EQ(outcome(objects(thing("", property("kind", "2", "type='int' propertytype='Kind'")), "Things")), "hazard");
  scratch.write("objecttypes.xml",
                "<objecttypes><objecttype name='Sofa'><property name='solid' type='bool' default='true'/>"
                "</objecttype></objecttypes>");
  std::filesystem::create_directory(scratch / "maps");
  EXPECT_EQ(open("maps/a.tmx", tmx(objects(thing("type='Sofa'"), "Things"))).level.walls.size(), 1U);
  scratch.write("game.tiled-project", "{");
  EXPECT_EQ(outcome(objects(thing("type='Crate'"), "Things")), "open");
  EXPECT_THAT(warnings, HasSubstr("the defaults of its classes are unknown"));
}

TEST_F(TiledMarks, JsonSaysTheSameInEveryAge) {
  const std::string land =
      R"({"type": "tilelayer", "name": "Land", "width": 4, "height": 2, "data": [1,2,0,0,0,0,0,0]})";
  for (const std::string tiles :
       {R"("tiles": [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": true}]}])",
        R"("tiles": [{"id": 0, "class": "Wall"}])", R"("tileproperties": {"0": {"solid": true}})"}) {
    const std::string set = R"({"firstgid": 1, "tilewidth": 10, "tileheight": 10, )" + tiles + "}";
    EXPECT_EQ(extents_of(open("a.tmj", tmj(land, set)).level.walls), (Extents{{0, 1, 1, 2}})) << tiles;
  }
}

TEST_F(TiledMarks, ARuleSelectsByAnyClassOrProperty) {
  const std::string stone = property("material", "Stone");
  for (const char* rule : {"material=stone", "material=st*", "Land=material:stone", "Boulder", "*=boulder"})
    EXPECT_EQ(outcome(one_tile("type='Boulder'", stone) + painted, rule), "wall") << rule;
  EXPECT_EQ(outcome(objects(thing("", property("可走", "false")), "Things"), "可走=false"), "wall");
  EXPECT_EQ(outcome(objects(property("heavy", "true") + thing(""), "Things"), "heavy"), "wall");
  EXPECT_EQ(outcome(objects(property("heavy", "true") + thing("", stone), "Things"), "Far"), "open");
  EXPECT_EQ(outcome(objects(thing("type='door'"), "Doors"), "Doors"), "wall") << "it holds nothing else";
  EXPECT_THAT(error_of([&] { outcome(one_tile("", stone) + painted, "material=wood"); }), HasSubstr("matches nothing"));
}

TEST_F(TiledMarks, MuchThatLooksSolidIsNotLeftOutInSilence) {
  const std::string trees = layer("Trees", "0,1,1,1,0,0,0,0");
  EXPECT_EQ(area_of(open("a.tmx", tmx(painted_as_wall + trees)).left_out), 3);
  EXPECT_THAT(warnings, testing::AllOf(HasSubstr("3 square metres that look solid"), HasSubstr("in Trees")));
  warnings.clear();
  open("a.tmx", tmx(one_tile("", half_shape()) + objects(thing("")) + layer("Land", "0,1,1,1,0,1,1,0")));
  EXPECT_THAT(warnings, HasSubstr("in Land"));
  warnings.clear();
  open("a.tmx", tmx(layer("Walls", "1,1,1,1,0,0,0,0") + trees));
  open("a.tmx", tmx(painted_as_wall + trees), walls("Walls,Trees"));
  EXPECT_EQ(warnings, "");
}

TEST_F(TiledMarks, OnlyThePlayersStartIsTheSpawn) {
  for (const char* attributes :
       {"name='Player'", "name='spawn_2'", "type='info_player_start'", "name='Start point'", "type='PlayerSpawner'",
        "type='Spawn' name='From the town gate'", "name='Hero'", "type='event' name='Player Spawn'"})
    EXPECT_TRUE(is_spawn(attributes)) << attributes;
  for (const char* attributes : {"name=\"Go to Player's house\"", "name='Player house'", "type='MonsterSpawner'",
                                 "name='kobold_spawn'", "name='Start cutscene'", "name='start' type='trigger'",
                                 "name='spawn' type='monster'", "type='spawn' name='Maggot'"})
    EXPECT_FALSE(is_spawn(attributes)) << attributes;
  EXPECT_TRUE(is_spawn("", "Spawns"));
  EXPECT_FALSE(is_spawn("", "Enemy spawns"));
  EXPECT_FALSE(is_spawn("name='spawn'", "Monsters"));
  EXPECT_FALSE(is_spawn("type='spawn'", "Things", property("monster", "kobold")));
  const std::string both = objects("<object name='spawn' x='5' y='5'/><object name='player' x='25' y='5'/>", "Things");
  EXPECT_EQ(open("a.tmx", tmx(both), walls("none")).level.spawn, Vec(2.5, 1.5));
}

}  // namespace
}  // namespace kite::test
