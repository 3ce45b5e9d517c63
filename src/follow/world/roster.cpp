#include "follow/world/roster.hpp"

#include <numeric>
#include <utility>

#include "follow/behave/follow.hpp"
#include "follow/behave/seats.hpp"
#include "follow/sense/observe.hpp"
#include "follow/sense/perceive.hpp"
#include "follow/world/orders.hpp"
#include "follow/world/placing.hpp"
#include "follow/world/platforms.hpp"
#include "follow/world/surroundings.hpp"

namespace kite::follow {
namespace {

void queue_by_seat(Party& party) { std::iota(party.queue.begin(), party.queue.end(), std::uint8_t{0}); }

Parameters with_player_radius(Parameters values, double radius) {
  values.distance_player_radius = radius;
  return values;
}

// A blend that is under way goes on, with the new radius at both ends.
void fit_to_player(World& world, Follower& follower, const Party& party) {
  const double radius = party.given.radius > 0 ? party.given.radius : follower.own_player_radius;
  const Tuning*& shared = follower.blend.target != nullptr ? follower.blend.target : follower.values;
  world.presets.release(std::exchange(shared, world.presets.share(with_player_radius(*shared, radius))));
  if (follower.blend.target != nullptr)
    PresetPool::edit(follower.values) = Tuning(with_player_radius(*follower.values, radius));
  follower.seat.reach = seat_for(*follower.values, follower.seat.number).reach;
}

// Seats are never renumbered, so that joining or leaving moves nobody else. The first to join takes `side`.
void join(Party& party, Follower& follower, double side) {
  std::size_t seat = 0;
  while (seat < party.size && party.seats[seat]->seat.number == static_cast<int>(seat)) ++seat;
  if (party.size == 0) party.side_choice = {.side = side, .recent_heading = party.player.now.facing};
  follower.party = index_of(party.id);
  follower.seat = seat_for(*follower.values, static_cast<int>(seat));
  take_seat(party, follower);
  queue_by_seat(party);
  follower.fan.side = seat % 2 == 0 ? party.side_choice.side : -party.side_choice.side;
}

void leave(Party& party, const Follower& follower) {
  const auto leaver = std::ranges::find(party.seats, &follower);
  std::copy(leaver + 1, party.seats.end(), leaver);
  --party.size;
  queue_by_seat(party);
  share_acuity(party);
  party.is_asleep = false;
}

}  // namespace

void rouse(Party& party, double now) {
  party.is_asleep = false;
  party.due_at = now;
  for (Follower* follower : party.members()) follower->schedule.due_at = now;
}

// The history is sampled as finely as anyone asks, provided that it still reaches back far enough.
void share_acuity(Party& party) {
  const Parameters usual;
  Acuity acuity{usual.timing_sample_interval, usual.catch_up_dash_speed, usual.distance_player_radius};
  if (party.size > 0) acuity = {1, 0, 0};
  double longest_delay = 0;
  for (const Follower* follower : party.members()) {
    const Tuning& values = *follower->values;
    acuity.sample_interval = std::min(acuity.sample_interval, values.timing_sample_interval);
    acuity.dash_speed = std::max(acuity.dash_speed, values.catch_up_dash_speed);
    acuity.radius = std::max(acuity.radius, values.distance_player_radius);
    longest_delay = std::max(longest_delay, follower->seat.reaction_delay);
  }
  acuity.sample_interval = std::max(acuity.sample_interval, (longest_delay + kBeat) / (Player::kHistoryLength - 4));
  party.player.acuity = acuity;
}

bool moves_rest_slot(const Follower& follower, const Tuning& other) {
  const SlotOffset from = slot_offset(*follower.values, seat_for(*follower.values, follower.seat.number), 0);
  const SlotOffset to = slot_offset(other, seat_for(other, follower.seat.number), 0);
  return is_longer({to.back - from.back, to.out - from.out}, kTiny);
}

void set_level(World& world, const Level& level) {
  world.level = level;
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    Party& party = world.parties[index];
    if (party.id == 0) continue;
    for (Follower* follower : party.members()) forget_plans(*follower, party);
    rouse(party, world.time);
  }
}

kite_player_id add_player(World& world, const Pose& pose) {
  world.crowd.make_room_for(world.parties.size() + 1);
  Party& party = world.parties.add(world.ids_given + 1);
  ++world.ids_given;
  party.given = pose;
  party.given.teleported = false;
  party.pose = party.given;
  party.due_at = world.time;
  start_observing(party.player, pose, world.time);
  share_acuity(party);
  return party.id;
}

