// The breathing fan: urgency moves the slot from the side-rear, near Min, toward the rear axis and Max.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kSwingTime = 0.3;  // s of travel added to the swing distance, so that a weave at a run is smoothed too

constexpr double kSlotMargin = 0.12;  // m between bodies
constexpr double kRowDepth = 0.8;  // of the party's spacing

void swing(Fan& fan, const Follower& follower, const Tick& tick) {
  const Perception& view = follower.perception;
  if (tick.player.dashed() && follower.hurries()) fan.aim(unit_or(tick.player.dash, fan.heading));
  if (view.speed < kTiny) return;
  const double share = smoothing(view.speed * tick.dt, follower.values.fan_swing_distance + kSwingTime * view.speed);
  const Vec direction = view.seen.velocity / view.speed;
  // Swinging round slowly would drag the slot across the player's new path.
  if (is_about_turn(view, fan.heading)) fan.aim(direction);
  fan.mean_direction = mix(fan.mean_direction, direction, share);
  fan.heading = unit_or(fan.mean_direction, fan.heading);
}

// Seats pair up left and right. Each pair is a row, staggered so that nobody walks in another's footsteps.
SlotOffset seat_offset(SlotOffset first, int seat, double spacing, double urgency) {
  if (seat == 0) return first;
  const int row = seat / 2;
  const double out = row % 2 == 0 ? first.out : mix(0.4 * first.out, first.out + 0.8 * spacing, urgency);
  const double stagger = seat % 2 == 0 ? 0 : 0.5 * urgency;
  return {first.back + spacing * kRowDepth * (row + stagger),
          std::max(out, (seat == 1 ? 0.8 - 0.3 * urgency : 0.5) * spacing)};
}

}  // namespace

SlotOffset slot_offset(const Follower& follower, double urgency) {
  const Parameters& values = follower.values;
  if (values.has_fixed_slot()) urgency = 0;
  const double distance = mix(values.distance_min, values.distance_max, values.fan_run_reach * urgency);
  if (values.walks_trail()) return {distance + follower.seat * values.party_spacing, 0};

  // The fan closes early and lengthens evenly, so that a jog already reads as "behind".
  const double closed = urgency * (2 - urgency);
  const bool on_axis = follower.mind.state == KITE_STATE_CATCH_UP && !values.has_fixed_slot();
  const Vec offset = direction_of(on_axis ? 0 : mix(values.fan_rest_angle, values.fan_run_angle, closed)) * distance;
  return seat_offset({offset.x, offset.y}, follower.seat, values.party_spacing, urgency);
}

void breathe(Follower& follower, const Tick& tick) {
  Fan& fan = follower.fan;
  const Parameters& values = follower.values;
  const Perception& view = follower.perception;
  if (follower.rests()) {
    fan.origin = follower.mind.rest_origin;
    fan.urgency = 0;
    return;
  }
  // Hung on the delayed position alone, the fan would trail by speed × τ, and plain running would pass Max.
  fan.origin = view.seen.position + view.course * (tick.now - view.seen.time);
  swing(fan, follower, tick);
  const double pace = std::min(1.0, view.speed / values.fan_run_speed);
  fan.urgency = follower.mind.state == KITE_STATE_CATCH_UP
                    ? 1
                    : mix(fan.urgency, pace, smoothing(tick.dt, values.fan_breath_time));
}

// Seats keep equal presets apart. Unequal ones can still want the same place, and then the later seat drops back.
void clear_earlier_slots(Follower& follower, const Tick& tick) {
  follower.fan.set_back = 0;
  if (follower.seat == 0 || follower.values.walks_trail()) return;
  const SlotOffset own = slot_offset(follower, follower.fan.urgency);
  double back = own.back;
  for (double before = back - 1; back > before + kTiny;) {
    before = back;
    for (const Follower* other : tick.party) {
      if (other->seat >= follower.seat || other->way.is_in_file()) continue;
      const double room = follower.values.distance_body_radius + other->values.distance_body_radius + kSlotMargin;
      const double across = own.out * follower.fan.side - other->fan.out * other->fan.side;
      const double along = std::sqrt(std::max(0.0, room * room - across * across));
      if (std::abs(back - other->fan.back) < along) back = other->fan.back + along;
    }
  }
  follower.fan.set_back = back - own.back;
}

void place_slot(Follower& follower, const Player& player) {
  Fan& fan = follower.fan;
  const SlotOffset offset = slot_offset(follower, fan.urgency);
  fan.back = offset.back + fan.set_back;
  fan.out = offset.out;
  if (follower.values.walks_trail()) {
    fan.slot = player.trail.at(trail_slot(follower, player));
  } else {
    fan.slot = fan.slot_on(fan.side);
    follower.trail_along = player.trail.end() - fan.back;  // ready for a live switch to the trail
  }
}

void stand_in_rest_slot(Follower& follower, const Player& player) {
  forget_the_past(follower, player);
  follower.fan.origin = follower.mind.rest_origin = player.now.position;
  follower.fan.aim(player.now.facing);
  follower.fan.urgency = 0;
  follower.mind.faced_at = player.now.time;
  place_slot(follower, player);
  follower.trail_along = player.trail.end() - follower.fan.back;
  follower.body = {follower.fan.slot, kZero, degrees_of(player.now.facing)};
}

}  // namespace kite::follow
