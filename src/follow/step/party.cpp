#include "follow/step/party.hpp"

#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

// From 0 to 1, different for every seat and 0 for the first: steps of the golden ratio never repeat or bunch.
double lateness(int seat) {
  const double steps = seat * 0.6180339887498949;
  return steps - std::floor(steps);
}

// Joining a party on the move, it appears in its moving slot, instead of standing in the others' way.
void fall_into_step(Follower& follower, const Tick& tick) {
  const auto moving = std::ranges::find_if(tick.party, [](const Follower* other) { return !other->rests(); });
  if (moving == tick.party.end()) return;
  Follower joined = follower;
  joined.mind.state = KITE_STATE_FOLLOW;
  joined.spot = {};
  joined.fan = (*moving)->fan;
  joined.fan.side = follower.fan.side;
  place_slot_in_party(joined, tick);
  joined.trail_along = tick.player.trail.end() - joined.fan.back;
  joined.body = {joined.fan.slot, (*moving)->body.velocity, (*moving)->body.facing};
  const double radius = follower.values->distance_body_radius;
  if (!tick.ground.has_walls() || tick.ground.is_clear(follower.way.goal, joined.fan.slot, radius)) follower = joined;
}

}  // namespace

void allow_for_seat(Follower& follower) {
  const Tuning& values = *follower.values;
  const double lateness_factor = 1 + values.party_delay_spread * lateness(follower.seat);
  follower.reaction_delay = values.timing_reaction_delay * lateness_factor * (1 - values.style_response);

  Follower first = follower;
  first.seat = 0;
  const double depth = slot_offset(follower, 1).back - slot_offset(first, 1).back;
  const double lag = (follower.reaction_delay - follower.reaction_delay / lateness_factor) * values.fan_run_speed;
  // A conga line cannot fold into rows, so its tail needs all of its depth.
  follower.max_distance =
      values.distance_max + (values.walks_trail ? depth + lag : std::min(depth + lag, values.distance_max));
}

// A party shares one history. It is sampled as finely as anyone asks, provided that it still reaches back far enough.
void share_settings(Player& player) {
  double interval = 1;
  double longest_delay = 0;
  double dash_speed = 0;
  for (const Follower* follower : player.party()) {
    interval = std::min(interval, follower->values->timing_sample_interval);
    longest_delay = std::max(longest_delay, follower->reaction_delay);
    dash_speed = std::max(dash_speed, follower->values->catch_up_dash_speed);
  }
  player.sample_interval = std::max(interval, longest_delay / (Player::kHistoryLength - 4));
  player.dash_speed = dash_speed > 0 ? dash_speed : Parameters().catch_up_dash_speed;
}

void set_ground(World& world, const kite_ground& queries) {
  world.ground = Ground(queries);
  for (std::size_t index = 0; index < world.followers.size(); ++index) {
    Follower& follower = world.followers[index];
    if (follower.id == 0) continue;
    const int queue_place = world.ground.has_walls() ? follower.way.queue_place : 0;
    forget_way(follower, world.players[follower.player].now.position);
    follower.way.queue_place = queue_place;
    // One that stands stays where it is; one on its way to a spot looks again.
    follower.spot = {};
    if (world.ground.has_walls() && follower.rests() && follower.mind.state != KITE_STATE_SETTLE)
      follower.spot.choose(follower.body.position);
  }
}

kite_player_id add_player(World& world, const Pose& pose) {
  Player& player = world.players.add(world.ids_given + 1);
  ++world.ids_given;
  start_observing(player, pose, world.time);
  share_settings(player);
  return player.id;
}

void remove_player(World& world, Player& player) {
  while (player.party_size > 0) remove_follower(world, *player.party().back());
  world.players.remove(player);
}

void take_seat(Player& player, Follower& follower) {
  std::size_t place = player.party_size++;
  for (; place > 0 && player.members[place - 1]->seat > follower.seat; --place)
    player.members[place] = player.members[place - 1];
  player.members[place] = &follower;
}

// Seats are never renumbered, so that joining or leaving moves nobody else.
kite_follower_id add_follower(World& world, Player& player, const Parameters& values) {
  if (player.party_size == KITE_MAX_FOLLOWERS) return 0;
  std::size_t seat = 0;
  while (seat < player.party_size && player.members[seat]->seat == static_cast<int>(seat)) ++seat;
  world.events.make_room_for(world.followers.size() + 1);
  const Tuning* held = world.presets.share(values);
  Follower& follower = world.followers.add(world.ids_given + 1);
  ++world.ids_given;

  if (player.party_size == 0) {
    player.side_choice = {};
    player.side_choice.side = values.side_start == 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT;
    player.side_choice.recent_heading = player.now.facing;
  }

  follower.values = held;
  follower.player = index_of(player.id);
  follower.seat = static_cast<int>(seat);
  take_seat(player, follower);
  follower.fan.side = seat % 2 == 0 ? player.side_choice.side : -player.side_choice.side;
  follower.mind.entered_at = world.time;
  allow_for_seat(follower);
  const Tick tick{world.time, 0, 0, player, player.party(), world.events, world.ground};
  place_slot_in_party(follower, tick);
  stand_in_rest_slot(follower, player);
  if (world.ground.has_walls()) put_on_free_ground(follower, tick);
  fall_into_step(follower, tick);

  share_settings(player);
  return follower.id;
}

void remove_follower(World& world, Follower& follower) {
  world.presets.release(follower.values);
  world.presets.release(follower.blend.target);
  Player& player = world.players[follower.player];
  const auto leaver = std::ranges::find(player.members, &follower);
  std::copy(leaver + 1, player.members.end(), leaver);
  --player.party_size;
  world.followers.remove(follower);
  share_settings(player);
}

void make_for_moved_slot(Follower& follower, double now) {
  Mind& mind = follower.mind;
  mind.slot_moved = length(follower.fan.slot - follower.body.position) > follower.values->fan_tolerance;
  if (mind.slot_moved && mind.state == KITE_STATE_SETTLE) follower.spot = {};
  if (mind.slot_moved && mind.phase >= SettlePhase::kStroll) mind.begin(SettlePhase::kStroll, now);
}

void retune(World& world, Follower& follower, const Parameters& values) {
  const Tuning* held = world.presets.share(values);
  Player& player = world.players[follower.player];
  if (follower.rests()) place_slot(follower, player);  // the fan's own slot, whatever walls have made of it
  const Vec old_slot = follower.fan.slot;
  const bool was_moving = follower.blend.moves_rest_slot;
  world.presets.release(follower.values);
  world.presets.release(follower.blend.target);
  follower.values = held;
  follower.blend = {};
  allow_for_seat(follower);
  share_settings(player);
  if (!follower.rests()) return;

  // A designer who drags Min or the rest angle expects a resting follower to walk to its new place.
  place_slot(follower, player);
  if (was_moving || length(follower.fan.slot - old_slot) >= kTiny) make_for_moved_slot(follower, world.time);
}

}  // namespace kite::follow