void resize_player(World& world, Party& party) {
  for (Follower* follower : party.members()) fit_to_player(world, *follower, party);
  share_acuity(party);
  rouse(party, world.time);
}

Parameters fitted_to_player(const Parameters& values, const Party& party) {
  return with_player_radius(values, party.given.radius > 0 ? party.given.radius : values.distance_player_radius);
}

void remove_player(World& world, Party& party) {
  while (party.size > 0) remove_follower(world, *party.members().back());
  world.parties.remove(party);
}

void take_seat(Party& party, Follower& follower) {
  std::size_t place = party.size++;
  for (; place > 0 && party.seats[place - 1]->seat.number > follower.seat.number; --place)
    party.seats[place] = party.seats[place - 1];
  party.seats[place] = &follower;
}

kite_follower_id add_follower(World& world, Party& party, const Parameters& values) {
  if (party.size == KITE_MAX_FOLLOWERS) return 0;
  world.events.make_room_for(world.followers.size() + 1);
  const Tuning* held = world.presets.share(fitted_to_player(values, party));
  Follower& follower = world.followers.add(world.ids_given + 1);
  ++world.ids_given;

  follower.values = held;
  follower.own_player_radius = values.distance_player_radius;
  join(party, follower, values.side_start == 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT);
  follower.mind.entered_at = world.time;
  follower.schedule.decided_at = world.time;
  const Snapshot live = live_at(party.player, world.time);
  place_newcomer(follower, {world.time, 0, 0, party, live, world.events, follower.schedule.timer},
                 ground_of(world, party, follower));

  share_acuity(party);
  rouse(party, world.time);
  return follower.id;
}

void remove_follower(World& world, Follower& follower) {
  world.presets.release(follower.values);
  world.presets.release(follower.blend.target);
  if (follower.escort != nullptr) world.escorts.remove(*follower.escort);
  leave(world.parties[follower.party], follower);
  world.followers.remove(follower);
}

void hand_over(World& world, Follower& follower, Party& party) {
  Party& old = world.parties[follower.party];
  fit_to_player(world, follower, party);
  leave(old, follower);
  if (old.frame.is_moved || party.frame.is_moved) {
    const Place place = follower.body.place();
    Frame shift;
    shift.put(place, party.frame.in(old.frame.out(place)), old.frame.degrees - party.frame.degrees);
    shift_follower(follower, shift);
    follower.crossing.link.to = shift.out(follower.crossing.link.to);
  }
  const Snapshot live = live_at(party.player, world.time);
  join(party, follower, sign_of(cross(live.facing, follower.body.position - live.position)));
  look_now(follower.perception, live);
  if (follower.order.kind != KITE_ORDER_WAIT) resume_order(follower, KITE_REASON_NEW_PLAYER);
  share_acuity(party);
  rouse(party, world.time);
}

void take_stated_side(World& world, const Follower& follower, const Parameters& values) {
  Party& party = world.parties[follower.party];
  const Parameters& before = follower.blend.target != nullptr ? *follower.blend.target : *follower.values;
  const bool is_stated = values.side_start != before.side_start || values.side_keep > before.side_keep;
  const double side = values.side_start == 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT;
  if (!is_stated || &follower != party.seats.front() || follower.fan.side == side) return;
  party.side_choice.side *= -1;
  for (Follower* member : party.members()) {
    member->fan.side *= -1;
    if (member->mind.rests()) make_for_moved_slot(member->mind, *member, world.time);
  }
  rouse(party, world.time);
}

void retune(World& world, Follower& follower, const Parameters& values) {
  if (!follower.blend.is_on && *follower.values == values) return;
  const Tuning* held = world.presets.share(values);
  Party& party = world.parties[follower.party];
  // A designer who drags Min or the rest angle expects a resting follower to walk to its new place.
  const bool slot_moves = follower.blend.moves_rest_slot || moves_rest_slot(follower, *held);
  world.presets.release(follower.values);
  world.presets.release(follower.blend.target);
  follower.values = held;
  follower.blend = {};
  follower.seat = seat_for(*held, follower.seat.number);
  follower.course.clearance = 0;
  share_acuity(party);
  rouse(party, world.time);
  if (slot_moves && follower.mind.rests()) make_for_moved_slot(follower.mind, follower, world.time);
}

}  // namespace kite::follow
