#include <gtest/gtest.h>

#include <algorithm>

#include "lab/level/level_file.hpp"
#include "sandbox/figures/figure.hpp"
#include "support/play.hpp"

namespace kite::test {
namespace {

using sandbox::BodyState;
using sandbox::BodyTrack;
using sandbox::Foot;
using sandbox::Footing;
using sandbox::PosedFigure;
using sandbox::Stride;

constexpr Look kAdultLook{};
constexpr Look kChildLook{Figure::kBiped, 1.1};
constexpr Look kDogLook{Figure::kQuadruped, 0.7};
constexpr Look kHorseLook{Figure::kQuadruped, 2.2};

Stride stride_of(const BodyTrack& track, double time, const Look& look = {}, const Footing& footing = {}) {
  const std::optional<Stride> stride = sandbox::stride_at(track, time, sandbox::legs_of(look), footing);
  EXPECT_TRUE(stride) << time;
  return stride.value_or(Stride());
}

PosedFigure figure_of(const BodyTrack& track, double time, const Look& look = {}) {
  return sandbox::pose_figure(look, stride_of(track, time, look));
}

BodyTrack going(double speed) {
  return [speed](double time) { return std::optional(BodyState{{{speed * time, 0}}, {speed, 0}}); };
}

// Calls `visit(before, now, time)` at a rate that is no multiple of the take's.
template <typename Visit>
void each_moment(const BodyTrack& track, double from, double to, const Look& look, const Footing& footing,
                 const Visit& visit) {
  constexpr double kHz = 97;
  Stride before = stride_of(track, from, look, footing);
  for (int step = 1; from + step / kHz < to; ++step) {
    Stride now = stride_of(track, from + step / kHz, look, footing);
    visit(before, now, from + step / kHz);
    before = std::move(now);
  }
}

// Metres between one landing of the first foot and the next, on average.
double stride_length(double speed, const Look& look) {
  std::vector<double> landings;
  each_moment(going(speed), 20, 26, look, {}, [&](const Stride& before, const Stride& now, double /*time*/) {
    if (now.feet[0].is_planted && !before.feet[0].is_planted) landings.push_back(now.feet[0].sole.x);
  });
  return landings.size() < 2 ? 0 : (landings.back() - landings.front()) / static_cast<double>(landings.size() - 1);
}

TEST(Figures, FeetMoveOnlyInTheAirAndNeverJump) {
  const Take take =
      Play().stand(1).move(kWalk, 3).move(kRun, 3).with(&ScriptStep::curve, 60).move(kRun, 2).toward(0).stand(3).take();
  for (const Look& look : {kAdultLook, kChildLook, kDogLook, kHorseLook}) {
    int planted = 0;
    each_moment(sandbox::follower_track(take, 0), 0, 12, look, {},
                [&](const Stride& before, const Stride& now, double time) {
                  for (std::size_t foot = 0; foot < now.feet.size(); ++foot) {
                    const double moved = glm::distance(before.feet[foot].sole, now.feet[foot].sole);
                    const bool stays_down = before.feet[foot].is_planted && now.feet[foot].is_planted;
                    planted += stays_down ? 1 : 0;
                    ASSERT_LE(moved, stays_down ? 1e-9 : 0.25) << look.height << " m tall, at " << time;
                    ASSERT_GE(now.feet[foot].sole.z, -1e-9);
                    ASSERT_TRUE(moved < 0.01 || std::max(before.feet[foot].lift, now.feet[foot].lift) > 0.001)
                        << look.height << " at " << time;
                  }
                });
    EXPECT_GT(planted, 12 * 97 / 2) << "a foot is down for half of the time or more";
  }
}

TEST(Figures, APlantedPawIsDrawnWhereItWasPlantedAtEveryGait) {
  for (const double speed : {0.6, kWalk, 3.0, kRun, 9.0}) {
    for (const Look& look : {kDogLook, kHorseLook}) {
      each_moment(going(speed), 5, 7, look, {}, [&](const Stride& /*before*/, const Stride& now, double time) {
        const PosedFigure figure = sandbox::pose_figure(look, now);
        for (const Foot& foot : now.feet) {
          const auto rests_there = [&](const sandbox::BodyPart& part) {
            return glm::distance(part.from, foot.sole + Vec3(0, 0, part.from_radius)) < 1e-6;
          };
          ASSERT_TRUE(!foot.is_planted || std::ranges::any_of(figure.parts, rests_there))
              << speed << " m/s, at " << time;
        }
      });
    }
  }
}

TEST(Figures, StayInOnePieceThroughDashesLinksAndSlowTicks) {
  for (const char* name : {"dash-chain", "ladder", "low-frame-rate", "jitter", "cutscene"}) {
    RunOptions options;
    options.scenario = name;
    const Take take = simulate(plan_run(options, [](const std::string& /*warning*/) {}));
    const std::array<std::pair<BodyTrack, Look>, 2> bodies{
        {{sandbox::player_track(take), kAdultLook}, {sandbox::follower_track(take, 0), kDogLook}}};
    for (const auto& [track, look] : bodies) {
      for (std::size_t tick = 0; tick < take.size(); tick += 2) {
        const Stride stride = stride_of(track, take.time_of(tick), look);
        for (const sandbox::BodyPart& part : sandbox::pose_figure(look, stride).parts)
          ASSERT_LT(glm::distance(part.to, to_vec3(stride.body.place)), 1.5 * look.height) << name << " at " << tick;
      }
    }
  }
}

TEST(Figures, StrideFollowsSpeedAndSize) {
  // People take strides of about 1.4 m at a walk, and 3.7 m at this run.
  EXPECT_NEAR(stride_length(kWalk, kAdultLook), 1.45, 0.15);
  EXPECT_NEAR(stride_length(kRun, kAdultLook), 3.7, 0.4);
  EXPECT_LT(stride_length(0.6, kAdultLook), 0.8);
  EXPECT_LT(stride_length(kWalk, kChildLook), 0.85 * stride_length(kWalk, kAdultLook));
  EXPECT_LT(stride_length(kRun, kDogLook), 0.7 * stride_length(kRun, kHorseLook));
}

TEST(Figures, AWalkerAlwaysHasAFootDownAndARunnerFlies) {
  for (const double speed : {kWalk, kRun}) {
    int flying = 0;
    each_moment(going(speed), 5, 9, {}, {}, [&](const Stride& /*before*/, const Stride& now, double /*time*/) {
      flying += std::ranges::none_of(now.feet, &Foot::is_planted) ? 1 : 0;
    });
    EXPECT_TRUE(speed == kWalk ? flying == 0 : flying > 100) << flying << " at " << speed;
  }
}

TEST(Figures, StandStillAtTheirHeight) {
  for (const Look& look : {kAdultLook, kChildLook, kDogLook, kHorseLook}) {
    const PosedFigure figure = figure_of(going(0), 1, look);
    EXPECT_NEAR(figure.crown.z, look.height, 0.04 * look.height);
    for (const double time : {1.3, 1.6, 8.1}) {
      const PosedFigure later = figure_of(going(0), time, look);
      for (std::size_t part = 0; part < figure.parts.size(); ++part)
        ASSERT_LT(glm::distance(later.parts[part].to, figure.parts[part].to), 1e-9);
    }
  }
}

TEST(Figures, LeanIntoAccelerationAndTurns) {
  const auto lean = [](const BodyTrack& track, double time, const Look& look) {
    const PosedFigure figure = figure_of(track, time, look);
    return figure.chest - figure.hips;
  };
  const auto pushed = [](double push) -> BodyTrack {
    return [push](double time) {
      return std::optional(BodyState{{{3 * time + push * time * time / 2, 0}}, {3 + push * time, 0}});
    };
  };
  EXPECT_GT(lean(pushed(3), 0, {}).x, lean(pushed(0), 0, {}).x + 0.05);
  EXPECT_LT(lean(pushed(-3), 0, {}).x, -0.03);
  EXPECT_LT(lean(pushed(3), 0, kHorseLook).z, lean(pushed(-3), 0, kHorseLook).z - 0.1);
  const BodyTrack circling = [](double time) {
    const double turned = 60 * time;
    return std::optional(BodyState{{direction(turned - 90) * 4.0}, direction(turned) * radians(240), turned});
  };
  EXPECT_GT(lean(circling, 0, {}).y, 0.08) << "to its left";
}

TEST(Figures, TheHeadFollowsTheGazeAndNothingOfTheBodyIsSmoothed) {
  Take take;
  for (int tick = 0; tick < 90; ++tick) {
    FollowerFrame follower;
    follower.body.position = {0.2 * (tick % 3), 0.1 * (tick % 2)};
    follower.body.facing = tick % 2 == 0 ? 170 : 20;
    follower.neck = tick - 45;
    take.append({{}, {follower}});
  }
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const FollowerFrame follower = take.frame(tick).followers[0];
    const BodyTrack track = sandbox::follower_track(take, 0);
    const PosedFigure biped = figure_of(track, take.time_of(tick));
    const PosedFigure dog = figure_of(track, take.time_of(tick), kDogLook);
    EXPECT_LT(glm::distance(Vec(biped.hips), follower.position()), 1e-9);
    EXPECT_LT(glm::distance(Vec(dog.hips + dog.chest) / 2.0, follower.position()), 1e-9);
    EXPECT_NEAR(wrap_degrees(heading(dog.chest - dog.hips) - follower.body.facing), 0, 1e-6);
    for (const Vec3 gaze : {biped.gaze, dog.gaze}) EXPECT_NEAR(wrap_degrees(heading(gaze) - follower.gaze()), 0, 1e-6);
  }
}

TEST(Figures, APoseNeedsOnlyTheLastFewSecondsAndNoneToCome) {
  constexpr double kEightHours = 8 * 3600 + 7.3;
  double earliest = kEightHours;
  double latest = 0;
  int readings = 0;
  const BodyTrack watched = [&](double time) {
    earliest = std::min(earliest, time);
    latest = std::max(latest, time);
    ++readings;
    return going(kWalk)(time);
  };
  stride_of(watched, kEightHours);
  EXPECT_GT(earliest, kEightHours - 20);
  EXPECT_LE(latest, kEightHours + 1e-6);
  EXPECT_LT(readings, 400);
}

TEST(Figures, FeetComeAlongAtATeleport) {
  const Take take = Play().move(kWalk, 2).move(kWalk, 1).with(&ScriptStep::teleport, 30).take();
  each_moment(sandbox::player_track(take), 1.5, 3, {}, {},
              [](const Stride& /*before*/, const Stride& now, double time) {
                for (const Foot& foot : now.feet)
                  ASSERT_LT(glm::distance(Vec(foot.sole), now.body.place.position), 0.7) << time;
              });
}

TEST(Figures, FeetStayPutOnAMovingDeck) {
  const std::vector<Platform> ferry{{{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}}, {{{0, 0}}, {{40, 0}}}, 3, 0, 180}};
  const BodyTrack passenger = [&](double time) {
    const DeckPose deck = deck_at(ferry[0], time);
    return std::optional(BodyState{deck.moved({{2, 0}}), {}, deck.turned});
  };
  each_moment(passenger, 7, 9, {}, {nullptr, ferry}, [&](const Stride& /*before*/, const Stride& now, double time) {
    const Vec on_deck = deck_at(ferry[0], time).unmoved({now.feet[0].sole}).position;
    ASSERT_LT(glm::distance(on_deck, Vec(2, 0.095)), 1e-3) << time;
    ASSERT_LT(now.feet[0].lift, 1e-3);
  });
}

TEST(Figures, FeetLandOnTheTreadsOfStairs) {
  const auto inn =
      scenery_of(std::make_shared<Level>(open_level("inn", {}, [](const std::string& /*warning*/) {}).level));
  const BodyTrack climbing = [](double time) {
    return std::optional(BodyState{{{5 + time, 10.9}, std::clamp(time * 3 / 5.5, 0.0, 3.0)}, {1, 0}});
  };
  double highest = 0;
  each_moment(climbing, 0, 6, {}, {inn.get()}, [&](const Stride& /*before*/, const Stride& now, double time) {
    for (const Foot& foot : now.feet) {
      if (!foot.is_planted) continue;
      ASSERT_EQ(inn->floor_below({foot.sole, foot.sole.z + 0.3}), foot.sole.z) << time;
      highest = std::max(highest, foot.sole.z);
    }
  });
  EXPECT_GT(highest, 2.7);
}

}  // namespace
}  // namespace kite::test
