// Cases H2, H3, H5 and H6, for whatever answers the followers' questions.
#pragma once

#include "support/game.hpp"
#include "support/journeys.hpp"

namespace kite::test {

inline ScriptStep going_to(const Place& place, double speed, double seconds) {
  ScriptStep step;
  step.to = place.position;
  step.to_height = place.height;
  step.speed = speed;
  step.seconds = seconds;
  return step;
}

inline Take play_at(const Venue& venue, const Place& start, std::vector<ScriptStep> steps, int followers,
                    const Preset& preset = {}) {
  Script script{{}, {}, std::move(steps)};
  script.start.put_at(start);
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(script);
  plan.level = venue.level;
  plan.game = venue.game;
  plan.followers = followers;
  plan.source.preset = preset;
  return simulate(plan);
}

inline std::ptrdiff_t count_of(const Take& take, int type) {
  return std::ranges::count(take.events, type, &Event::type);
}

// In the shipped inn, the player takes a link on the way to `end`, and stands there.
inline void expect_link_taken_in_turn(const Venue& venue, const Place& start, const Place& end, int followers,
                                      double speed) {
  SCOPED_TRACE(testing::Message() << followers << " followers at " << speed << " m/s, to a height of " << end.height);
  const Take take = play_at(venue, start, {going_to(end, speed, 14 + 4.5 * followers)}, followers);
  EXPECT_EQ(count_of(take, KITE_EVENT_LINK), followers);
  EXPECT_EQ(count_of(take, KITE_EVENT_WARP), 0);
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    ASSERT_LE(std::ranges::count(frame.followers, true, &FollowerFrame::is_crossing), 1) << take.time_of(tick);
    for (const FollowerFrame& one : frame.followers) {
      for (const FollowerFrame& other : frame.followers)
        ASSERT_TRUE(&one == &other || gap_between(one.place(), other.place()) > 0.5) << take.time_of(tick);
    }
  }
  for (const FollowerFrame& follower : take.frame(take.last_tick()).followers) {
    EXPECT_EQ(follower.why.state, KITE_STATE_IDLE);
    EXPECT_NEAR(follower.body.height, end.height, 0.3);
    for (const Link& link : venue.level->links)
      EXPECT_GT(std::min(gap_between(follower.place(), link.from), gap_between(follower.place(), link.to)), 0.6);
  }
}

inline void expect_links_taken_in_turn(const Venue& inn) {
  for (const int followers : {1, 4}) {
    for (const double speed : {kWalk, kRun}) {
      expect_link_taken_in_turn(inn, {{11, -8}, 0}, {{8, 3}, 3}, followers, speed);
      expect_link_taken_in_turn(inn, {{8, 3}, 3}, {{4, -8}, 0}, followers, speed);
      // With the player all but on the landing.
      expect_link_taken_in_turn(inn, {{8, 3}, 3}, {{5.5, -4.2}, 0}, followers, speed);
    }
  }
}

// The shipped inn's door is at (0, 6), in its west wall.
inline void expect_horse_waits_outside(const Venue& inn) {
  const Preset horse = open_preset("horse", ignore_warning).preset;
  for (const Vec start : {Vec(-12, 6), Vec(-3, -8), Vec(-4, 17)}) {
    for (const double speed : {kWalk, kRun}) {
      SCOPED_TRACE(testing::Message() << "from y = " << start.y << " at " << speed << " m/s");
      const Take take = play_at(inn, {start},
                                {going_to({{14, 1}}, speed, 25), going_to({{3, 5}, 3}, kWalk, 25),
                                 going_to({{2, 6}}, kWalk, 22), going_to({{-13, -6}}, kWalk, 26)},
                                1, horse);
      const Result run = result_of(take);
      EXPECT_EQ(run.count(KITE_EVENT_WARP), 0);
      EXPECT_EQ(run.range(&Moment::speed, 24, 60).high, 0);
      const Vec waits_at = take.frame(take.tick_at(40)).followers[0].position() - Vec(0, 6);
      EXPECT_LT(glm::length(waits_at), 5);
      EXPECT_GT(std::abs(waits_at.y), 0.65 + 0.8) << "it is in front of the door";
      EXPECT_EQ(run.last().state(), KITE_STATE_IDLE);
      EXPECT_LT(run.last().gap(), horse.get("distance.max"));
    }
  }
}

// It walks along x, mounts, gallops 300 m and dismounts. With `says_so`, its pose has its velocity and radius.
inline void expect_one_blend_copes_with_a_mount(Game& game, const Place& start, int size, bool says_so) {
  SCOPED_TRACE(testing::Message() << size << " followers" << (says_so ? ", with a stated pose" : ""));
  const Preset mounted = open_preset("mounted", ignore_warning).preset;
  Game::Party& party = game.add_party(start, 0, size);
  double speed = 0;
  for (int tick = 0; tick < 48 * 60; ++tick) {
    const bool rides = tick >= 4 * 60 && tick < 36 * 60;
    if (tick == 4 * 60 || tick == 36 * 60) {
      for (const kite_follower_id follower : party.followers)
        require(kite_follower_blend_preset(game.world, follower, (rides ? mounted : Preset()).to_library().get(), 1));
    }
    const double wanted = tick < 5 * 60 ? kWalk : (tick < 30 * 60 ? 12 : 0);
    speed += std::clamp(wanted - speed, -0.1, 0.1);
    party.pose.position.x += speed / 60;
    party.pose.flags = says_so && rides ? KITE_POSE_HAS_VELOCITY | KITE_POSE_HAS_RADIUS : 0;
    party.pose.velocity = {speed, 0};
    party.pose.radius = 0.8;
    game.step();
    for (const kite_follower_id follower : party.followers) {
      const double gap = glm::distance(game.place_of(follower).position, to_vec(party.pose.position));
      ASSERT_LT(gap, mounted.get("distance.max") * (size > 1 ? 2 : 1)) << tick;
      ASSERT_GT(gap, rides && tick > 6 * 60 ? 1.6 : 0.6) << tick;
    }
  }
  EXPECT_EQ(game.count(KITE_EVENT_WARP), 0);
  for (const kite_follower_id follower : party.followers)
    EXPECT_EQ(read_follower(kite_follower_explain, game.world, follower).state, KITE_STATE_IDLE);
}

}  // namespace kite::test
