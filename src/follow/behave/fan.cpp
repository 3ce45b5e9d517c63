#include "follow/behave/fan.hpp"

#include "follow/behave/attention.hpp"
#include "follow/behave/seats.hpp"
#include "follow/behave/shot.hpp"

namespace kite::follow {
namespace {

constexpr double kSwingTime = 0.3;  // s of travel added to the swing distance, so that a weave at a run is smoothed too
constexpr double kAboutTurn = -0.6;  // the cosine of 127 degrees
constexpr double kPurposeful = 0.1;  // of the run speed

bool chases(const Mind& mind) { return mind.state == KITE_STATE_CATCH_UP && !mind.rejoins; }

// The fan hangs behind the player's facing, so that strafing or backing up keeps it out of their aim.
void swing(Fan& fan, const Follower& follower, const Beat& beat) {
  const Perception& view = follower.perception;
  const Tuning& values = *follower.values;
  const Vec facing = view.seen.looks_toward();
  if (beat.player().dashed() && follower.mind.hurries()) fan.aim(unit_or(beat.player().dash, fan.heading));
  if (view.speed < kTiny) return;
  // Swinging round slowly would drag the slot across the player's new path.
  if (view.speed > kPurposeful * values.fan_run_speed && dot(facing, fan.heading) < kAboutTurn) fan.aim(facing);
  const double share = smoothing(view.speed * beat.elapsed, values.fan_swing_distance + kSwingTime * view.speed);
  fan.mean_direction = mix(fan.mean_direction, facing, share);
  fan.heading = unit_or(fan.mean_direction, fan.heading);
}

}  // namespace

void breathe(Fan& fan, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Perception& view = follower.perception;
  if (follower.mind.rests()) {
    fan.origin = follower.mind.rest_origin;
    fan.urgency = 0;
    return;
  }
  // Hung on the delayed position alone, the fan would trail by speed × τ, and plain running would pass Max.
  fan.origin = view.seen.position + view.course * (beat.now - view.seen.time);
  swing(fan, follower, beat);
  // Behind a player who backs up, a closed fan would stand in their way.
  const double backing = std::max(0.0, -dot(view.seen.velocity, view.seen.facing));
  const double pace = ramp(view.speed - backing, 0, values.fan_run_speed);
  fan.urgency =
      chases(follower.mind) ? 1 : mix(fan.urgency, pace, smoothing(beat.elapsed + kTiny, values.fan_breath_time));
}

void take_offset(Fan& fan, const Follower& follower, const Party& party) {
  fan.offset = slot_offset(*follower.values, follower.seat, fan.urgency, chases(follower.mind));
  fan.set_back = set_back(follower, party, fan.offset);
  fan.offset.back += fan.set_back;
}

double trail_slot(const Follower& follower, const Beat& beat) {
  const Perception& view = follower.perception;
  const double expected = view.seen.trail_along + view.speed * (beat.now - view.seen.time);
  return std::min(expected, beat.live.trail_along) - follower.fan.offset.back;
}

Vec slot_of(const Follower& follower, const Beat& beat) {
  const Fan& fan = follower.fan;
  const Tuning& values = *follower.values;
  Vec slot = fan.at(fan.offset, fan.side) + (follower.mind.rests() ? follower.mind.arrival.leeway : kZero);
  if (values.style_route == 0) {
    if (values.camera_avoid > 0) slot = out_of_the_shot(slot, follower, beat);
    return beat.player().attends() ? clear_of_attention(slot, follower, beat) : slot;
  }
  const Vec on_trail = beat.player().trail.at(trail_slot(follower, beat));
  return values.walks_trail ? on_trail : slot + (on_trail - fan.at(fan.offset, 0)) * values.style_route;
}

}  // namespace kite::follow
