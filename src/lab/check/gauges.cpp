// docs/checking.md describes each gauge.
#include "lab/check/gauges.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

using Series = std::vector<double>;
using W = const Watched&;
using Tick = std::size_t;

template <typename Read>
Series each_tick(W run, const Read& read) {
  Series series(run.take.size());
  for (Tick tick = 0; tick < series.size(); ++tick) series[tick] = static_cast<double>(read(tick));
  return series;
}

Series ones_at(W run, const std::vector<Tick>& ticks) {
  Series series(run.take.size());
  for (const Tick tick : ticks) series[tick] = 1;
  return series;
}

template <int Type>
Series events_of(W run) {
  return each_tick(run, [&](Tick tick) { return run.has_event(Type, tick); });
}

// How long `holds` has been true without a break.
template <typename Holds>
Series seconds_that(W run, const Holds& holds) {
  double seconds = 0;
  return each_tick(run, [&](Tick tick) { return seconds = holds(tick) ? seconds + 1 / run.take.hz : 0; });
}

// From positions, as a game would see it.
Vec stride(W run, Tick tick) {
  const std::vector<Vec>& at = run.motion.follower.position;
  if (run.has_event(KITE_EVENT_WARP, tick)) return Vec(NAN);
  return tick == 0 ? Vec(0) : at[tick] - at[tick - 1];
}

double speed(W run, Tick tick) { return glm::length(stride(run, tick)) * run.take.hz; }
double past_max(W run, Tick tick) { return run.motion.gap(tick) - run.at(tick).why.max_distance; }
bool waits_for_a_route(W run, Tick tick) { return run.at(tick).why.way == KITE_WAY_NONE; }

Series spacing(W run) {
  return each_tick(run, [&](Tick tick) {
    double least = NAN;
    for (const FollowerFrame& other : run.take.frame(tick).followers) {
      if (other.follower != run.number)
        least = std::fmin(least, glm::length(other.position() - run.at(tick).position()));
    }
    return least;
  });
}

// A player who dashes, or who turns or sets off at a run into the follower, leaves no time for a body to step aside.
// Nor is there room for one that is run down in a narrow place.
bool was_charged(W run, Tick contact) {
  constexpr double kTimeToDodge = 0.7;  // s
  constexpr double kChargeSpeed = 2;    // m/s toward the follower
  constexpr double kSwerve = 1.5;       // m/s
  const Tick first = contact - std::min(contact, run.take.ticks_in(kTimeToDodge));
  if (run.motion.player.jumps_in(first, contact)) return true;
  const Vec velocity = run.player(contact).velocity;
  if (glm::dot(velocity, run.motion.offset(contact - std::min<Tick>(contact, run.take.ticks_in(0.15)))) <= 0 ||
      glm::length(velocity) < kChargeSpeed)
    return false;
  if (run.at(contact).why.way != KITE_WAY_FAN) return true;
  for (Tick tick = first; tick < contact; ++tick) {
    if (glm::length(run.player(tick).velocity - velocity) > kSwerve) return true;
  }
  return false;
}

Series collisions(W run) {
  constexpr double kGraze = 0.05;  // m
  const double touch = run.preset.get("distance.body_radius") + kPlayerRadius - kGraze;
  return each_tick(run, [&](Tick tick) {
    return tick > 0 && run.motion.gap(tick) < touch && run.motion.gap(tick - 1) >= touch && !was_charged(run, tick);
  });
}

