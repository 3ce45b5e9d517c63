#include "follow/behave/errand.hpp"

#include <algorithm>
#include <utility>

#include "follow/behave/arrival.hpp"
#include "follow/behave/cues.hpp"
#include "follow/behave/effort.hpp"
#include "follow/behave/orders.hpp"
#include "follow/behave/states.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kHeadStart = 0.25;  // s for which it looks the way that it will go, before it turns
constexpr double kPause = 0.6;       // s that it stands aside, before it goes back
constexpr double kOutOfPlace = 1.4;  // tolerances
constexpr double kLastStretch = 4;   // of the gap at contact

// The player is on its place or the last steps to it, or soon will be.
bool is_kept_off(const Follower& follower, const Beat& beat) {
  constexpr double kForeseen = 1;  // s
  const Tuning& values = *follower.values;
  const Vec player = beat.live.position;
  return follower.body.is_level_with(beat.player().height) &&
         distance_to_segment(follower.order.place.position, player, player + beat.live.velocity * kForeseen) <
             std::max(values.space, values.contact) + 0.6 * values.distance_player_radius;
}

bool is_as_near_as_it_can_get(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  if (follower.way.is_cut_off()) return follower.file_left() < values.contact && follower.body.velocity == kZero;
  return !beat.player().moving && is_kept_off(follower, beat) && follower.way.direct &&
         beat.distance(follower) < values.space + values.contact &&
         follower.way.length < values.space + 1.5 * values.contact;
}

bool stops_near_it(const Follower& follower) {
  const Vec short_by = follower.order.place.position - stopping_point(follower);
  return follower.way.direct && is_shorter(short_by, kLastStretch * follower.values->contact);
}

// From here on it is braking, so slow progress is no sign of being stuck.
bool is_nearly_there(const Follower& follower) {
  const double braking = squared(follower.body.velocity) / follower.values->walk_accel;
  return follower.way.direct && follower.way.length < braking + kLastStretch * follower.values->contact;
}

bool is_player_in_the_way(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Way& way = follower.way;
  const Vec to_player = beat.live.position - follower.body.position;
  return !way.is_apart && !way.is_cut_off() && !is_kept_off(follower, beat) &&
         is_shorter(to_player, std::min(way.length, values.space + values.contact)) &&
         dot(to_player, way.guide - follower.body.position) > 0;
}

// A friend who is walking by keeps it off its place, but will soon be gone.
bool is_jostled(const Follower& follower, const Beat& beat) {
  constexpr double kNear = 4;  // of their two radii
  const Tuning& values = *follower.values;
  if (distance_to_place(follower) < kOutOfPlace * tolerance_of(follower)) return false;
  return std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
    return other != &follower && other->intent.aim != Aim::kStand &&
           (other->mind.arrival.phase == Phase::kGo || !values.stands(other->body.velocity)) &&
           is_shorter(other->body.position - follower.body.position, kNear * (follower.radius() + other->radius()));
  });
}

// The player will move in the end, so it keeps its place in mind, and says once that it is waiting for them.
void wait_to_get_by(Order& order, Arrival& arrival, const Follower& follower, const Beat& beat) {
  const bool is_held_up =
      arrival.phase == Phase::kStand || (follower.progress.lingered_for > 2 * follower.values->walls_stuck_time &&
                                         follower.values->stands(follower.body.velocity));
  if (arrival.phase != Phase::kStroll) arrival.begin(Phase::kGo, beat.now);
  if (is_held_up && !std::exchange(order.has_told_blocked, true))
    beat.events.add(
        {follower.id, KITE_EVENT_BLOCKED, 0, 0, {KITE_REASON_PLAYER_BLOCKS, distance_to_place(follower), 0}});
}

void go(Order& order, Arrival& arrival, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  if (arrival.phase == Phase::kGo && (is_nearly_there(follower) || follower.spot.slips_out))
    arrival.begin(Phase::kStroll, beat.now);
  if (arrival.phase == Phase::kStroll && !follower.way.direct && !follower.spot.slips_out)
    arrival.begin(Phase::kGo, beat.now);
  // Time that it spends dodging the player is no reason to give up.
  if (arrival.phase == Phase::kStroll && follower.course.pressed && beat.player().moving) arrival.phase_at = beat.now;
  if (arrival.phase == Phase::kStroll && follower.has_rest_spot()) stroll(arrival, follower, beat);
  if (follower.spot.slips_out) return;
  // Held up this far off, it is no nearer to having arrived.
  if (arrival.phase == Phase::kStand && !stops_near_it(follower)) arrival.begin(Phase::kGo, beat.now);
  if (is_player_in_the_way(follower, beat)) return wait_to_get_by(order, arrival, follower, beat);
  if (beat.distance(follower) > 2 * (values.space + values.contact)) order.has_told_blocked = false;
  const bool gives_up =
      follower.progress.stalled_for > values.walls_patience && beat.now > arrival.phase_at + values.walls_patience;
  if (gives_up || is_as_near_as_it_can_get(follower, beat)) arrival.begin(Phase::kStand, beat.now);
}

