// Getting past the player, or someone else, who stands in the way.
#include "orders/ordered.hpp"
#include "support/journeys.hpp"

namespace kite::test {
namespace {

Preset character(const std::string& name) { return open_preset(name, ignore_warning, shipped_presets()).preset; }

Level door_in_a_wall(double width, double depth) {
  return walled({box(0, width / 2, depth, 40), box(0, -40, depth, -width / 2)});
}

// The player walks up to `place` and stands there. The order comes once the party has settled.
Result sent_past(Vec place, const Level& level, const Preset& preset, int kind, Vec goal) {
  const Vec start = place - Vec(9, 0);
  const GiveOrder order{0, kind, Destination{goal - start}};
  return Play().in(level).preset(preset).from(start).move(kWalk, 6).stand(30).order(14, order).run();
}

TEST(O2, GoesRoundAPlayerWhoLeavesNoRoomOnTheSideOfTheWall) {
  for (const char* name : {"default", "combat", "reluctant-escort", "sneak", "child"}) {
    const Preset preset = character(name);
    const double space = preset.get("distance.personal_space");
    for (const double side : {1.0, -1.0}) {
      for (const double depth : {0.2, 3.0}) {
        SCOPED_TRACE(testing::Message() << name << " on side " << side << " of a door " << depth << " m deep");
        const Result run = sent_past({-space, side}, door_in_a_wall(2, depth), preset, KITE_ORDER_WAIT, {7, 3 * side});
        EXPECT_EQ(run.count(KITE_EVENT_ARRIVED, 14, 27), 1);
        EXPECT_GT(run.range(&Moment::gap, 14).low, space);
        EXPECT_LE(run.reversals(15), 1);
      }
    }
  }
}

TEST(O2, OneWhoIsSentBackRoundACornerDoesNotJamItsFriendsThere) {
  for (const double thickness : {0.3, 0.6}) {
    for (const int sent : {0, 1}) {
      for (const double when : {11.5, 12.0, 12.5, 13.0}) {
        SCOPED_TRACE(testing::Message() << "follower " << sent << " at " << when << " s, " << thickness << " m thick");
        Play play = Play().in(walled({box(-40, 0, 0, thickness)})).from({-14.4, -0.6}).move(kWalk, 10);
        play.move(kWalk, (thickness + 1.2) / kWalk).toward(90).move(kWalk, 18).toward(180);
        const Take take = play.order(when, to_wait_at({2, -2}, {}, sent)).take(4);
        EXPECT_EQ(result_of(take, sent).count(KITE_EVENT_ARRIVED), 1);
        for (const int other : {1 - sent, 2, 3}) EXPECT_LT(result_of(take, other).range(&Moment::gap).high, 9);
      }
    }
  }
}

TEST(O2, DoesNotFleeFromAPlayerWhoRunsOnToTheBendAheadOfIt) {
  const Level bend = walled({box(4, 0.5, 11.5, 20), box(4, -9, 20, -0.5), box(12.5, -0.5, 20, 20)});
  for (const char* name : {"default", "close-friend", "bodyguard"}) {
    for (const auto& [left, speed] : {std::pair{4.5, 5.5}, {3.0, 5.5}, {2.0, 3.5}}) {
      SCOPED_TRACE(testing::Message() << name << ", " << left << " m from the bend at " << speed << " m/s");
      Play play = Play().in(bend).preset(character(name)).move(1, 12 - left).stand(20 - (12 - left));
      play.move(speed, left / speed).move(speed, 2).toward(90).order(15, to_wait_at({12, 6}));
      const Result run = play.run();
      const double held_at = run.at(20).position().x;
      EXPECT_EQ(run.first([&](const Moment& now) { return now.position().x < held_at - 0.1; }, 20), INFINITY);
    }
  }
}

TEST(O2, BrushesPastAPlayerWhoseSpaceFillsTheDoor) {
  for (const char* name : {"combat", "reluctant-escort"}) {
    for (const Vec place : {Vec(-1, 0.1), Vec(-1.1, -0.15), Vec(-0.85, 0)}) {
      SCOPED_TRACE(testing::Message() << name << ", " << -place.x << " m from the door");
      const Result run = sent_past(place, door_in_a_wall(1, 0.2), character(name), KITE_ORDER_WAIT, {6, 2});
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED, 14, 27), 1);
      EXPECT_GT(run.range(&Moment::gap, 14).low, 0.57);
      EXPECT_EQ(run.reversals(15), 0);
    }
  }
}

