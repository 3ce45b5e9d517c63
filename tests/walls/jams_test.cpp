// Narrow gaps, corners and corridors in which a party could jam: cases R1, R2 and R6.
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

// Runs `check` with the track and the level turned together, for each size of party.
void for_each_party(const Track& track, const Level& level, std::initializer_list<int> sizes,
                    const std::function<void(const Take&)>& check, const Preset& preset = {}) {
  for (const double heading : kHeadings) {
    for (const int size : sizes) {
      SCOPED_TRACE(testing::Message() << "heading " << heading << ", " << size << " followers");
      check(run_track(turned(track, heading), 60, preset, size, turned(level, heading)));
    }
  }
}

void expect_all_arrive_on_foot(const Take& take) {
  const Faults faults = faults_of(take, Navigator(take.setup_at(0).level));
  EXPECT_EQ(faults.overlaps, 0);
  EXPECT_EQ(faults.warps, 0);
  EXPECT_EQ(faults.stuck, 0);
}

double way_to_player(const Moment& now, Navigator& level) {
  double length = 0;
  Vec from = now.position();
  for (const Vec corner : level.route_now(from, now.player.position, 0.3).corners)
    length += glm::length(corner - std::exchange(from, corner));
  return length;
}

// Idle beyond a wall is Idle with further to walk than the twice Max that any member of a party may keep.
void check_all_go_round(const Take& take, Bound& idle_way) {
  expect_all_arrive_on_foot(take);
  Navigator level(take.setup_at(0).level);
  for (const Result& run : party_of(take)) {
    Reading longest;
    for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
      const Moment& now = run.moments[tick];
      const bool is_news = run.moments[tick - 1].state() != KITE_STATE_IDLE || tick % 60 == 0;
      const double way = now.state() == KITE_STATE_IDLE && is_news ? way_to_player(now, level) : 0;
      if (way > longest.value) longest = {way, now.t};
    }
    idle_way.check(longest, who(run));
  }
}

TEST(R1, AllGoRoundTheReportedGap) {
  Bound idle_way = upper_bound_on("metres_to_walk_when_idle", 10);
  for_each_party(fault_track("diagonal-gap-jam"), fault_level("diagonal-gap-jam"), {2, 1, 4, 8},
                 [&](const Take& take) { check_all_go_round(take, idle_way); });
}

TEST(R1, AllGoRoundASlitInAWall) {
  Bound idle_way = upper_bound_on("metres_to_walk_when_idle", 10);
  const Level level = level_of({box(6, 0.2, 6.3, 7), box(6, -9, 6.3, -0.2)});
  for (const auto& [speed, beyond] : {std::pair{kWalk, 1.5}, {kRun, 6.0}}) {
    SCOPED_TRACE(testing::Message() << speed << " m/s, to " << beyond << " m beyond");
    for_each_party(Play().stand(1).move(speed, (6.3 + beyond) / speed).stand(30).path(), level, {2, 5},
                   [&](const Take& take) { check_all_go_round(take, idle_way); });
  }
}

TEST(R1, NobodyTurnsBackToRestAtTheSlit) {
  for (const char* name : {"reluctant-escort", "town", "combat"}) {
    for (const double beyond : {2.0, 3.0}) {
      SCOPED_TRACE(testing::Message() << name << ", to " << beyond << " m beyond");
      const Level level = level_of({box(6, 0.28, 6.3, 4.5), box(6, -7, 6.3, -0.28)});
      const Track track = Play().stand(1).move(3.4, (6.3 + beyond) / 3.4).stand(20).path();
      const Result run = result_of(run_track(track, 60, character(name), 1, level));
      EXPECT_GT(run.last().position().x, 6.3);
      EXPECT_LT(run.last().gap(), run.preset.get("distance.min") + 1);
    }
  }
}

TEST(R1, NobodyIsWedgedInAGapOfAboutItsOwnWidth) {
  Bound idle_way = upper_bound_on("metres_to_walk_when_idle", 10);
  for (const double width : {0.57, 0.59, 0.6, 0.61, 0.63}) {
    const Level level = level_of({box(6, 0.5 * width, 6.3, 7), box(6, -9, 6.3, -0.5 * width)});
    for (const double beyond : {3.0, 6.0}) {
      SCOPED_TRACE(testing::Message() << width << " m wide, to " << beyond << " m beyond");
      for_each_party(Play().stand(1).move(kWalk, (6.3 + beyond) / kWalk).stand(30).path(), level, {1, 3},
                     [&](const Take& take) { check_all_go_round(take, idle_way); });
    }
  }
}

