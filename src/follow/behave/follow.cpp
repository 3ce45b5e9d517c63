#include "follow/behave/follow.hpp"

#include "follow/behave/arrival.hpp"
#include "follow/behave/cues.hpp"
#include "follow/behave/fan.hpp"
#include "follow/behave/shot.hpp"

namespace kite::follow {
namespace {

// Of the run speed.
constexpr double kEffortBegins = 0.33;
constexpr double kFullEffort = 0.72;
constexpr double kEasyClosing = 0.18;  // its own speed counts for this much less: hurrying a little is no effort

constexpr double kEffortMemory = 1;  // s in which it goes from all to none
constexpr double kShortStroll = 2;   // of the gap at contact: a step or two into place is not worth turning round for
constexpr double kLastStep = 0.67;

Aim aim_of(const Follower& follower) {
  const Mind& mind = follower.mind;
  if (mind.rests()) return mind.arrival.phase == Phase::kStroll ? Aim::kArrive : Aim::kStand;
  if (!mind.hurries() || (mind.state == KITE_STATE_RECOVER && mind.warped)) return Aim::kKeep;
  return Aim::kChase;
}

// Effort follows need: the player's pace, its own, and how far it has fallen behind.
double effort_for(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const double own_pace = length(follower.body.velocity) - kEasyClosing * values.fan_run_speed;
  double need = ramp(std::max(follower.perception.speed, own_pace) / values.fan_run_speed, kEffortBegins, kFullEffort);
  // A dodge has to be undone as briskly as it was made.
  const double walking = 1.3 * values.motion_walk_accel;
  if (is_longer(follower.body.acceleration, walking))
    need = std::max(need, ramp(length(follower.body.acceleration), walking, std::max(values.least_cap, 2 * walking)));
  if (follower.mind.warped && follower.mind.state == KITE_STATE_RECOVER) return need;
  // A stop or a turn gets the effort of the run that it ends.
  const bool is_working = is_longer(follower.body.acceleration, walking) && !follower.course.avoiding;
  const bool is_stopping = follower.mind.rests() && is_longer(follower.body.velocity, 1.2 * values.settle_stroll_speed);
  if (!follower.mind.hurries())
    return std::max(need, follower.intent.effort - (is_working || is_stopping ? 0 : beat.elapsed / kEffortMemory));
  if (beat.player().dashed()) return 1;
  need = std::max(need, ramp(beat.gap(follower) - follower.max_gap(), 0, 0.5 * values.distance_max));
  return std::max(need, follower.intent.effort);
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

// Where it is going, at a player who wants to talk, or else the way that the player faces.
void choose_facing(Intent& intent, const Follower& follower) {
  const Arrival& arrival = follower.mind.arrival;
  const double contact = follower.values->contact;
  const bool has_overshot =
      arrival.phase == Phase::kHold || (arrival.phase == Phase::kBrake &&
                                        is_shorter(follower.body.velocity, 0.5 * follower.values->settle_stroll_speed));
  const bool faces_player = has_overshot || (arrival.phase == Phase::kStand && is_in_view(follower));
  intent.facing = faces_player ? follower.perception.seen.position - follower.body.position : follower.fan.heading;
  if (arrival.phase == Phase::kStroll) {
    intent.faces_travel =
        arrival.stroll_length > kShortStroll * contact && distance_left(follower) > kLastStep * contact;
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
  intent.effort = std::max(effort_for(follower, beat), haste);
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
