#include "follow/behave/arrival.hpp"

#include "follow/behave/cues.hpp"
#include "follow/model/caps.hpp"

namespace kite::follow {
namespace {

constexpr double kLeastOvershoot = 1.25;  // of the gap at contact, ahead of both the player and the slot
constexpr double kFullOvershoot = 2.15;
constexpr double kProgress = 0.3;      // of the tolerance
constexpr double kStoppingLag = 0.12;  // s before braking bites
constexpr double kLastSteps = 0.45;    // of the stroll speed

// From 0 to 1. A small overshoot earns only a glance, so a few centimetres never decide between no hold and all of it.
double overshoot(const Follower& follower, Vec position) {
  const Fan& fan = follower.fan;
  const double ahead = dot(position - follower.mind.rest_origin, fan.heading) - std::max(0.0, -fan.offset.back);
  return ramp(ahead / follower.values->contact, kLeastOvershoot, kFullOvershoot);
}

Vec stopping_point(const Follower& follower) {
  const Body& body = follower.body;
  const double braking = effort_of(*follower.values, follower.intent.effort, false).caps.decel;
  if (follower.values->sets_velocity) return body.position;
  return body.position + body.velocity * (kStoppingLag + length(body.velocity) / (2 * braking));
}

bool is_there(const Follower& follower, double left) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (follower.rest_slot_glides() || is_longer(body.velocity, kLastSteps * values.settle_stroll_speed)) return false;
  // A body that cannot sidestep would circle a spot for ever.
  const double tolerance = values.sidesteps ? values.fan_tolerance : std::max(values.fan_tolerance, follower.radius());
  if (body.velocity == kZero) return left < tolerance;
  return left - length(stopping_point(follower) - body.position) < 0.3 * tolerance;
}

void stroll(Arrival& arrival, const Follower& follower, const Beat& beat) {
  const double left = distance_left(follower);
  arrival.stroll_length = std::max(arrival.stroll_length, left);
  if (left < arrival.nearest_yet - kProgress * follower.values->fan_tolerance || follower.rest_slot_glides()) {
    arrival.nearest_yet = left;
    arrival.phase_at = beat.now;
  }
  if (is_there(follower, left) || beat.now - arrival.phase_at >= kGiveUpAfter - kTiny) arrival.begin(Phase::kStand, beat.now);
}

}  // namespace

double distance_left(const Follower& follower) {
  if (follower.has_rest_spot()) return length(follower.spot.position - follower.body.position);
  return std::max(0.0, follower.lane.is_in_file() ? follower.file_left() : follower.lane.trail_left);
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

  const bool overshoots =
      !values.walks_trail && !follower.lane.is_in_file() && !shuffled && overshoot(follower, stopping_point(follower)) > 0;
  mind.arrival.begin(overshoots ? Phase::kBrake : Phase::kStroll, beat.now);
  ++mind.arrival.count;
}

void go_on_arriving(Arrival& arrival, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (arrival.phase == Phase::kBrake && is_shorter(body.velocity, 0.1 * values.settle_stroll_speed))
    arrival.begin(Phase::kHold, beat.now);
  if (arrival.phase == Phase::kHold && beat.now - arrival.phase_at >= values.overshoot_hold * overshoot(follower, body.position))
    arrival.begin(Phase::kStroll, beat.now);
  // A spot may be found, or be carried off by a blend, after it has come to a stand.
  const bool has_news = follower.has_rest_spot() && follower.spot.tried_at >= arrival.phase_at;
  if (arrival.phase == Phase::kStand && has_news && distance_left(follower) > values.fan_tolerance)
    arrival.begin(Phase::kStroll, beat.now);
  if (arrival.phase == Phase::kStroll) stroll(arrival, follower, beat);
}

}  // namespace kite::follow
