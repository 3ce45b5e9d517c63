#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kSlotWallRoom = 0.1;  // m between a slot's body and a wall
constexpr double kBumps = 0.08;        // m more to leave single file, or an uneven wall would toss it in and out
constexpr double kClearAhead = 0.6;    // s for which the slot must stay clear, so that it falls in before a door
constexpr double kLeastOut = 0.5;      // m to the side; with less it is in file anyway
constexpr double kShortestFile = 0.4;  // s, so that it does not flicker in and out of file
constexpr double kSideWait = 0.8;      // s of a wall on its side, and none on the other

// How far out to the side a slot can be, m; negative if not even the rear axis is free.
double room_on(double side, const Follower& follower, const Tick& tick) {
  const Fan& fan = follower.fan;
  const Ground& ground = tick.ground;
  const double radius = follower.values->distance_body_radius;
  const Vec axis = fan.origin - fan.heading * fan.back;
  const Vec ahead = follower.perception.course * kClearAhead;
  const auto is_good = [&](Vec slot) {
    return ground.is_clear(follower.way.goal, slot, radius) && ground.is_clear(slot, slot + ahead, radius) &&
           ground.is_clear(follower.body.position, slot, radius);
  };
  const Vec slot = fan.slot_on(side);
  const double roomy = radius + kSlotWallRoom + (follower.way.is_in_file() ? kBumps : 0);
  if (ground.fits(slot, roomy) && is_good(slot)) return fan.out;
  if (!ground.fits(axis, radius)) return -1;
  const double share = ground.sweep(axis, slot, roomy).share;
  return is_good(mix(axis, slot, share)) ? fan.out * share : -1;
}

// A party has members on both sides already, so only a lone follower crosses over.
void mind_the_wall(Follower& follower, const Tick& tick, double room) {
  Way& way = follower.way;
  Fan& fan = follower.fan;
  const bool may_cross = tick.party.size() == 1 && !follower.values->has_fixed_slot && fan.out > kLeastOut;
  const bool better_across = may_cross && room < 0.6 * fan.out && room_on(-fan.side, follower, tick) == fan.out;
  way.side_blocked_for = better_across ? way.side_blocked_for + tick.dt : 0;
  if (way.side_blocked_for < kSideWait || tick.now < tick.player.side_choice.changed_at + kSideRest) return;
  way.side_blocked_for = 0;
  swap_sides(tick, {KITE_REASON_WALL_ON_SIDE, std::max(0.0, room), fan.out});
}

void fall_in(Follower& follower, const Tick& tick) {
  Way& way = follower.way;
  way.kind = way.direct ? KITE_WAY_FILE
                        : (!way.trail_broken ? KITE_WAY_TRAIL : (way.is_cut_off() ? KITE_WAY_NONE : KITE_WAY_ROUTE));
  // By who is nearest, not by seat, so that nobody has to overtake in a corridor.
  way.queue_place = static_cast<int>(
      std::ranges::count_if(tick.party, [&](const Follower* other) { return other->way.length < way.length; }));

  const Tuning& values = *follower.values;
  const double spacing = follower.file_spacing();
  const double breath = values.fan_distance_at(follower.fan.urgency);
  const double tail = spacing * static_cast<double>(tick.party.size() - 1);
  follower.fan.back =
      std::max(values.distance_min, breath - 0.3 * tail * follower.fan.urgency) + spacing * way.queue_place;
  follower.fan.out = 0;
  const Vec to_guide = way.guide - follower.body.position;
  follower.fan.slot = follower.body.position + at_most(to_guide, std::max(0.0, file_left(follower)));
}

// Where no wall makes it brake, as round a pit, it would otherwise swing metres wide of a route's corner.
double speed_for_corner(const Follower& follower) {
  constexpr double kSwing = 1.2;  // m
  const Way& way = follower.way;
  if (!way.has_route || follower.values->sets_velocity) return follower.values->motion_max_speed;
  const Vec to_guide = way.guide - follower.body.position;
  const Vec beyond = way.route.corner(std::min(way.next_corner + 2, way.route.count - 1));
  const double bend = length(unit_or(beyond - way.guide, unit_or(to_guide, kZero)) - unit_or(to_guide, kZero));
  return std::sqrt(1.6 * follower.values->motion_max_decel * (length(to_guide) + kSwing / std::max(bend * bend, 0.01)));
}

void fit_rest_slot(Follower& follower, const Tick& tick) {
  RestSpot& spot = follower.spot;
  const Vec ideal = follower.fan.slot;
  if (spot.chosen && follower.rest_slot_glides()) move_rest_spot(follower, tick);
  if (!spot.chosen && follower.mind.state == KITE_STATE_SETTLE) choose_rest_spot(follower, tick);
  if (!spot.chosen) return fall_in(follower, tick);
  follower.way.kind = spot.position == ideal ? KITE_WAY_FAN : KITE_WAY_SQUEEZED;
  follower.fan.slot = spot.position;
}

}  // namespace

void fit_slot(Follower& follower, const Tick& tick) {
  Way& way = follower.way;
  Fan& fan = follower.fan;
  if (follower.values->walks_trail && !way.trail_broken &&
      tick.ground.is_clear(follower.body.position, tick.player.trail.at(follower.trail_along), 0.1)) {
    way.kind = KITE_WAY_FAN;
    return;
  }
  if (follower.rests()) return fit_rest_slot(follower, tick);
  follower.spot = {};

  const double room = way.direct ? room_on(fan.side, follower, tick) : -1;
  if (way.direct) mind_the_wall(follower, tick, room);
  if (room < std::min(kLeastOut, fan.out)) way.file_until = tick.now + kShortestFile;
  if (tick.now < way.file_until) return fall_in(follower, tick);

  way.kind = room == fan.out ? KITE_WAY_FAN : KITE_WAY_SQUEEZED;
  if (tick.gap(follower) < follower.max_distance - follower.file_spacing()) way.queue_place = 0;
  fan.out = room;
  fan.slot = fan.slot_on(fan.side);
}

double file_left(const Follower& follower) {
  const Way& way = follower.way;
  return way.length - (way.is_cut_off() ? 0.15 + follower.file_spacing() * way.queue_place : follower.fan.back);
}

Vec steer_in_file(const Follower& follower, const Tick& tick) {
  const Way& way = follower.way;
  const Tuning& values = *follower.values;
  const Vec direction = unit_or(way.guide - follower.body.position, kZero);
  const double left = file_left(follower);
  if (follower.rests() || way.is_cut_off()) {
    return left < (follower.body.velocity == kZero && way.is_cut_off() ? 0.5 : 0.05)
               ? kZero
               : direction * stroll_speed(follower, left);
  }
  if (follower.hurries() || way.length > follower.max_gap())
    return direction * std::min(catch_up_speed(follower, tick, left), speed_for_corner(follower));
  const double pace = way.direct ? dot(follower.perception.course, direction) : follower.perception.speed;
  // Dropping back to its place in the file, it eases off and does not stop.
  const double slowest = way.length > values.distance_min ? std::max(0.0, kSlowestPace * pace) : 0;
  return direction * std::max(slowest, pace + std::min(values.follow_gain * left, values.follow_closing_speed));
}

}  // namespace kite::follow