// Side changes in the last few seconds. One that answers a sharp turn by the player is not held against it.
Series side_flaps(W run) {
  constexpr double kLately = 4;        // s
  constexpr double kAnswerTime = 2.5;  // s
  constexpr double kSharpTurn = 100;   // degrees
  std::vector<Tick> flaps;
  Tick last_change = 0;
  return each_tick(run, [&](Tick tick) {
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

constexpr Gauge::Kind kReading = Gauge::Kind::kReading;
constexpr Gauge::Kind kTotal = Gauge::Kind::kTotal;
constexpr Gauge::Kind kSpread = Gauge::Kind::kSpread;

constexpr std::array kGauges{
    Gauge{"state", "", kReading, [](W run) { return each_tick(run, [&](Tick t) { return run.at(t).why.state; }); }},
    Gauge{"distance", "m", kReading, [](W run) { return each_tick(run, [&](Tick t) { return run.motion.gap(t); }); }},
    Gauge{"distance_spread", "m", kSpread,
          [](W run) { return each_tick(run, [&](Tick t) { return run.motion.gap(t); }); }},
    Gauge{"past_max", "m", kReading, [](W run) { return each_tick(run, [&](Tick t) { return past_max(run, t); }); }},
    Gauge{"angle", "°", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) { return angle_from_rear(run.motion.offset(t), run.player(t).facing); });
          }},
    Gauge{"ahead", "m", kReading,
          [](W run) {
            return each_tick(run,
                             [&](Tick t) { return glm::dot(run.motion.offset(t), direction(run.player(t).facing)); });
          }},
    Gauge{"x", "m", kReading, [](W run) { return each_tick(run, [&](Tick t) { return run.at(t).position().x; }); }},
    Gauge{"y", "m", kReading, [](W run) { return each_tick(run, [&](Tick t) { return run.at(t).position().y; }); }},
    Gauge{"off_path", "m", kReading,
          [](W run) { return each_tick(run, [&](Tick t) { return run.motion.off_path(t); }); }},
    Gauge{"spacing", "m", kReading, spacing},
    Gauge{"speed", "m/s", kReading, [](W run) { return each_tick(run, [&](Tick t) { return speed(run, t); }); }},
    Gauge{"speed_spread", "m/s", kSpread, [](W run) { return each_tick(run, [&](Tick t) { return speed(run, t); }); }},
    Gauge{"pace_past_max", "m/s", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) {
              return past_max(run, t) > 0 ? speed(run, t) - glm::length(run.player(t).velocity) : NAN;
            });
          }},
    Gauge{"acceleration", "m/s²", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) {
              return t == 0 ? 0 : glm::length(stride(run, t) - stride(run, t - 1)) * run.take.hz * run.take.hz;
            });
          }},
    Gauge{"speeding_up", "m/s²", kReading,
          [](W run) {
            return each_tick(run,
                             [&](Tick t) { return t == 0 ? 0 : (speed(run, t) - speed(run, t - 1)) * run.take.hz; });
          }},
    Gauge{"turn_rate", "°/s", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) {
              if (t == 0 || run.has_event(KITE_EVENT_WARP, t)) return 0.0;
              return std::abs(wrap_degrees(run.at(t).body.facing - run.at(t - 1).body.facing)) * run.take.hz;
            });
          }},
    Gauge{"facing_off_player", "°", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) {
              return std::abs(wrap_degrees(run.at(t).body.facing - heading(-run.motion.offset(t))));
            });
          }},
    Gauge{"in_wall", "", kReading,
          [](W run) {
            const double radius = run.preset.get("distance.body_radius") - 1e-3;
            return each_tick(run, [&](Tick t) {
              return run.level != nullptr && !run.level->nearest_free(run.at(t).position(), radius, 0, Blockers::kAll);
            });
          }},
    Gauge{"in_sight", "", kReading,
          [](W run) {
            return each_tick(run, [&](Tick t) {
              return run.level == nullptr ||
                     run.level->sweep(run.at(t).position(), run.player(t).position, 0, Blockers::kWalls).share >= 1;
            });
          }},
    Gauge{"in_fan", "", kReading,
          [](W run) { return each_tick(run, [&](Tick t) { return run.at(t).why.way == KITE_WAY_FAN; }); }},
    Gauge{"no_route", "", kReading,
          [](W run) { return each_tick(run, [&](Tick t) { return waits_for_a_route(run, t); }); }},
    Gauge{"side_flaps", "", kReading, side_flaps},
    Gauge{"seconds_losing_ground", "s", kReading,
          [](W run) {
            return seconds_that(run, [&](Tick t) {
              return t > 0 && past_max(run, t) > 0 && run.motion.gap(t) > run.motion.gap(t - 1) &&
                     !waits_for_a_route(run, t);
            });
          }},
    Gauge{"seconds_unsettled", "s", kReading,
          [](W run) {
            return seconds_that(run, [&](Tick t) {
              const bool stands = t > 0 && run.player(t).position == run.player(t - 1).position &&
                                  run.player(t).facing == run.player(t - 1).facing;
              const bool rests = run.at(t).why.state == KITE_STATE_IDLE && past_max(run, t) <= 0;
              return stands && !rests && !waits_for_a_route(run, t);
            });
          }},
    Gauge{"moved", "m", kTotal,
          [](W run) { return each_tick(run, [&](Tick t) { return glm::length(stride(run, t)); }); }},
    Gauge{"state_changes", "", kTotal, events_of<KITE_EVENT_STATE>},
    Gauge{"side_changes", "", kTotal, events_of<KITE_EVENT_SIDE>},
    Gauge{"warps", "", kTotal, events_of<KITE_EVENT_WARP>},
    Gauge{"collisions", "", kTotal, collisions},
    Gauge{"reversals", "", kTotal, [](W run) { return ones_at(run, run.motion.reversals()); }},
    Gauge{"stop_and_go", "", kTotal, [](W run) { return ones_at(run, run.motion.stop_and_go()); }}};

}  // namespace

bool Watched::has_event(int type, std::size_t tick) const {
  return std::ranges::any_of(take.events_in(tick, tick + 1),
                             [&](const Event& event) { return event.type == type && event.follower == number; });
}

std::span<const Gauge> gauges() { return kGauges; }

}  // namespace kite::lab