// Someone stands beside a door 2 m wide, too near the wall to pass on that side.
Level guarded_door(Vec guard) {
  Level level = door_in_a_wall(2, 3);
  level.walkers = {{{{guard, 0}}}};
  return level;
}

TEST(W7, FollowsRoundAPersonWhoStandsBesideTheDoor) {
  for (const char* name : {"default", "town", "close-friend", "dog"}) {
    for (const Vec guard : {Vec(-0.4, 0.4), Vec(-0.5, 0.7), Vec(-0.7, 0.9)}) {
      SCOPED_TRACE(testing::Message() << name << ", with a guard at y = " << guard.y);
      Play play =
          Play(-30).in(guarded_door(guard)).preset(character(name)).from(Vec(-0.5, -0.4) - direction(-30) * 9.0);
      const Take take = play.move(kWalk, 6).move(kWalk, 8).toward(30).stand(4).take(2);
      for (const int follower : {0, 1}) {
        const Result run = result_of(take, follower);
        EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
        EXPECT_GT(run.at(14).position().x, 3);
      }
    }
  }
}

TEST(O2, GoesOrLeadsRoundAPersonWhoStandsBesideTheDoor) {
  for (const Vec guard : {Vec(-0.4, 0.4), Vec(-0.5, 0.7), Vec(-0.7, 0.9), Vec(-0.6, 1.1)}) {
    for (const Vec start : {Vec(-4, 5), Vec(-6, 4), Vec(-2, 6)}) {
      SCOPED_TRACE(testing::Message() << "from x = " << start.x << ", with a guard at y = " << guard.y);
      const Play play = Play().in(guarded_door(guard)).from(start);
      const Vec goal = Vec(8, 0) - start;
      EXPECT_EQ(Play(play).stand(14).order(0, to_wait_at(goal)).run().count(KITE_EVENT_ARRIVED), 1);
      EXPECT_EQ(Play(play).follow(Keenness::kKeen, kWalk, 16).order(0, to_lead(goal)).run().count(KITE_EVENT_ARRIVED),
                1);
    }
  }
}

TEST(L2, DoesNotFalterAsThePlayerSetsOffAfterIt) {
  for (const char* name : {"default", "horse", "combat", "reluctant-escort"}) {
    const Preset preset = character(name);
    const Result alone = Play().preset(preset).stand(15).order(0, to_lead({100, 0})).run();
    const double nearly_there = alone.entered(KITE_STATE_AWAIT) - 2;
    const Result run = Play().preset(preset).stand(nearly_there).move(kWalk, 3).order(0, to_lead({100, 0})).run();
    EXPECT_GT(run.range(&Moment::speed, nearly_there).low, 0.9 * run.at(nearly_there).speed()) << name;
  }
}

TEST(L4, ComesRightIntoSightOfAPlayerWhoStaysRoundACorner) {
  const Level level = walled({box(0, 0, 0.3, 40)});
  for (const char* name : {"default", "combat", "reluctant-escort"}) {
    const Vec place{-0.6, 1};
    const Result run = sent_past(place, level, character(name), KITE_ORDER_LEAD, {14, 8});
    const double has_gone = run.entered(KITE_STATE_AWAIT, 14);
    const auto is_in_sight = [&](const Moment& now) { return glm::dot(now.position(), Vec(place.y, -place.x)) < 0; };
    EXPECT_LT(run.first(is_in_sight, has_gone), has_gone + 12) << name;
  }
}

// The way from the tavern's corner to its yard leads out of the front door and back along the same wall.
TEST(L8, TurnsRightRoundThroughADoorInTheWallBesideIt) {
  const auto tavern = level_from_file("tavern");
  for (const char* name : {"default", "bodyguard", "child", "sneak"}) {
    for (const Vec start : {Vec(0.6, 4.3), Vec(0.75, 4.27), Vec(0.9, 4.4)}) {
      SCOPED_TRACE(testing::Message() << name << ", " << start.x << " m from the wall");
      Play play = Play().in(*tavern).preset(character(name)).from(start).follow(Keenness::kKeen, kWalk, 26);
      const Result run = play.order(0, to_lead(Vec(16, 2.5) - start)).run();
      const double sets_off = run.first([](const Moment& now) { return now.speed() > 1; });
      const double is_through = run.first([](const Moment& now) { return now.position().x < -0.4; });
      EXPECT_GT(run.range(&Moment::speed, sets_off, is_through).low, 0.4);
      EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1);
    }
  }
}

}  // namespace
}  // namespace kite::test