// Once it stands, and has turned.
void report(Order& order, Mind& mind, const Follower& follower, const Beat& beat) {
  const Body& body = follower.body;
  const bool has_turned = !order.has_facing || std::abs(wrapped(order.facing - body.facing)) < 5;
  if (follower.intent.aim != Aim::kStand || body.velocity != kZero || !has_turned) return;
  const double off = distance_to_place(follower);
  const bool is_there = follower.way.direct && off < 2 * (follower.values->space + follower.values->contact);
  const kite_reason reason{is_there ? KITE_REASON_ARRIVED : KITE_REASON_NO_ROUTE_THERE, off, tolerance_of(follower)};
  enter_state(mind, follower, beat, KITE_STATE_WAIT, reason);
  if (!is_there) {
    tell_no_route(order, follower, beat);
  } else if (!std::exchange(order.has_told_arrival, true)) {
    beat.events.add({follower.id, KITE_EVENT_ARRIVED, 0, 0, reason});
  }
}

// What has kept it off, if not the player or the level, is likely to stay.
void make_do(Order& order, const Follower& follower, const Beat& beat) {
  const bool gave_up =
      is_longer(stopping_point(follower) - order.place.position, kOutOfPlace * tolerance_of(follower)) &&
      !follower.spot.slips_out && !follower.way.is_cut_off() && !is_kept_off(follower, beat);
  if (gave_up) order.place = follower.body.place();
}

void stay(Order& order, Mind& mind, const Follower& follower, const Beat& beat) {
  Arrival& arrival = mind.arrival;
  if (follower.spot.slips_out) return arrival.begin(Phase::kStroll, beat.now);
  const bool is_in_place = follower.way.direct && follower.way.length < kOutOfPlace * tolerance_of(follower);
  const bool has_a_way = follower.way.direct || (follower.way.has_route && !follower.way.is_cut_off());
  if (is_in_place || !has_a_way || follower.course.avoiding || follower.lane.is_plugged ||
      is_kept_off(follower, beat)) {
    arrival.phase_at = beat.now;
  } else if (beat.waited(arrival.phase_at, kPause)) {
    arrival.begin(Phase::kGo, beat.now);
    // The way has opened, as when a ferry docks.
    if (order.names_place && !order.has_told_arrival)
      enter_state(mind, follower, beat, KITE_STATE_GO, {KITE_REASON_WAY_FOUND, follower.way.length, 0});
    go(order, arrival, follower, beat);
  }
}

}  // namespace

void run_errand(Order& order, Mind& mind, const Follower& follower, const Beat& beat) {
  if (!order.has_place) {
    order.place = follower.body.place();
    order.has_place = follower.body.velocity == kZero;
    return;
  }
  mind.is_approached = is_followed(follower, beat) || (beat.player().moving && is_walked_up_to(follower, beat));
  if (follower.way.is_cut_off()) tell_no_route(order, follower, beat);
  if (mind.arrival.phase != Phase::kStand && follower.lane.is_plugged && !follower.spot.slips_out) {
    mind.arrival.begin(Phase::kStand, beat.now);
  } else if (mind.arrival.phase != Phase::kStand) {
    go(order, mind.arrival, follower, beat);
    if (mind.arrival.phase == Phase::kStand && mind.state == KITE_STATE_WAIT && !is_jostled(follower, beat))
      make_do(order, follower, beat);
  } else if (mind.state == KITE_STATE_WAIT) {
    stay(order, mind, follower, beat);
  } else if (is_player_in_the_way(follower, beat)) {
    wait_to_get_by(order, mind.arrival, follower, beat);
  } else if ((follower.course.pressed || is_jostled(follower, beat)) && !is_kept_off(follower, beat)) {
    mind.arrival.begin(Phase::kStroll, beat.now);
  } else {
    report(order, mind, follower, beat);
    if (mind.state == KITE_STATE_WAIT) make_do(order, follower, beat);
  }
}

void intend_errand(Intent& intent, const Follower& follower, const Beat& beat) {
  const Order& order = follower.order;
  const Mind& mind = follower.mind;
  const Tuning& values = *follower.values;
  const bool knows_the_way = follower.way.direct || follower.way.has_route;
  const bool looks_first = mind.state == KITE_STATE_GO && mind.arrival.phase != Phase::kStand &&
                           follower.body.velocity == kZero && !beat.waited(mind.entered_at, kHeadStart);
  const bool stands =
      mind.arrival.phase == Phase::kStand || looks_first || (!knows_the_way && follower.body.velocity == kZero);
  double pace = values.errand_pace(follower.way.length);
  // A leader carries its pace to the goal.
  if (mind.state == KITE_STATE_LEAD) pace = std::max(std::min(intent.pace, values.motion_max_speed), 0.5 * pace);
  if (mind.state == KITE_STATE_WAIT)
    pace = std::min(pace, std::max(values.settle_stroll_speed, follower.way.length / 3));

  Vec facing = order.has_facing ? direction_of(order.facing) : watching_the_player(follower);
  if (stands && mind.arrival.phase != Phase::kStand) facing = direction_of(follower.body.facing);
  const bool eases_off = !order.has_place && !values.stands(follower.body.velocity);
  const bool walks = !stands && (mind.arrival.phase == Phase::kGo || turns_to_stroll(follower));
  intent = {.aim = stands ? Aim::kStand : Aim::kArrive,
            .faces_travel = walks || eases_off,
            .slot = order.place.position,
            .effort = effort_for(follower, beat, 0),
            .facing = facing,
            .pace = pace};
}

}  // namespace kite::follow
