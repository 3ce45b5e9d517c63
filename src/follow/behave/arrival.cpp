#include "follow/behave/arrival.hpp"

#include "follow/behave/cues.hpp"
#include "follow/behave/seats.hpp"
#include "follow/math/angles.hpp"
#include "follow/model/caps.hpp"

namespace kite::follow {
namespace {

constexpr double kLeastOvershoot = 0.4;  // of the gap at contact, ahead of both the player and the slot
constexpr double kFullOvershoot = 2.5;
constexpr double kProgress = 0.5;         // of its radius
constexpr double kLeewayCosine = 0.9852;  // of 9.9 degrees, to either side of the slot
constexpr double kLeewayUsed = 4;         // degrees of that, which it may aim for
constexpr double kNearer = 0.3;           // of the player's radius
constexpr double kEasyStop = 0.15;        // s of travel by which an easy stop is longer
constexpr double kLeewayOut = 3.5;        // tolerances beyond it
constexpr double kStoppingLag = 0.12;     // s before braking bites
constexpr double kStartingLag = 0.06;     // s before a start shows
constexpr double kLate = 1.5;             // s after it would have answered the player's stop
constexpr double kVeryLate = 3.5;
constexpr double kLastSteps = 0.45;  // of the stroll speed

// From 0 to 1. A small overshoot earns only a glance, so a few centimetres never decide between no hold and all of it.
double overshoot(const Follower& follower, Vec position) {
  const Fan& fan = follower.fan;
  const double ahead = dot(position - follower.mind.rest_origin, fan.heading) - std::max(0.0, -fan.offset.back);
  return ramp(ahead / follower.values->contact, kLeastOvershoot, kFullOvershoot);
}

bool is_in_line_with_the_slot(const Follower& follower, Vec position) {
  const Vec slot = follower.intent.slot - follower.mind.arrival.leeway - follower.fan.origin;
  const Vec place = position - follower.fan.origin;
  return dot(place, slot) > kLeewayCosine * length(place) * length(slot);
}

// Seen from the player, a place a little off the slot looks the same, and is not worth a second start.
bool is_as_good_as_the_slot(const Follower& follower, Vec position) {
  if (!follower.has_rest_spot() || follower.spot.position != follower.intent.slot || !follower.mind.follows())
    return false;
  const Vec slot = follower.intent.slot - follower.mind.arrival.leeway - follower.fan.origin;
  const Vec place = position - follower.fan.origin;
  const double beyond = (length(place) - length(slot)) / follower.values->fan_tolerance;
  return is_shorter(place, follower.max_gap() - follower.values->fan_tolerance) && beyond > -1 && beyond < kLeewayOut &&
         is_in_line_with_the_slot(follower, position);
}

// Along the arc, as far toward where it would stop anyway as looks the same.
Vec leeway_for(const Follower& follower, Vec origin) {
  const Fan& fan = follower.fan;
  const SlotOffset rest = slot_offset(*follower.values, follower.seat, 0);
  const Vec slot = fan.at(rest, fan.side) - fan.origin;
  const double beyond =
      dot(stopping_point(follower) - origin - slot, fan.heading) + kEasyStop * length(follower.body.velocity);
  if (beyond <= 0 || follower.body.velocity == kZero || follower.values->walks_trail ||
      follower.values->has_fixed_slot || rest.out < kTiny)
    return kZero;
  const Vec turn = direction_of(-fan.side * std::min(kLeewayUsed, beyond / rest.out / kRadiansPerDegree));
  return slot * (turn.x - 1) + left_of(slot) * turn.y;
}

// However loose its tolerance, it does not stand much nearer the player than it meant to.
bool would_crowd(const Follower& follower) {
  if (!follower.has_rest_spot() || !follower.values->sidesteps || !follower.mind.follows()) return false;
  const Vec origin = follower.fan.origin;
  const double least = std::min(follower.values->distance_min, length(follower.spot.position - origin));
  return is_shorter(stopping_point(follower) - origin, least - kNearer * follower.values->distance_player_radius);
}

bool has_second_best_spot(const Follower& follower) {
  return follower.mind.follows() && follower.has_rest_spot() && !follower.spot.slips_out &&
         follower.spot.position != follower.intent.slot;
}

bool is_there(const Follower& follower, double left) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (follower.rest_slot_glides() || would_crowd(follower)) return false;
  const bool has_passed = dot(body.velocity, follower.spot.position - body.position) < 0;
  if (has_passed && is_as_good_as_the_slot(follower, stopping_point(follower))) return true;
  // A leader has no exact place, and nor has one whose slot is not to be had.
  const bool is_inexact = follower.leads() || has_second_best_spot(follower);
  if (has_passed && is_inexact && is_shorter(stopping_point(follower) - follower.spot.position, 0.35 * values.contact))
    return true;
  if (is_longer(body.velocity, kLastSteps * values.settle_stroll_speed)) return false;
  const double tolerance = tolerance_of(follower);
  // Close to the player, the tolerance is a wide angle.
  if (values.sidesteps && follower.mind.arrival.leeway != kZero && follower.spot.position == follower.intent.slot &&
      left > 0.3 * tolerance && !is_in_line_with_the_slot(follower, stopping_point(follower)))
    return false;
  if (body.velocity == kZero) return left < tolerance;
  return left - length(stopping_point(follower) - body.position) < 0.3 * tolerance;
}

// A step that gets it no nearer has to be twice as long, or going to and fro between friends would count.
bool has_got_on(const Arrival& arrival, const Follower& follower) {
  const Vec here = follower.body.position;
  const double least = kProgress * follower.radius();
  if (!follower.has_rest_spot()) return is_longer(here - arrival.got_to, least);
  const Vec spot = follower.spot.position;
  return length(spot - arrival.got_to) - length(spot - here) > least || is_longer(here - arrival.got_to, 2 * least);
}

}  // namespace

