#include "follow/navigate/exertion.hpp"

#include "follow/navigate/pace.hpp"

namespace kite::follow {
namespace {

constexpr double kUncapped = 1e6;  // m/s² and m/s³
constexpr double kInHand = 0.92;
constexpr double kNearACorner = 0.8;    // of its acceleration
constexpr double kLongStraight = 20;    // radii
constexpr double kStartledJerk = 0.04;  // s in which a dash brings it to its cap

// It ends a stop as it began it, and does not stamp on the last step.
double last_step_braking(const Follower& follower) {
  constexpr double kLastStep = 0.5;  // of the stroll speed
  const Body& body = follower.body;
  if (follower.intent.aim != Aim::kStand || follower.mind.arrival.phase != Phase::kStand || follower.course.avoiding ||
      is_longer(body.velocity, kLastStep * follower.values->settle_stroll_speed))
    return kNever;
  const double braking = -dot(body.acceleration, unit_or(body.velocity, kZero));
  // One who comes late is brisk about it.
  const double least = mix(kEasyBraking, 1.3, follower.mind.arrival.haste) * follower.values->walk_accel;
  return braking > 0 ? std::max(braking, least) : kNever;
}

// From 0 to 1. It answers the player promptly, and takes its time over corrections of its own.
double leisure(const Follower& follower, const Beat& beat) {
  constexpr double kStaleNews = 0.04;  // of the run speed: what is left to take up of the player's last change
  const Tuning& values = *follower.values;
  const Perception& view = follower.perception;
  const bool pulls_up = follower.lane.kind != KITE_WAY_FAN && values.stands(beat.intended_velocity());
  if (follower.intent.aim != Aim::kKeep || pulls_up || follower.course.among_people || values.walks_trail ||
      follower.lane.has_turning_line())
    return 0;
  const double news = length(view.seen.velocity - view.mean_velocity) / values.fan_run_speed;
  return ramp(news, 2 * kStaleNews, kStaleNews) *
         ramp(beat.now - follower.mind.entered_at, 0.5 * kFirstStrides, kFirstStrides);
}

// The share of its effort that it speeds up with.
double zeal(const Mover& mover, Vec wanted, double ease) {
  constexpr double kStrolling = 0.6;
  const Follower& follower = mover.follower;
  const bool strolls = follower.mind.follows() && follower.intent.aim == Aim::kArrive && !follower.spot.slips_out &&
                       !follower.course.avoiding && follower.values->sidesteps && dot(wanted, mover.velocity) >= 0;
  return strolls ? mix(kStrolling, 1, std::max(follower.intent.effort, follower.mind.arrival.haste))
                 : mix(1, follower.keenness(), ease);
}

}  // namespace

Effort effort_now(const Follower& follower, const Beat& beat, bool is_threatened) {
  const Tuning& values = *follower.values;
  if (values.sets_velocity) return {{kUncapped, kUncapped, kUncapped}, kUncapped / kBeat};
  double level = follower.intent.effort;
  const auto rise_to = [&](Vec velocity) {
    level = std::max(level, ramp(length(velocity) / values.fan_run_speed, 0.33, 0.72));
  };
  // Getting out of a runner's way is a run's worth of effort.
  if (is_threatened) rise_to(beat.live.velocity);
  // So is pulling up short of them, when an order comes at a run.
  if (is_threatened && !follower.mind.follows()) rise_to(follower.body.velocity);
  // In file, so is making way for a friend who is getting out of it.
  if (follower.course.pressed && follower.lane.is_in_file()) rise_to(beat.live.velocity - follower.body.velocity);
  const bool eases_off = follower.eases_off();
  // Nor does it drift on after stepping aside.
  const bool has_dodged = follower.mind.is_idle() && !eases_off && !follower.course.avoiding &&
                          !follower.body.report.is_standing &&
                          (follower.mind.follows() || beat.now > follower.mind.entered_at + 1);
  if (follower.spot.slips_out || has_dodged) level = std::max(level, 0.5);
  if (values.walks_trail) level = std::max(level, 0.7);  // there is no rounding a corner off
  Effort effort = effort_of(values, level, follower.mind.hurries());
  if (!is_threatened) effort.easing_time = values.easing_time * leisure(follower, beat);
  if (eases_off && !is_threatened) effort.caps.decel *= kEasingToAStop;
  if (!is_threatened || !beat.player().moving)
    effort.caps.decel = std::min(effort.caps.decel, last_step_braking(follower));
  effort.caps.cornering = std::min(effort.caps.cornering, effort.caps.decel);
  // In file, walls and friends add to its own changes, so it keeps a little smoothness in hand.
  if (follower.lane.is_in_file()) effort.jerk *= mix(1.0, kInHand, level);
  // A lunge at a corner would only have to be undone.
  if (follower.lane.kind >= KITE_WAY_TRAIL) {
    const double straight = length(follower.way.guide - follower.body.position) / follower.radius();
    const double share = mix(kNearACorner, 1, ramp(straight, 0.5 * kLongStraight, kLongStraight));
    effort.caps.accel = std::min(effort.caps.accel, share * values.motion_max_accel);
  }
  // A dodge is let go of as quickly as it can be.
  if (const double walking = 1.3 * values.walk_accel; level < 1 && is_longer(follower.body.acceleration, walking)) {
    const double release = (length(follower.body.acceleration) - walking) / kStartledJerk;
    effort.jerk = std::clamp(release, effort.jerk, std::max(effort.jerk, effort_of(values, 1, true).jerk));
  }
  if (beat.player().dashed() && follower.mind.hurries())
    effort.jerk = std::max(effort.jerk, values.motion_max_accel / kStartledJerk);
  return effort;
}

Vec on_line_first(const Mover& mover, Vec wanted) {
  constexpr double kFullEffortWithin = 0.35;  // s
  const double in_reach = kFullEffortWithin * mover.effort.caps.accel;
  if (mover.follower.intent.effort == 0 || !is_longer(wanted - mover.velocity, in_reach)) return wanted;
  const double along = std::max(0.0, dot(mover.velocity, unit_or(wanted, kZero)));
  return at_most(wanted, along + in_reach);
}

Vec acceleration_toward(const Mover& mover, Vec wanted) {
  const Tuning& values = *mover.follower.values;
  const Vec change = wanted - mover.velocity;
  const double size = length(change);
  if (size < kTiny) return kZero;
  const double softness = wanted == kZero || values.sets_velocity ? 0 : values.motion_softness;
  const double jerk = mover.effort.jerk;
  const double ramp_down = 0.5 * jerk * mover.interval;
  const double most = std::sqrt(squared(ramp_down) + 2 * jerk * size) - ramp_down;
  // At a walk, only a large change of pace is worth all of its effort.
  const Aim aim = mover.follower.intent.aim;
  const double ease =
      (aim == Aim::kKeep || aim == Aim::kLead) && softness > 0 ? squared(1 - mover.follower.intent.effort) : 0;
  const double plain = size / (mover.interval + softness +
                               ease * std::max(mover.effort.easing_time, size / mover.effort.caps.accel - kBeat));
  const double keenness = dot(change, mover.velocity) >= 0 ? zeal(mover, wanted, ease) : 1;
  const double hardest = keenness < 1 ? std::min(most, keenness * mover.effort.caps.accel) : most;
  return mover.effort.caps.nearest(change * ((values.sets_velocity ? plain : std::min(plain, hardest)) / size),
                                   mover.velocity);
}

}  // namespace kite::follow
