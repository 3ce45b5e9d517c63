// A game's capture on the designer's desk, without a window.
#include <gmock/gmock.h>

#include "lab/run/strays.hpp"
#include "sandbox/workbench.hpp"
#include "support/capturing_game.hpp"

namespace kite::test {
namespace {

using namespace sandbox;

class FromTheGame : public Workbench {
 protected:
  FromTheGame() {
    work.begin_project(work.first_design(), {});
    const Venue house{level_from_file(scratch.write("house.obj", kRampAndGallery))};
    const Journey journey = make_journey(house.level, 0);
    CapturingGame game(house, journey.track, 2, {30, 0.3});
    game.add(2, open_preset("dog", ignore_warning).preset);
    game.play_until(journey.track.duration());
    scratch.write("ugly.kitecap", game.capture());
  }
  void drop(const char* name) {
    ASSERT_TRUE(work.opener.open(scratch / name));
    while (work.opener.is_opening()) work.opener.collect();
  }
  void settle() {
    do session.work(nullptr, [] { return true; });
    while (session.is_busy());
  }
  const Take& game() const { return session.moment.original(); }
};

TEST_F(FromTheGame, ItIsMarkedWhereItStraysUntilItsLevelIsDropped) {
  drop("ugly.kitecap");
  ASSERT_FALSE(game().marks.empty());
  EXPECT_THAT(game().marks[0].note, testing::HasSubstr("strays from the game here"));
  drop("house.obj");
  ASSERT_TRUE(game().capture);
  EXPECT_TRUE(game().setup_at(0).level->has_mesh());
  EXPECT_TRUE(game().marks.empty());
}

TEST_F(FromTheGame, ItTakesTheOpenLevelAndAChangedValueRedrawsIt) {
  drop("house.obj");
  go_ahead();
  drop("ugly.kitecap");
  EXPECT_TRUE(game().marks.empty());
  session.selection.edits_all = true;
  work.party.set_values({{"timing.reaction_delay", 0.9}});
  settle();
  EXPECT_FALSE(first_difference(simulate_again(game(), {{}, {{"timing.reaction_delay", 0.9}}}), session.moment.take()));
  EXPECT_FALSE(strays_of(game(), session.moment.take()).empty());
  pass(3);
  pass(2, {1, 0});
  EXPECT_TRUE(session.moment.is_live());
  EXPECT_EQ(tau(), 0.9);
}

TEST_F(FromTheGame, ItsPartyBecomesThatOfAnUntouchedProject) {
  drop("ugly.kitecap");
  ASSERT_EQ(work.project->party.size(), 3);
  EXPECT_EQ(work.project.preset(2, 0).name, "Dog");
  EXPECT_FALSE(session.comparison.has_what_if());
}

TEST_F(FromTheGame, ATraceOpensInTheLevelThatIsNamed) {
  ASSERT_EQ(scratch.run("kite replay ugly.kitecap --out game.csv").status, 0);
  RunOptions options;
  options.level = to_text(scratch / "house.obj");
  launch(work, to_text(scratch / "game.csv"), options);
  EXPECT_TRUE(session.moment.setup().level->has_mesh());
  EXPECT_EQ(game().title, "game.csv");
}

}  // namespace
}  // namespace kite::test
