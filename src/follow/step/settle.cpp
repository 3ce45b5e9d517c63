// Coming to rest: brake, hold if it ran past the player, then stroll to the rest slot.
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kLeastOvershoot = 0.75;  // m ahead of both the player and the slot
constexpr double kFullOvershoot = 1.3;
constexpr double kProgress = 0.03;         // m
constexpr double kGiveUpAfter = 2;         // s without progress
constexpr double kFacingTolerance = 0.01;  // degrees

// From 0 to 1. A small overshoot earns only a glance, so a few centimetres never decide between no hold and all of it.
double overshoot(const Follower& follower) {
  const Fan& fan = follower.fan;
  const double ahead = dot(follower.body.position - fan.origin, fan.heading) - std::max(0.0, -fan.back);
  return std::clamp((ahead - kLeastOvershoot) / (kFullOvershoot - kLeastOvershoot), 0.0, 1.0);
}

double distance_left(const Follower& follower, const Tick& tick) {
  if (follower.spot.chosen) return length(follower.spot.position - tick.here(follower));
  if (follower.way.is_in_file()) return file_left(follower);
  return follower.values->walks_trail ? trail_left(follower, tick) : length(follower.fan.slot - tick.here(follower));
}

}  // namespace

void begin_settling(Follower& follower, const Tick& tick) {
  Mind& mind = follower.mind;
  const Tuning& values = *follower.values;
  const Snapshot& seen = follower.perception.seen;

  // After a mere shuffle the player's facing means little, and chasing it would send the follower round in circles.
  const bool shuffled = length(seen.position - mind.rest_origin) < 2 * values.distance_dawdle_radius;
  const bool moved = mind.cue.code == KITE_REASON_START_CONFIRMED || mind.cue.code == KITE_REASON_PLAYER_DRIFTED;
  if (shuffled && moved) be_patient(follower, tick);
  if (!shuffled || (!is_its_own_affair(mind.cue) && mind.cue.code != KITE_REASON_PLAYER_DRIFTED)) {
    follower.fan.aim(seen.looks_toward());
    mind.faced_at = seen.time;
  }
  mind.rest_origin = seen.position;

  const SlotOffset rest = slot_offset(follower, 0);
  const Vec slot =
      seen.position - follower.fan.heading * rest.back + left_of(follower.fan.heading) * (rest.out * follower.fan.side);
  const Vec velocity = follower.body.velocity;
  const double speed = length(velocity);
  const double room = dot(slot - tick.here(follower), unit_or(velocity, kZero));
  const bool too_fast = speed > values.settle_stroll_speed && speed * speed > 2 * values.motion_max_decel * room;
  const bool brakes =
      !values.walks_trail && !follower.way.is_in_file() && (too_fast || (overshoot(follower) > 0 && !shuffled));
  mind.begin(brakes ? SettlePhase::kBrake : SettlePhase::kStroll, tick.now);
}

bool has_settled(Follower& follower, const Tick& tick, kite_reason& reason) {
  Mind& mind = follower.mind;
  const Tuning& values = *follower.values;
  const bool standing = follower.body.velocity == kZero;
  if (mind.phase == SettlePhase::kBrake && length(follower.body.velocity) < 0.1) {
    mind.begin(SettlePhase::kHold, tick.now);
  }
  if (mind.phase == SettlePhase::kHold && tick.waited(mind.phase_at, values.overshoot_hold * overshoot(follower))) {
    mind.begin(SettlePhase::kStroll, tick.now);
  }
  if (mind.phase != SettlePhase::kStroll && mind.phase != SettlePhase::kStand) return false;

  const double left = std::max(0.0, distance_left(follower, tick));
  if (mind.phase == SettlePhase::kStroll) {
    mind.stroll_length = std::max(mind.stroll_length, left);
    if (left < mind.nearest_yet - kProgress) {
      mind.nearest_yet = left;
      mind.phase_at = tick.now;
    }
    const bool arrived = left < (standing ? 1 : 0.5) * values.fan_tolerance && !follower.rest_slot_glides();
    if (arrived || tick.waited(mind.phase_at, kGiveUpAfter)) mind.phase = SettlePhase::kStand;
  }
  reason = left < 2 * values.fan_tolerance ? kite_reason{KITE_REASON_AT_REST, left, values.fan_tolerance}
                                           : kite_reason{KITE_REASON_SLOT_BLOCKED, left, kGiveUpAfter};
  if (follower.way.is_in_file()) return false;  // it has yet to choose a spot
  return mind.phase == SettlePhase::kStand && standing && std::abs(facing_error(follower)) < kFacingTolerance;
}

}  // namespace kite::follow
