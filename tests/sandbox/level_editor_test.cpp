// The level editor's gestures, without a window.
#include "sandbox/editor/level_editor.hpp"

#include <gmock/gmock.h>

#include "sandbox/editor/polygons.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using namespace lab;
using namespace sandbox;
using testing::HasSubstr;

class Editing : public testing::Test {
 protected:
  void keep(const SharedLevel& edited) {
    if (edited == nullptr) return;
    level = *edited;
    ++edits;
  }
  void drag(Vec from, Vec to) {
    editor.point_at(from);
    editor.press();
    editor.point_at((from + to) / 2.0);
    editor.point_at(to);
    keep(editor.release());
  }
  void click(const std::vector<Vec>& points) {
    for (const Vec point : points) drag(point, point);
  }

  LevelEditor editor;
  Level level;
  int edits = 0;
};

TEST_F(Editing, ADragMakesOneRectangleSnappedOrNotAndNeverAFlatOne) {
  drag({4.1, 3.9}, {1.9, 1.1});
  drag({0, 6}, {5, 6.1});
  editor.snaps = false;
  drag({4.1, 3.9}, {1.9, 1.1});
  EXPECT_EQ(level.walls,
            (std::vector{rectangle({2, 1}, {4, 4}), rectangle({0, 5.9}, {5, 6.1}), rectangle({1.9, 1.1}, {4.1, 3.9})}));
  EXPECT_EQ(edits, 3);
}

TEST_F(Editing, ClicksMakeAPolygonThatClosesOnItsFirstOrLastCorner) {
  const Polygon notched{{2, 0}, {6, 0}, {6, 4}, {4, 1}, {2, 4}};
  editor.choose(Tool::kHazard);
  click(notched);
  click({{9, 9}});
  keep(editor.erase());
  EXPECT_EQ(edits, 0);
  click({{2.1, 0}});
  click(notched);
  click({notched.back()});
  EXPECT_EQ(level.hazards, (std::vector{notched, notched}));

  editor.choose(Tool::kSelect);
  click({{4, 3}});
  EXPECT_EQ(editor.selection().kind, Piece::Kind::kNone) << "the notch is outside";
  click({{4, 0.5}});
  EXPECT_EQ(editor.selection().index, 1U);
}

TEST_F(Editing, OutlinesThatAreNotSolidAreRefused) {
  click({{0, 0}, {1, 0}, {2, 0}});
  EXPECT_THAT(error_of([&] { editor.close_polygon(); }), HasSubstr("not in line"));
  click({{0, 2}, {3, 2}});
  EXPECT_THAT(error_of([&] { editor.close_polygon(); }), HasSubstr("crosses itself"));
  keep(editor.erase());
  keep(editor.close_polygon());
  EXPECT_EQ(level.walls.size(), 1U);
}

TEST_F(Editing, PiecesMoveByWholeStepsAndAllButTheSpawnCanBeDeleted) {
  drag({2, 2}, {4, 4});
  editor.choose(Tool::kBystander);
  click({{3.1, 3.1}});
  editor.choose(Tool::kSpawn);
  drag({-2, 0}, {-2.1, 3});
  EXPECT_EQ(level.spawn, Vec(-2, 0));
  EXPECT_EQ(level.spawn_facing, 90);

  editor.choose(Tool::kSelect);
  drag({3, 3}, {8.1, 3});
  EXPECT_EQ(level.bystanders.at(0).position, Vec(8, 3));
  keep(editor.erase());
  drag({3.2, 3.2}, {3.2, 4.3});
  EXPECT_EQ(level.walls.at(0), rectangle({2, 3}, {4, 5}));
  keep(editor.erase());
  EXPECT_TRUE(level.is_open_ground());
  const int before = edits;
  click({{-2, 0}});
  keep(editor.erase());
  drag({20, 20}, {25, 25});
  EXPECT_EQ(edits, before);
}

TEST_F(Editing, AnotherLevelDropsTheSelection) {
  drag({2, 2}, {4, 4});
  editor.choose(Tool::kSelect);
  click({{3, 3}});
  editor.work_on(std::make_shared<Level>());
  EXPECT_EQ(editor.erase(), nullptr);
}

}  // namespace
}  // namespace kite::test
