// The level editor's gestures, without a window.
#include "sandbox/editor/level_editor.hpp"

#include <gmock/gmock.h>

#include "lab/navigation/navigator.hpp"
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

TEST_F(Editing, ACornerOrTheMiddleOfASideIsDraggedToReshape) {
  drag({2, 2}, {6, 4});
  editor.choose(Tool::kSelect);
  click({{3, 3}});
  drag({6, 4}, {7, 5});
  drag({4, 2}, {4, 1});
  EXPECT_EQ(level.walls[0], (Polygon{{2, 2}, {4, 1}, {6, 2}, {7, 5}, {2, 4}}));
  EXPECT_THAT(error_of([&] { drag({4, 1}, {4, 7}); }), HasSubstr("cross itself"));
  drag({4, 1}, {6, 2});
  EXPECT_EQ(level.walls[0], (Polygon{{2, 2}, {6, 2}, {7, 5}, {2, 4}}));
}

TEST_F(Editing, ADuplicateLiesBesideItsOriginalAndIsSelected) {
  drag({2, 2}, {6, 4});
  editor.choose(Tool::kSelect);
  click({{3, 3}});
  keep(editor.duplicate_selection());
  keep(editor.duplicate_selection());
  EXPECT_EQ(level.walls,
            (std::vector{rectangle({2, 2}, {6, 4}), rectangle({3, 1}, {7, 3}), rectangle({4, 0}, {8, 2})}));
}

TEST_F(Editing, ADoorwayGoesThroughEveryLayerOfAWallAtAnyAngle) {
  drag({2, -5}, {3, 5});
  drag({3, -5}, {3.5, 5});
  click({{8, 0}, {14, 6}, {13.5, 6.5}, {7.5, 0.5}, {8, 0}});
  editor.choose(Tool::kDoorway);
  click({{2.1, 0}, {10.8, 3.2}});
  drag({2.5, 2}, {2.5, 4});
  const Navigator navigator(level);
  const auto gets_through = [&](Vec from, Vec to, double width) {
    return navigator.sweep(from, to, width / 2, Blockers::kAll).share >= 1;
  };
  EXPECT_TRUE(gets_through({0, 0}, {5, 0}, 1.19));
  EXPECT_FALSE(gets_through({0, 0}, {5, 0}, 1.21));
  EXPECT_TRUE(gets_through({0, 3}, {5, 3}, 1.99));
  EXPECT_TRUE(gets_through({9.8, 4.2}, {11.8, 2.2}, 1.19));
  EXPECT_EQ(level.walls.size(), 8U);
  EXPECT_THAT(error_of([&] { click({{-5, 0}}); }), HasSubstr("Click on a wall"));
}

TEST_F(Editing, PlacesWalkersLinksAndPlatforms) {
  editor.choose(Tool::kWalker);
  drag({1, 1}, {5, 1});
  click({{1, 3}, {5, 3}, {5, 6}, {5, 6}});
  editor.choose(Tool::kLink);
  click({{7, 0}, {9, 0}});
  editor.choose(Tool::kPlatform);
  drag({10, -2}, {16, 2});
  click({{30, 0}});
  keep(editor.close_polygon());
  EXPECT_EQ(level.walkers, (std::vector<Walker>{{{{{1, 1}}, {{5, 1}}}}, {{{{1, 3}}, {{5, 3}}, {{5, 6}}}}}));
  EXPECT_EQ(level.links, (std::vector<Link>{{{{7, 0}}, {{9, 0}}}}));
  EXPECT_EQ(level.platforms, (std::vector<Platform>{{rectangle({10, -2}, {16, 2}), {{{13, 0}}, {{30, 0}}}}}));

  editor.choose(Tool::kSelect);
  click({{3.5, 1}});
  drag({5, 1}, {6, -1});
  EXPECT_EQ(level.walkers[0].path.back().position, Vec(6, -1));
  keep(editor.erase());
  EXPECT_EQ(level.walkers.size(), 1U);
}

TEST_F(Editing, OnAMeshThingsGoOnTheStoreyThatIsShown) {
  editor.work_on(std::make_shared<Level>(open_level("inn", {}, ignore_warning).level));
  EXPECT_EQ(editor.tool(), Tool::kSelect) << "a mesh takes no walls";
  editor.choose(Tool::kLink);
  click({{9, 5}});
  editor.height = 3;
  click({{9, 5}});
  EXPECT_EQ(level.links.back(), (Link{{{9, 5}, 0}, {{9, 5}, 3}}));
  click({{8, -2}, {8, -5}});
  EXPECT_EQ(level.links.back(), (Link{{{8, -2}, 3}, {{8, -5}, 0}}));
}

}  // namespace
}  // namespace kite::test