TEST(R1, OneThatCannotArriveSaysSo) {
  Bound silent = upper_bound_on("followers_that_do_not_say", 0);
  const Level cell = level_of(
      {box(6, 0.2, 6.3, 4), box(6, -4, 6.3, -0.2), box(14, -4, 14.3, 4), box(6, 4, 14.3, 4.3), box(6, -4.3, 14.3, -4)});
  const auto check = [&](const Take& take) {
    double count = 0;
    std::string said;
    for (const Result& run : party_of(take)) {
      const kite_reason& reason = run.last().follower.why.reason;
      const bool says_so = reason.code == KITE_REASON_NO_ROUTE || reason.code == KITE_REASON_STUCK;
      count += run.last().state() == KITE_STATE_RECOVER && says_so ? 0 : 1;
      said += "\n" + who(run) + ", " + kite_state_name(run.last().state()) + ": " + reason_text(reason);
    }
    SCOPED_TRACE(said);
    silent.check({count, take.time_of(take.last_tick())});
  };
  for_each_party(Play().stand(1).move(kWalk, 6).stand(15).path(), cell, {1, 2, 4}, check,
                 preset_with({{"recover.warp", 0}}));
}

struct RoomBounds {
  Bound friends = lower_bound_on("closest_pair", 0.55);
  Bound player = lower_bound_on("closest_to_player", 0.55);

  void check(const Take& take, double from = 0) {
    expect_all_arrive_on_foot(take);
    const Party party = party_of(take);
    friends.check(closest_friends(party, from));
    for (const Result& run : party) player.check(lowest(run, &Moment::gap, from), who(run));
  }
  void check_from_3_s_after_the_stop(const Take& take) { check(take, player_moving(result_of(take)).high + 3); }
};

TEST(R2, SlipOutOfTheReportedDeadEnd) {
  RoomBounds bounds;
  for_each_party(fault_track("dead-end-merge"), fault_level("dead-end-merge"), {4, 1, 2},
                 [&](const Take& take) { bounds.check_from_3_s_after_the_stop(take); });
}

TEST(R2, SlipOutOfOtherDeadEnds) {
  RoomBounds bounds;
  for (const auto& [half, speed] : {std::pair{0.5, 0.8}, {0.8, 2.5}}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << speed << " m/s");
    const Level level = level_of({box(0, half, 8, 2), box(0, -2, 8, -half), box(-1, -2, 0, 2)});
    const Play play = Play().from({5, 0}).stand(1).move(speed, 4.3 / speed).toward(180).stand(15);
    for_each_party(play.path(), level, {1, 4}, [&](const Take& take) { bounds.check_from_3_s_after_the_stop(take); });
  }
}

TEST(R2, NobodyStaysInsideAFriendAfterACrush) {
  Bound friends = lower_bound_on("closest_pair", 0.55);
  for (const auto& [half, speed, metres] :
       {std::tuple{0.45, 0.68, 4.29}, {0.46, 1.08, 4.14}, {0.51, 0.71, 4.22}, {0.53, 0.71, 4.13}, {0.56, 0.71, 4.18}}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide, " << metres << " m at " << speed << " m/s");
    const Level level = level_of({box(0, half, 8, 2), box(0, -2, 8, -half), box(-1, -2, 0, 2)});
    const Play play = Play().from({5, 0}).stand(1).move(speed, metres / speed).toward(180).stand(15);
    friends.check(closest_friends(party_of(run_track(play.path(), 60, {}, 4, level)), 15));
  }
}

TEST(R2, SlipOutOfACorner) {
  RoomBounds bounds;
  for (const auto& [angle, speed] : {std::pair{90.0, 0.8}, {90.0, kWalk}, {40.0, kWalk}}) {
    SCOPED_TRACE(testing::Message() << angle << " degrees, at " << speed << " m/s");
    const Vec left = direction(angle / 2) * 12.0;
    const Vec right = direction(-angle / 2) * 12.0;
    const Level corner = level_of({{{0, 0}, left, {-2, left.y}, {-2, right.y}, right}});
    const double stop = 0.4 / std::sin(radians(angle / 2));  // m from the corner, and 0.4 m from each wall
    const Play play = Play().from({stop + 3, 0}).stand(1).move(speed, 3 / speed).toward(180).stand(15);
    for_each_party(play.path(), corner, {1, 4, 6},
                   [&](const Take& take) { bounds.check_from_3_s_after_the_stop(take); });
  }
}

