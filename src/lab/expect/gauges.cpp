// docs/formats.md describes each gauge.
#include "lab/expect/gauges.hpp"

#include <algorithm>

#include "lab/camera/game_camera.hpp"
#include "lab/expect/collisions.hpp"
#include "lab/expect/manners.hpp"
#include "lab/expect/orders.hpp"
#include "lab/expect/progress.hpp"
#include "lab/grade/escort.hpp"
#include "lab/grade/smoothness.hpp"

namespace kite::lab {
namespace {

using W = const Watched&;
using Tick = std::size_t;

Series ones_at(W run, const std::vector<Tick>& ticks) {
  Series series(run.take.size());
  for (const Tick tick : ticks) series[tick] = 1;
  return series;
}

template <int Type>
Series events_of(W run) {
  return run.each_tick([&](Tick tick) { return run.has_event(Type, tick); });
}

// From positions, as a game would see it.
Vec stride(W run, Tick tick) {
  const std::vector<Vec>& at = run.motion.follower.position;
  if (run.is_carried(tick)) return Vec(NAN);
  return tick == 0 ? Vec(0) : at[tick] - at[tick - 1];
}

double speed(W run, Tick tick) { return glm::length(stride(run, tick)) * run.take.hz; }

Series spacing(W run) {
  return run.each_tick([&](Tick tick) {
    double least = NAN;
    for (const FollowerFrame& other : run.take.frame(tick).followers) {
      if (other.follower != run.number) least = std::fmin(least, gap_between(other.place(), run.at(tick).place()));
    }
    return least;
  });
}

Series people_gap(W run) {
  const std::shared_ptr<const Level> level = run.take.setup_at(0).level;
  return run.each_tick([&](Tick tick) {
    double least = NAN;
    for (const Walker& walker : level->walkers)
      least = std::fmin(least,
                        gap_between(to_place(walker_at(walker, run.take.time_of(tick)).place), run.at(tick).place()));
    return least;
  });
}

// Side changes in the last few seconds. One that answers a sharp turn by the player is not held against it.
Series side_flaps(W run) {
  constexpr double kLately = 4;        // s
  constexpr double kAnswerTime = 2.5;  // s
  constexpr double kSharpTurn = 100;   // degrees
  std::vector<Tick> flaps;
  Tick last_change = 0;
  return run.each_tick([&](Tick tick) {
    if (run.has_event(KITE_EVENT_SIDE, tick)) {
      bool turned = false;
      for (Tick then = std::max(last_change, tick - std::min(tick, run.take.ticks_in(kAnswerTime))); then < tick;
           ++then)
        turned = turned || std::abs(wrap_degrees(run.player(then).facing - run.player(tick).facing)) > kSharpTurn;
      if (!turned) flaps.push_back(tick);
      last_change = tick;
    }
    std::erase_if(flaps, [&](Tick then) { return tick - then > run.take.ticks_in(kLately); });
    return flaps.size();
  });
}

Smoothness smoothness(W run) { return {run.motion.follower, run.take.hz}; }
Series jolts(W run, double limit) { return ones_at(run, smoothness(run).jolts(limit)); }
Series surges(W run, double rise) { return ones_at(run, smoothness(run).surges(rise)); }

// The part of its acceleration that is across its course.
Series cornering(W run) {
  return run.each_tick([&](Tick tick) -> double {
    constexpr double kTurningAbout = 1;  // m/s, under which braking and cornering cannot be told apart
    if (tick == 0 || !(speed(run, tick) > kTurningAbout)) return 0;
    const Vec before = stride(run, tick - 1);
    const Vec now = stride(run, tick);
    const double length = glm::length(before + now) / 2;
    return length == 0 ? 0 : std::abs(before.x * now.y - before.y * now.x) / length * run.take.hz * run.take.hz;
  });
}

// Between its course and the line of its body, forwards or backwards.
Series slip(W run) {
  constexpr double kShuffle = 0.1;  // m/s, under which it has no course to speak of
  return run.each_tick([&](Tick tick) -> double {
    if (!(speed(run, tick) > kShuffle)) return NAN;
    return std::abs(std::remainder(heading(stride(run, tick)) - run.motion.follower_facing[tick], 180.0));
  });
}

Series in_aim(W run) {
  constexpr double kAim = 45;  // degrees to either side of the player's facing
  return run.each_tick(
      [&](Tick tick) { return angle_from_rear(run.motion.offset(tick), run.motion.player_facing[tick]) > 180 - kAim; });
}

Series blocks_view(W run) {
  GameCamera camera(run.take, run.camera);
  return run.each_tick([&](Tick tick) { return camera.glance(tick, run.at(tick).place()).blocks_view; });
}

constexpr Gauge::Kind kReading = Gauge::Kind::kReading;
constexpr Gauge::Kind kTotal = Gauge::Kind::kTotal;
constexpr Gauge::Kind kSpread = Gauge::Kind::kSpread;

constexpr std::array kGauges{
    Gauge{"state", "", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).why.state; }); }},
    Gauge{"distance", "m", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.motion.gap(t); }); }},
    Gauge{"distance_spread", "m", kSpread,
          [](W run) { return run.each_tick([&](Tick t) { return run.motion.gap(t); }); }},
    Gauge{"walk_distance", "m", kReading, walk_distance},
    Gauge{"past_max", "m", kReading, past_max},
    Gauge{"angle", "°", kReading,
          [](W run) {
            return run.each_tick(
                [&](Tick t) { return angle_from_rear(run.motion.offset(t), run.motion.player_facing[t]); });
          }},
    Gauge{"ahead", "m", kReading,
          [](W run) {
            return run.each_tick(
                [&](Tick t) { return glm::dot(run.motion.offset(t), direction(run.motion.player_facing[t])); });
          }},
    Gauge{"to_the_left", "m", kReading,
          [](W run) {
            return run.each_tick(
                [&](Tick t) { return glm::dot(run.motion.offset(t), direction(run.motion.player_facing[t] + 90)); });
          }},
    Gauge{"x", "m", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).position().x; }); }},
    Gauge{"y", "m", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).position().y; }); }},
    Gauge{"height", "m", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).body.height; }); }},
    Gauge{"height_gap", "m", kReading,
          [](W run) { return run.each_tick([&](Tick t) { return std::abs(run.motion.rise[t]); }); }},
    Gauge{"height_step", "m", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              return t == 0 || run.is_carried(t) ? 0 : std::abs(run.at(t).body.height - run.at(t - 1).body.height);
            });
          }},
    Gauge{"people_gap", "m", kReading, people_gap},
    Gauge{"gait", "", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).gait; }); }},
    Gauge{"off_path", "m", kReading,
          [](W run) { return run.each_tick([&](Tick t) { return run.motion.off_path(t); }); }},
    Gauge{"spacing", "m", kReading, spacing},
    Gauge{"speed", "m/s", kReading, [](W run) { return run.each_tick([&](Tick t) { return speed(run, t); }); }},
    Gauge{"speed_spread", "m/s", kSpread, [](W run) { return run.each_tick([&](Tick t) { return speed(run, t); }); }},
    Gauge{"pace_past_max", "m/s", kReading,
          [](W run) {
            const Series past = past_max(run);
            return run.each_tick(
                [&](Tick t) { return past[t] > 0 ? speed(run, t) - glm::length(run.player(t).velocity) : NAN; });
          }},
    Gauge{"acceleration", "m/s²", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              return t == 0 ? 0 : glm::length(stride(run, t) - stride(run, t - 1)) * run.take.hz * run.take.hz;
            });
          }},
    Gauge{"speeding_up", "m/s²", kReading,
          [](W run) {
            return run.each_tick(
                [&](Tick t) { return t == 0 ? 0 : (speed(run, t) - speed(run, t - 1)) * run.take.hz; });
          }},
    Gauge{"cornering", "m/s²", kReading, cornering},
    Gauge{"slip", "°", kReading, slip},
    Gauge{"smooth_acceleration", "m/s²", kReading, [](W run) { return smoothness(run).acceleration; }},
    Gauge{"jerk", "m/s³", kReading, [](W run) { return smoothness(run).jerk; }},
    Gauge{"accel_p95", "m/s²", Gauge::Kind::kPercentile95, [](W run) { return smoothness(run).acceleration; }},
    Gauge{"jolts", "", kTotal, nullptr, jolts, kJoltJerk},
    Gauge{"jolts_per_minute", "", Gauge::Kind::kPerMinute, nullptr, jolts, kJoltJerk},
    Gauge{"surges", "", kTotal, nullptr, surges, kSurgeRise},
    Gauge{"in_aim_share", "", Gauge::Kind::kMean, in_aim},
    Gauge{"blocks_view_share", "", Gauge::Kind::kMean, blocks_view},
    Gauge{"turn_rate", "°/s", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              if (t == 0 || run.is_carried(t)) return 0.0;
              return std::abs(wrap_degrees(run.motion.follower_facing[t] - run.motion.follower_facing[t - 1])) *
                     run.take.hz;
            });
          }},
    Gauge{"facing_off_player", "°", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              return std::abs(wrap_degrees(run.motion.follower_facing[t] - heading(-run.motion.offset(t))));
            });
          }},
    Gauge{"facing", "°", kReading, [](W run) { return run.each_tick([&](Tick t) { return run.at(t).body.facing; }); }},
    Gauge{"neck", "°", kReading, [](W run) { return run.each_tick([&](Tick t) { return std::abs(run.at(t).neck); }); }},
    Gauge{"gaze_off_player", "°", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              return std::abs(
                  wrap_degrees(run.motion.follower_facing[t] + run.at(t).neck - heading(-run.motion.offset(t))));
            });
          }},
    Gauge{"off_line", "m", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) {
              return std::abs(glm::dot(run.motion.offset(t), direction(run.motion.player_facing[t] + 90)));
            });
          }},
    Gauge{"goal_distance", "m", kReading, goal_distance},
    Gauge{"seconds_short_of_goal", "s", kReading, seconds_short_of_goal},
    Gauge{"seconds_held_up", "s", kTotal,
          [](W run) {
            const std::vector<bool> held = holds_up(run.motion, run.take, run.number);
            return run.each_tick([&](Tick t) { return held[t] ? 1 / run.take.hz : 0; });
          }},
    Gauge{"in_wall", "", kReading,
          [](W run) {
            constexpr double kRubbing = 1e-3;  // m
            const double radius = run.preset.get("distance.body_radius") - kRubbing;
            // A mesh takes no body as narrower than it was baked for, so there the allowance is a reach.
            const double reach = run.navigator != nullptr && run.navigator->terrain() != nullptr ? kRubbing : 0;
            return run.each_tick([&](Tick t) {
              return !run.at(t).is_crossing &&
                     !run.level(t).nearest_free(run.at(t).place(), radius, reach, Blockers::kAll);
            });
          }},
    Gauge{"in_sight", "", kReading,
          [](W run) {
            return run.each_tick([&](Tick t) { return run.level(t).sees(run.at(t).place(), run.player(t).place()); });
          }},
    Gauge{"in_fan", "", kReading,
          [](W run) { return run.each_tick([&](Tick t) { return run.at(t).why.way == KITE_WAY_FAN; }); }},
    Gauge{"no_route", "", kReading,
          [](W run) { return run.each_tick([&](Tick t) { return run.at(t).why.way == KITE_WAY_NONE; }); }},
    Gauge{"side_flaps", "", kReading, side_flaps},
    Gauge{"seconds_losing_ground", "s", kReading, seconds_losing_ground},
    Gauge{"seconds_unsettled", "s", kReading, seconds_unsettled},
    Gauge{"seconds_stranded", "s", kReading, seconds_stranded},
    Gauge{"seconds_overlapping", "s", kReading, seconds_overlapping},
    Gauge{"seconds_off_left", "s", kReading, [](W run) { return seconds_off_side(run, 1); }},
    Gauge{"seconds_off_right", "s", kReading, [](W run) { return seconds_off_side(run, -1); }},
    Gauge{"seconds_blocking_view", "s", kReading, seconds_blocking_view},
    Gauge{"seconds_out_of_frame", "s", kReading, seconds_out_of_frame},
    Gauge{"following_distance", "m", kReading, following_distance},
    Gauge{"approach_distance", "m", kReading, approach_distance},
    Gauge{"start_delay", "s", kReading, start_delay},
    Gauge{"shot_crossings", "", kTotal, shot_crossings},
    Gauge{"moved", "m", kTotal,
          [](W run) { return run.each_tick([&](Tick t) { return glm::length(stride(run, t)); }); }},
    Gauge{"state_changes", "", kTotal, events_of<KITE_EVENT_STATE>},
    Gauge{"side_changes", "", kTotal, events_of<KITE_EVENT_SIDE>},
    Gauge{"warps", "", kTotal, events_of<KITE_EVENT_WARP>},
    Gauge{"links", "", kTotal, events_of<KITE_EVENT_LINK>},
    Gauge{"arrivals", "", kTotal, events_of<KITE_EVENT_ARRIVED>},
    Gauge{"beckons", "", kTotal, events_of<KITE_EVENT_BECKON>},
    Gauge{"no_routes", "", kTotal, events_of<KITE_EVENT_NO_ROUTE>},
    Gauge{"collisions", "", kTotal, collisions},
    Gauge{"reversals", "", kTotal, [](W run) { return ones_at(run, run.motion.reversals()); }},
    Gauge{"stop_and_go", "", kTotal, [](W run) { return ones_at(run, run.motion.stop_and_go()); }}};

}  // namespace

std::span<const Gauge> gauges() { return kGauges; }

const Gauge& gauge_named(std::string_view key) {
  return kGauges.at(static_cast<std::size_t>(std::ranges::find(kGauges, key, &Gauge::key) - kGauges.begin()));
}

}  // namespace kite::lab
