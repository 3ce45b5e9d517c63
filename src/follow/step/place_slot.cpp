// The breathing fan: urgency moves the slot from the side-rear, near Min, toward the rear axis and Max.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kSwingTime = 0.3;  // s of travel added to the swing distance, so that a weave at a run is smoothed too

constexpr double kSlotMargin = 0.12;  // m between bodies
constexpr double kRowDepth = 0.8;     // of the party's spacing

void swing(Fan& fan, const Follower& follower, const Tick& tick) {
  const Perception& view = follower.perception;
  if (tick.player.dashed() && follower.hurries()) fan.aim(unit_or(tick.player.dash, fan.heading));
  if (view.speed < kTiny) return;
  const double share = smoothing(view.speed * tick.dt, follower.values->fan_swing_distance + kSwingTime * view.speed);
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

// Seats keep equal presets apart. Unequal ones can still want the same place, and then the later seat drops back.
double set_back(const Follower& follower, const Tick& tick, SlotOffset own) {
  if (follower.seat == 0 || follower.values->walks_trail) return 0;
  double back = own.back;
  for (double before = back - 1; back > before + kTiny;) {
    before = back;
    for (const Follower* other : tick.party) {
      if (other->seat >= follower.seat) break;
      const double room = follower.values->distance_body_radius + other->values->distance_body_radius + kSlotMargin;
      const double across = own.out * follower.fan.side - other->fan.out * other->fan.side;
      if (is_shorter({back - other->fan.back, across}, room) && !other->way.is_in_file())
        back = other->fan.back + std::sqrt(room * room - across * across);
    }
  }
  return back - own.back;
}

void put_slot(Follower& follower, const Player& player, SlotOffset offset) {
  Fan& fan = follower.fan;
  fan.back = offset.back + fan.set_back;
  fan.out = offset.out;
  if (follower.values->walks_trail) {
    fan.slot = player.trail.at(trail_slot(follower, player));
    return;
  }
  fan.slot = fan.slot_on(fan.side);
  if (follower.values->style_route > 0) {
    const Vec on_axis = fan.origin - fan.heading * fan.back;
    fan.slot += (player.trail.at(trail_slot(follower, player)) - on_axis) * follower.values->style_route;
  }
  follower.trail_along = player.trail.end() - fan.back;  // ready for a live switch to the trail
}

}  // namespace

SlotOffset slot_offset(const Follower& follower, double urgency) {
  const Tuning& values = *follower.values;
  urgency = values.felt_urgency(urgency);
  const double distance = values.fan_distance_at(urgency);
  const double in_line = distance + follower.seat * values.party_spacing;
  if (values.walks_trail) return {in_line, 0};

  // CatchUp takes the rear axis, unless the slot is fixed.
  const double openness = follower.mind.state == KITE_STATE_CATCH_UP ? values.style_slot : 1;
  const Vec first = direction_of(values.fan_angle_at(urgency) * openness) * distance;
  const SlotOffset own = seat_offset({first.x, first.y}, follower.seat, values.party_spacing, urgency);
  if (values.style_route == 0) return own;
  return {mix(own.back, in_line, values.style_route), own.out * (1 - values.style_route)};
}

void breathe(Follower& follower, const Tick& tick) {
  Fan& fan = follower.fan;
  const Tuning& values = *follower.values;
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

void place_slot(Follower& follower, const Player& player) {
  put_slot(follower, player, slot_offset(follower, follower.fan.urgency));
}

void place_slot_in_party(Follower& follower, const Tick& tick) {
  const SlotOffset own = slot_offset(follower, follower.fan.urgency);
  follower.fan.set_back = set_back(follower, tick, own);
  put_slot(follower, tick.player, own);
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

// A camera behind the player sees the rest slot, so it appears at its running distance and walks up from there.
void stand_back_from_camera(Follower& follower, Vec camera) {
  const Tuning& values = *follower.values;
  const Vec rest = direction_of(values.walks_trail ? 0 : values.fan_rest_angle) * values.distance_min;
  const double reach = values.fan_distance_at(1);
  const double further = std::sqrt(std::max(0.0, reach * reach - rest.y * rest.y)) - rest.x;
  Fan& fan = follower.fan;
  fan.aim(camera);
  fan.slot = fan.slot_on(fan.side) - camera * further;
  follower.trail_along -= further;
  follower.body = {fan.slot, kZero, degrees_of(camera)};
}

}  // namespace kite::follow