void stroll(Arrival& arrival, const Follower& follower, const Beat& beat) {
  const double left = distance_left(follower);
  const double beyond_a_stop =
      follower.has_rest_spot() ? length(follower.spot.position - stopping_point(follower)) : left;
  arrival.stroll_length = std::max(arrival.stroll_length, beyond_a_stop);
  if (follower.pivots() || has_got_on(arrival, follower)) {
    arrival.got_to = follower.body.position;
    arrival.got_there_at = beat.now;
  }
  if (follower.rest_slot_glides()) arrival.phase_at = arrival.got_there_at = beat.now;
  // It gives up if it is held up, or if it keeps moving and still does not get there.
  const double allowed = 2 * (kGiveUpAfter + arrival.stroll_length / follower.values->settle_stroll_speed);
  const bool gives_up =
      beat.now - arrival.got_there_at >= kGiveUpAfter - kTiny || beat.now - arrival.phase_at > allowed;
  if (gives_up || is_there(follower, left)) arrival.begin(Phase::kStand, beat.now);
}

Vec stopping_point(const Follower& follower) {
  const Body& body = follower.body;
  const double braking = effort_of(*follower.values, follower.intent.effort, false).caps.decel *
                         (follower.eases_off() ? kEasingToAStop : 1);
  if (follower.values->sets_velocity) return body.position;
  const double lag =
      kStoppingLag * (1 - ramp(-dot(body.acceleration, unit_or(body.velocity, kZero)), 0, 1.3 * braking));
  return body.position + body.velocity * (lag + length(body.velocity) / (2 * braking));
}

double tolerance_of(const Follower& follower) {
  const Tuning& values = *follower.values;
  // A body that cannot sidestep would circle a spot for ever.
  if (!values.sidesteps) return std::max(values.fan_tolerance, follower.radius());
  // However loosely it keeps to a slot, it stands on its mark.
  return follower.order.kind == KITE_ORDER_WAIT ? std::min(values.fan_tolerance, values.distance_player_radius / 3)
                                                : values.fan_tolerance;
}

