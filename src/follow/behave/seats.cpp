#include "follow/behave/seats.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kRowDepth = 0.8;  // of the party's spacing
constexpr double kRunningDepth = 1.4;
constexpr double kSlotRoom = 1.25;  // of two bodies' radii, between their slots

// Seats pair up left and right. Each pair is a row, staggered so that nobody walks in another's footsteps.
SlotOffset in_rows(const Tuning& values, SlotOffset first, int seat, double urgency) {
  if (seat == 0) return first;
  const double spacing = values.row_spacing;
  const int row = seat / 2;
  const double depth = mix(kRowDepth, kRunningDepth, urgency) * spacing;
  const double stagger = seat % 2 == 0 ? 0 : 0.5 * urgency * depth;
  if (row == 0) return {first.back + stagger, std::max(first.out, (0.8 - 0.3 * urgency) * spacing)};
  // Odd rows stand in the gap behind the player: far enough out to be walked between, and outside Min.
  const double odd_out =
      std::max({mix(0.4 * first.out, first.out + 0.8 * spacing, urgency), 0.5 * spacing, values.space});
  const double outside_min = std::sqrt(std::max(0.0, squared(values.distance_min) - squared(odd_out)));
  const double second_row = std::max(first.back + depth, outside_min);
  return {second_row + depth * (row - 1) + stagger, row % 2 == 1 ? odd_out : std::max(first.out, 0.5 * spacing)};
}

SlotOffset unbounded_offset(const Tuning& values, int seat, double urgency, bool catches_up) {
  urgency = values.felt_urgency(urgency);
  const double distance = std::max(values.fan_distance_at(urgency), values.space + values.fan_tolerance);
  const double in_line = distance + seat * values.row_spacing;
  if (values.walks_trail) return {in_line, 0};

  const double angle = values.fan_angle_at(urgency);
  const Vec first = direction_of(catches_up ? mix(values.catch_up_angle, angle, values.style_slot) : angle) * distance;
  const SlotOffset own = in_rows(values, {first.x, first.y}, seat, urgency);
  if (values.style_route == 0) return own;
  return {mix(own.back, in_line, values.style_route), own.out * (1 - values.style_route)};
}

}  // namespace

Seat seat_for(const Tuning& values, int number) {
  const double prompt = values.timing_reaction_delay * (1 - values.style_response);
  const double late = prompt * values.party_delay_spread * lateness_of(number);
  const double depth = unbounded_offset(values, number, 1, false).back - unbounded_offset(values, 0, 1, false).back;
  const double extra = depth + late * values.fan_run_speed;
  // A conga line cannot fold into rows, so its tail needs all of its depth.
  const double max = values.distance_max + (values.walks_trail ? extra : std::min(extra, values.distance_max));

  // Whatever the preset says, there must be room for this many bodies round the player.
  const double margin = 2 * values.fan_tolerance;
  const double packed = std::max(values.space, values.contact) + values.fan_tolerance +
                        2 * kSlotRoom * values.distance_body_radius * (std::sqrt(number + 1.0) - 1);
  const double bound = values.walks_trail ? max : std::min(max, values.recover_distance);
  const double reach = std::max(bound - margin, packed);
  // A body that cannot sidestep needs a lane to walk round in.
  const double lane = values.sidesteps ? 0 : 2 * values.distance_body_radius;
  return {number, prompt + late, std::max({max, reach + margin, packed + lane}), reach};
}

SlotOffset slot_offset(const Tuning& values, const Seat& seat, double urgency, bool catches_up) {
  const SlotOffset own = unbounded_offset(values, seat.number, urgency, catches_up);
  const Vec bounded = at_most({own.back, own.out}, seat.reach);
  return {bounded.x, bounded.y};
}

double set_back(const Follower& follower, const Party& party, SlotOffset own) {
  if (follower.seat.number == 0 || follower.values->walks_trail) return 0;
  double back = own.back;
  for (bool moved = true; moved;) {
    moved = false;
    for (const Follower* other : party.members()) {
      if (other->seat.number >= follower.seat.number) break;
      if (!other->mind.follows()) continue;
      const double room = kSlotRoom * (follower.radius() + other->radius());
      const SlotOffset theirs = other->fan.offset;
      const double across = own.out * follower.fan.side - theirs.out * other->fan.side;
      if (!is_shorter({back - theirs.back, across}, 0.999 * room)) continue;
      back = theirs.back + std::sqrt(room * room - across * across);
      moved = true;
    }
  }
  if (back == own.back) return 0;
  const Tuning& values = *follower.values;
  const double furthest = std::min(2 * values.distance_max, values.recover_distance) - 2 * values.fan_tolerance;
  const double deepest = std::sqrt(std::max(0.0, squared(furthest) - squared(own.out)));
  return std::max(0.0, std::min(back, deepest) - own.back);
}

}  // namespace kite::follow