TEST(R6, KeepApartInTheReportedAboutTurn) {
  RoomBounds bounds;
  Track track = fault_track("corridor-reverse");
  track.add_row(0, track.duration() + 4, {-6, 0}, 180);  // it stands for 6 s, and W11 allows 10 to come to rest
  for_each_party(track, fault_level("corridor-reverse"), {4, 1, 2}, [&](const Take& take) { bounds.check(take); });
}

TEST(R6, KeepApartInOtherAboutTurns) {
  RoomBounds bounds;
  for (const auto& [half, speed] : {std::pair{0.6, 2.2}, {0.55, 3.0}, {0.75, 3.0}}) {
    SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << speed << " m/s");
    const Level corridor = level_of({box(4, half, 30, 2), box(4, -2, 30, -half)});
    const Play play = Play().stand(1).move(speed, 16 / speed).move(speed, 18 / speed).toward(180).stand(10);
    for_each_party(play.path(), corridor, {1, 4}, [&](const Take& take) { bounds.check(take); });
  }
}

// In to x = 14, and out again through the mouth at x = 4.
Party back_out_of_a_corridor(const char* name, double speed, double pause, int size) {
  Play play = Play().preset(character(name)).in(level_of({box(4, 0.55, 40, 9), box(4, -9, 40, -0.55)}));
  return party_of(play.move(speed, 14 / speed).stand(pause).move(speed, 24 / speed).toward(180).take(size));
}

TEST(R6, OutOfTheCorridorTheyPeelOffAndLetThePlayerBy) {
  for (const char* name : {"default", "town", "reluctant-escort"}) {
    for (const auto& [speed, pause] : {std::pair{kWalk, 4.0}, {2.8, 0.02}}) {
      for (const Result& run : back_out_of_a_corridor(name, speed, pause, 3)) {
        const auto leads_the_way = [](const Moment& now) {
          return now.position().x < 0 && now.player.velocity.x < 0 && now.ahead() > 0 && std::abs(now.offset().y) < 0.6;
        };
        EXPECT_EQ(run.first(leads_the_way), INFINITY) << name << ", " << speed << " m/s, " << who(run);
      }
    }
  }
}

TEST(R6, BackedRoundABendTheyKeepWalking) {
  Bound speed = lower_bound_on("speed", 0.3);
  for (const double half : {0.55, 0.7}) {
    const Level bend = level_of({box(4, half, 12 - half, 20), box(4, -9, 20, -half), box(12 + half, -half, 20, 20)});
    for (const double pace : {1.2, 1.7}) {
      SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << pace << " m/s");
      Play play = Play().in(bend).move(pace, 12 / pace).move(pace, 8 / pace).toward(90).stand(3);
      play.move(pace, 8 / pace).toward(-90).move(pace, 3 / pace).toward(180);
      for (const Result& run : party_of(play.take(2)))
        speed.check(lowest(run, &Moment::speed, 20 / pace + 5), who(run));
    }
  }
}

TEST(R6, HorsesBackOutOfAnAlleyWithoutWedgingInIt) {
  Bound player = lower_bound_on("closest_to_player", 1.1);
  Bound friends = lower_bound_on("closest_pair", 1.45);
  for (const double half : {0.96, 1.05}) {
    const Level alley = level_of({box(6, half, 20, 9), box(6, -9, 20, -half)});
    for (const auto& [speed, pause] : {std::pair{kWalk, 0.02}, {1.9, 0.02}, {1.7, 2.0}}) {
      SCOPED_TRACE(testing::Message() << 2 * half << " m wide, at " << speed << " m/s after " << pause << " s");
      Play play = Play().preset(character("horse")).in(alley).from({0, 0.2}).move(speed, 16 / speed).stand(pause);
      const Party party = party_of(play.move(speed, 12 / speed).toward(180).take(3));
      friends.check(closest_friends(party));
      for (const Result& run : party) player.check(lowest(run, &Moment::gap), who(run));
    }
  }
}

TEST(R6, OneWhoIsBackedDownACorridorTurnsRoundAndKeepsMovingAtItsMouth) {
  for (const char* name : {"default", "sneak", "bodyguard"}) {
    const Result run = back_out_of_a_corridor(name, kWalk, 4, 1)[0];
    const double at_the_mouth = run.first([](const Moment& now) { return now.position().x < 4; }, 14);
    EXPECT_GT(std::abs(run.at(at_the_mouth).follower.body.facing), 150) << name;
    EXPECT_GT(run.range(&Moment::speed, at_the_mouth, at_the_mouth + 1).low, 0.5) << name;
  }
}

}  // namespace
}  // namespace kite::test