double distance_left(const Follower& follower) {
  if (follower.has_rest_spot()) return length(follower.spot.position - follower.body.position);
  return std::max(0.0, follower.lane.is_in_file() ? follower.file_left() : follower.lane.trail_left);
}

bool turns_to_stroll(const Follower& follower) {
  constexpr double kShortStroll = 2;  // of the gap at contact
  constexpr double kLastStep = 0.67;
  const double contact = follower.values->contact;
  if (!follower.mind.follows() && is_longer(follower.body.velocity, follower.values->order_walk_speed)) return true;
  return follower.mind.arrival.stroll_length > kShortStroll * contact && distance_left(follower) > kLastStep * contact;
}

bool is_in_place(const Follower& follower) {
  const double near = 2 * (follower.values->sidesteps ? follower.values->fan_tolerance : follower.radius());
  return distance_left(follower) < near || is_as_good_as_the_slot(follower, follower.body.position);
}

void begin_arrival(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  // After a mere shuffle the player's facing means little, and chasing it would send the follower round in circles.
  const bool shuffled = is_shorter(beat.live.position - mind.rest_origin, 2 * values.distance_dawdle_radius);
  const bool moved = mind.cue.code == KITE_REASON_START_CONFIRMED || mind.cue.code == KITE_REASON_PLAYER_DRIFTED;
  if (shuffled && moved) be_patient(mind, values, beat.now);
  if (!shuffled || (!is_its_own_affair(mind.cue) && mind.cue.code != KITE_REASON_PLAYER_DRIFTED)) {
    fan.aim(follower.perception.seen.looks_toward());
    mind.faced_at = follower.perception.seen.time;
  }
  mind.rest_origin = beat.live.position;

  const bool overshoots = !values.walks_trail && !follower.lane.is_in_file() && !shuffled &&
                          is_longer(follower.body.velocity, values.settle_stroll_speed) &&
                          overshoot(follower, stopping_point(follower)) > 0;
  mind.arrival.begin(overshoots ? Phase::kBrake : Phase::kStroll, beat.now);
  mind.arrival.leeway = overshoots ? kZero : leeway_for(follower, mind.rest_origin);
  // One who is back from an order is not late.
  const bool runs_up =
      !mind.rejoins && !beat.player().moving &&
      (is_longer(follower.body.velocity, values.settle_stroll_speed) || mind.reason.code == KITE_REASON_BACK_IN_RANGE);
  mind.arrival.haste =
      runs_up ? ramp(beat.now - beat.player().stopped_at - follower.seat.reaction_delay, kLate, kVeryLate) : 0;
  ++mind.arrival.count;
}

void go_on_arriving(Arrival& arrival, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (arrival.phase == Phase::kBrake && is_shorter(body.velocity, 0.1 * values.settle_stroll_speed))
    arrival.begin(Phase::kHold, beat.now);
  if (arrival.phase == Phase::kHold &&
      beat.waited(arrival.phase_at, values.overshoot_hold * overshoot(follower, body.position) - kStartingLag))
    arrival.begin(Phase::kStroll, beat.now);
  // A spot may be found, or be carried off by a blend, after it has come to a stand.
  const bool has_news = follower.has_rest_spot() && follower.spot.tried_at >= arrival.phase_at - kTiny;
  if (arrival.phase == Phase::kStand && has_news && distance_left(follower) > values.fan_tolerance)
    arrival.begin(Phase::kStroll, beat.now);
  // A long walk in file makes it late too.
  if (arrival.phase == Phase::kStroll && !follower.has_rest_spot() && follower.lane.is_in_file() &&
      !follower.mind.rejoins)
    arrival.haste = std::max(arrival.haste, ramp(beat.now - arrival.phase_at, kLate, kVeryLate));
  if (arrival.phase == Phase::kStroll) stroll(arrival, follower, beat);
}

}  // namespace kite::follow
