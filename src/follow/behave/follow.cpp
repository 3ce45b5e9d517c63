#include "follow/behave/follow.hpp"

#include "follow/behave/arrival.hpp"
#include "follow/behave/cues.hpp"
#include "follow/behave/effort.hpp"
#include "follow/behave/fan.hpp"
#include "follow/behave/shot.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

Aim aim_of(const Follower& follower) {
  const Mind& mind = follower.mind;
  if (mind.rests()) return mind.arrival.phase == Phase::kStroll ? Aim::kArrive : Aim::kStand;
  if (!mind.hurries() || (mind.state == KITE_STATE_RECOVER && mind.warped)) return Aim::kKeep;
  return Aim::kChase;
}

// A player who backs up or strafes is aiming, and it hurries out of their sights.
Vec way_out_of_the_aim(Vec slot, const Follower& follower) {
  constexpr double kInTheAim = 0.57;  // the cosine of 55 degrees
  const Perception& view = follower.perception;
  const Vec facing = view.seen.facing;
  const Vec here = follower.body.position;
  const double aiming = view.speed - std::max(0.0, 2 * dot(view.seen.velocity, facing));
  if (aiming <= 0 || follower.mind.rests() || follower.values->has_fixed_slot) return kZero;
  const double in_aim = ramp(dot(unit_or(here - follower.fan.origin, kZero), facing), 0, kInTheAim);
  return at_most(slot - here, follower.values->distance_min) * (in_aim * 0.5 * aiming / follower.values->distance_min);
}

// What the gap calls for, on top of the player's getting away.
double rejoining_pace(const Follower& follower, const Beat& beat) {
  const Vec away = unit_or(beat.live.position - follower.body.position, kZero);
  const Vec theirs = follower.perception.seen.velocity;
  const double gap = std::max(beat.gap(follower), follower.way.length);
  const double closing = follower.way.direct ? std::max(0.0, -dot(theirs, away)) : 0;
  const double along = follower.perception.speed - closing;
  const double left = gap - follower.fan.offset.distance();
  const double pace = follower.values->errand_pace(left);
  if (beat.player().moving || follower.intent.pace == kNever) return along + pace;
  // Toward a player who waits, it keeps up a jog for longer than it would take to start one.
  return along + std::max(pace, std::min(follower.intent.pace - along, follower.values->errand_pace(2 * left)));
}

// Where it is going, at a player who wants to talk, or else the way that the player faces.
void choose_facing(Intent& intent, const Follower& follower) {
  const Arrival& arrival = follower.mind.arrival;
  const bool has_overshot =
      arrival.phase == Phase::kHold || (arrival.phase == Phase::kBrake &&
                                        is_shorter(follower.body.velocity, 0.5 * follower.values->settle_stroll_speed));
  const bool faces_player = has_overshot || (arrival.phase == Phase::kStand && is_in_view(follower));
  intent.facing = faces_player ? follower.perception.seen.position - follower.body.position : follower.fan.heading;
  // Behind a player who creeps, the fan takes seconds to swing round.
  if (arrival.phase == Phase::kGo && follower.perception.speed > 0)
    intent.facing = follower.perception.seen.looks_toward();
  if (follower.mind.potters && !faces_player) intent.facing = direction_of(follower.body.facing);
  if (arrival.phase == Phase::kStroll) {
    intent.faces_travel = follower.mind.potters || turns_to_stroll(follower);
  } else {
    intent.faces_travel = arrival.phase <= Phase::kBrake && !has_overshot;
  }
}

}  // namespace

void intend_to_follow(Intent& intent, const Follower& follower, const Beat& beat) {
  intent.aim = aim_of(follower);
  intent.slot = slot_of(follower, beat);
  intent.velocity = follower.mind.rests() ? kZero : follower.perception.course;
  intent.aside = way_out_of_the_aim(intent.slot, follower);
  if (follower.values->camera_avoid > 0) intent.aside += way_out_of_the_shot(intent.slot, follower, beat);
  const double haste =
      intent.aside == kZero ? 0 : ramp(length(intent.aside) / follower.values->fan_run_speed, 0.15, 0.3);
  intent.trail_slot = follower.values->walks_trail ? trail_slot(follower, beat) : 0;
  intent.effort = std::max(effort_for(follower, beat, follower.perception.speed), haste);
  intent.pace = follower.mind.rejoins ? rejoining_pace(follower, beat) : kNever;
  choose_facing(intent, follower);
}

void rest_by_player(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat, Vec heading) {
  fan.origin = mind.rest_origin = beat.live.position;
  fan.aim(heading);
  fan.urgency = 0;
  mind.faced_at = beat.now;
  mind.arrival.leeway = kZero;
  take_offset(fan, follower, beat.party);
}

void make_for_moved_slot(Mind& mind, const Follower& follower, double now) {
  mind.slot_moved = true;
  mind.arrival.leeway = kZero;
  if (mind.state == KITE_STATE_IDLE || mind.state == KITE_STATE_REACT || follower.mind.arrival.phase < Phase::kStroll)
    return;
  mind.arrival.begin(Phase::kStroll, now);
  ++mind.arrival.count;
}

}  // namespace kite::follow
