// Keeping out of the camera's shot, and keeping to one side: cases C1 and C2.
#include "lab/camera/sight.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

// For each follower, when it blocked the default rig's view.
std::vector<std::vector<double>> blocking_times(const Take& take, double from = 0, double to = 1e9) {
  const CameraRig rig;
  std::vector<std::vector<double>> times(take.frame(0).followers.size());
  for (std::size_t tick = take.tick_at(from); tick < take.size() && take.time_of(tick) <= to; ++tick) {
    const CameraPose camera = camera_at(take, tick, rig);
    const Frame& frame = take.frame(tick);
    for (std::size_t member = 0; member < times.size(); ++member) {
      if (sight(camera, rig, frame.player.place(), frame.followers[member].place()).blocks_view)
        times[member].push_back(take.time_of(tick));
    }
  }
  return times;
}

// Each follower's share is of all the takes together.
void check_keyboard_play(Bound& share, const Preset& preset, int size) {
  std::vector<double> blocked(static_cast<std::size_t>(size));
  double ticks = 0;
  for (unsigned seed = 0; seed < 8; ++seed) {
    const Take take = keyboard_play(seed, 40).preset(preset).set("camera.avoid", 1).take(size);
    const auto times = blocking_times(take);
    for (std::size_t member = 0; member < times.size(); ++member) blocked[member] += tally(times[member]).value;
    ticks += static_cast<double>(take.size());
  }
  for (std::size_t member = 0; member < blocked.size(); ++member)
    share.check({blocked[member] / ticks}, preset.name + ", follower " + std::to_string(member));
}

TEST(C1, SeldomBlocksTheViewInKeyboardPlay) {
  EXPECT_EQ(Preset().get("camera.avoid"), 0);
  Bound share = upper_bound_on("share_blocking", 0.06);
  for (const double side : {0, 1}) {
    SCOPED_TRACE(testing::Message() << "starting side " << side);
    check_keyboard_play(share, preset_with({{"side.start", side}}), 1);
  }
}

TEST(C1, HoldsForEveryCharacter) {
  Bound share = upper_bound_on("share_blocking", 0.06);
  for (const Preset& character : characters()) check_keyboard_play(share, character, 1);
}

TEST(C1, HoldsForEachOfAParty) {
  Bound share = upper_bound_on("share_blocking", 0.06);
  check_keyboard_play(share, {}, 4);
}

TEST(C1, NeverBlocksTheViewAtASteadyPaceOrAtRest) {
  Bound ticks = upper_bound_on("ticks_blocking", 0);
  // The lowest angle would put it before the lens, and the highest in the lane ahead.
  for (const double angle : {75.0, 15.0, 170.0}) {
    for (const double side : {0, 1}) {
      for (const double speed : {kWalk, 3.0, kRun}) {
        for (const int size : {1, 4}) {
          SCOPED_TRACE(testing::Message() << "rest angle " << angle << ", side " << side << ", " << speed << " m/s, "
                                          << size << " followers");
          Play play = Play(37).set({{"camera.avoid", 1}, {"fan.rest_angle", angle}, {"side.start", side}});
          const Take take = play.move(speed, 12).stand(12).take(size);
          for (const auto& times : blocking_times(take, 8, 12)) ticks.check(tally(times), "moving");
          for (const auto& times : blocking_times(take, 22)) ticks.check(tally(times), "at rest");
        }
      }
    }
  }
}

Play keeping(Play play, int side) {
  return play.set({{"side.keep", 1}, {"side.start", side == KITE_SIDE_LEFT ? 0.0 : 1.0}});
}

// In m; negative on the wrong side of the player.
double toward_side(const Moment& now, int side) {
  return side * glm::dot(now.offset(), direction(now.player.facing + 90));
}

TEST(C2, ItsSlotNeverChangesSideInTheOpen) {
  EXPECT_EQ(Preset().get("side.keep"), 0);
  Bound changes = upper_bound_on("side_changes", 0);
  unsigned seed = 0;
  for (const Preset& character : characters()) {
    for (const int size : {1, 4}) {
      SCOPED_TRACE(testing::Message() << character.name << ", seed " << ++seed << ", " << size << " followers");
      for (const Result& run : party_of(keyboard_play(seed, 30).preset(character).set("side.keep", 1).take(size))) {
        std::vector<double> times;
        for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
          const Moment& now = run.moments[tick];
          if (now.follower.why.side != run.moments[tick - 1].follower.why.side) times.push_back(now.t);
        }
        changes.check(tally(times), who(run));
      }
    }
  }
}

std::vector<double> crossings_in_front(const Result& run, double from) {
  std::vector<double> times;
  for (std::size_t tick = 1; tick < run.moments.size(); ++tick) {
    const Moment& now = run.moments[tick];
    const bool crossed = (toward_side(now, 1) > 0) != (toward_side(run.moments[tick - 1], 1) > 0);
    if (now.t > from && crossed && now.ahead() > 0) times.push_back(now.t);
  }
  return times;
}

TEST(C2, GoesRoundBehindThePlayerAfterAnAboutTurn) {
  constexpr double kTurned = 6.35;  // s: by then the player faces, and goes, the new way
  Bound in_front = upper_bound_on("crossings_in_front", 0);
  Bound own_side = lower_bound_on("metres_to_its_side", 0);
  for (const int side : {KITE_SIDE_LEFT, KITE_SIDE_RIGHT}) {
    for (const double speed : {kWalk, 3.0, kRun}) {
      for (const double turn : {180.0, 160.0, -160.0}) {
        SCOPED_TRACE(testing::Message() << "side " << side << ", " << speed << " m/s, turn " << turn);
        const Result run = keeping(Play(37), side).move(speed, 6).move(speed, 10).toward(turn).stand(8).run();
        in_front.check(tally(crossings_in_front(run, kTurned)));
        own_side.check(lowest(run, [=](const Moment& now) { return toward_side(now, side); }, 14));
      }
    }
  }
}

TEST(C2, ComesBackAfterAWallSqueezesItOver) {
  Bound own_side = lower_bound_on("metres_to_its_side", 0);
  for (const double heading : kHeadings) {
    for (const int side : {KITE_SIDE_LEFT, KITE_SIDE_RIGHT}) {
      for (const double speed : {kWalk, 3.0}) {
        SCOPED_TRACE(testing::Message() << "heading " << heading << ", side " << side << ", " << speed << " m/s");
        const Level wall = turned(level_of({box(4, 0.4 * side, 18, 3 * side)}), heading);
        const Take take = keeping(Play(heading), side).in(wall).move(speed, 36 / speed).stand(8).take();
        expect_sound(take);
        const auto to_its_side = [=](const Moment& now) { return toward_side(now, side); };
        own_side.check(lowest(result_of(take), to_its_side, 33 / speed));
      }
    }
  }
}

}  // namespace
}  // namespace kite::test
