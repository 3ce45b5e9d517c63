// Orders on moving ground: a place ashore stays put, and a mark on the deck rides with it.
#include "lab/level/moving_parts.hpp"
#include "lab/run/replay.hpp"
#include "orders/ordered.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

// The shipped ferry casts off at 10 s, is at the far bank from 32 s to 42 s, and is back at 64 s. Here no way leads
// round the river.
class Ferry : public testing::Test {
 protected:
  Ferry() {
    level.walls = level.hazards = {};
    for (const Polygon& bank : {box(-20, -20, 9.7, 20), box(60.3, -20, 90, 20)}) {
      for (const Vec corner : bank) level.mesh.vertices.push_back({corner, 0});
    }
    level.mesh.faces = {{0, 1, 2, 3}, {4, 5, 6, 7}};
  }

  // Places are given in the world.
  Take play(Vec start, double seconds, double at, GiveOrder order) const {
    if (order.to) order.to->position -= start;
    return Play().in(level).from(start).stand(seconds).order(at, order).take();
  }
  // Where a point of the deck is, given where it starts.
  Vec on_deck(Vec point, double time) const { return deck_at(level.platforms[0], time).moved({point}).position; }

  Level level = *level_from_file("ferry");
  const Vec aboard{15, 0};
  const Vec far_bank{63, 6};
  const Vec mark{17, -2};
};

double furthest_goal_from(const Result& run, const std::function<Vec(double)>& place, double from) {
  return highest(
             run, [&](const Moment& at) { return glm::distance(to_place(at.follower.why.goal).position, place(at.t)); },
             from)
      .value;
}

TEST_F(Ferry, APlaceAshoreStaysPut) {
  for (const double at : {9.5, 13.0, 21.0, 30.0}) {
    for (const Vec place : {far_bank, Vec(4, -3)}) {
      SCOPED_TRACE(testing::Message() << "sent at " << at << " s to x = " << place.x);
      const Take take = play(aboard, 76, at, to_wait_at(place, 70));
      const Result run = result_of(take);
      EXPECT_LT(furthest_goal_from(run, [&](double) { return place; }, std::max(at, 10.0) + 0.2), 0.01);
      EXPECT_LT(glm::distance(run.last().position(), place), 0.15);
      EXPECT_LT(degrees_apart(run.last().follower.body.facing, 70), 1);
      EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 1);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    }
  }
}

TEST_F(Ferry, AMarkOnTheDeckRidesWithIt) {
  for (const double at : {2.0, 9.5, 13.0, 21.0}) {
    for (const int kind : {KITE_ORDER_WAIT, KITE_ORDER_LEAD}) {
      SCOPED_TRACE(testing::Message() << order_name(kind) << " at " << at << " s");
      const Result run = result_of(play(aboard, 50, at, {0, kind, Destination{on_deck(mark, at)}}));
      EXPECT_LT(glm::distance(run.last().position(), on_deck(mark, 50)), 0.15);
      EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 0);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    }
  }
}

TEST_F(Ferry, OneLeftOnTheQuayTakesItsMarkWhenTheDeckIsBack) {
  Play left = Play().in(level).from({5, 0}).move(kWalk, 6).stand(70).order(0, to_wait());
  const Result run = left.order(20, to_wait_at(on_deck(mark, 20) - Vec(5, 0))).run();
  EXPECT_LT(furthest_goal_from(run, [&](double time) { return on_deck(mark, time); }, 20.2), 0.05);
  EXPECT_LT(glm::distance(run.last().position(), on_deck(mark, 76)), 0.15);
  EXPECT_EQ(run.count(KITE_EVENT_ARRIVED, 64), 1);
}

TEST_F(Ferry, OneSentAboardRidesOffWithoutThePlayer) {
  const Result run = result_of(play({6, 0}, 30, 0, to_wait_at({13, 1})));
  EXPECT_LT(glm::distance(run.last().position(), on_deck({13, 1}, 30)), 0.15);
  EXPECT_EQ(run.count(KITE_EVENT_NO_ROUTE), 0);
}

TEST_F(Ferry, ALeaderKeepsItsGoalAshoreThroughAVoyage) {
  const Vec goal{-4, 0};
  Play voyage = Play().in(level).from(aboard).stand(64).follow(Keenness::kKeen, kWalk, 30);
  const Result run = voyage.order(8, to_lead(goal - aboard)).run();
  EXPECT_LT(furthest_goal_from(run, [&](double) { return goal; }, 10.2), 0.01);
  EXPECT_LT(glm::distance(run.last().position(), goal), 0.15);
  EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
}

TEST_F(Ferry, ASaveInMidRiverKeepsThePlace) {
  const Take take = play(aboard, 40, 13, to_wait_at(far_bank));
  const auto saved =
      std::ranges::find_if(take.keyframes, [&](const Keyframe& one) { return take.time_of(one.tick) > 14; });
  ASSERT_LT(take.time_of(saved->tick), 31);
  Runner runner(take, saved->tick);
  for (std::size_t tick = saved->tick + 1; tick < take.size(); ++tick) runner.step(take.frame(tick).player);
  EXPECT_FALSE(first_difference(take, runner.take()));
}

}  // namespace
}  // namespace kite::test
