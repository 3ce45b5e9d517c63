#include "follow/navigate/rest_spot.hpp"

#include "follow/navigate/doorway.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/navigate/pottering_spot.hpp"
#include "follow/navigate/slipping_spot.hpp"
#include "follow/navigate/spot_search.hpp"
#include "follow/navigate/waiting_spot.hpp"

namespace kite::follow {
namespace {

constexpr double kLongestHeld = 1.225;  // s

// Where a walk to `place` would come inside Min, if it can still stop there.
std::optional<Vec> at_min_on_the_way(Vec place, const Follower& follower, const Beat& beat) {
  const Vec from = stopping_point(follower);
  if (!crowds(place, follower, beat) || crowds(from, follower, beat)) return std::nullopt;
  const Vec way = unit_or(place - from, kZero);
  const Vec player = beat.live.position - from;
  return from +
         way * (dot(player, way) - std::sqrt(squared(follower.values->distance_min) - squared(cross(way, player))));
}

// Where it will stop in file, once that is near and those ahead have their spots.
std::optional<Vec> end_of_the_file(const Follower& follower, const Party& party) {
  constexpr double kLastSteps = 6;  // radii
  const double left = follower.file_left();
  const auto may_move_on = [&](const Follower* other) {
    return other->mind.follows() && other->way.length < follower.way.length && !other->has_rest_spot();
  };
  if (follower.mind.arrival.phase != Phase::kStroll || !follower.lane.is_in_file() || follower.lane.queue_place == 0 ||
      left <= 0 || left > kLastSteps * follower.radius() || std::ranges::any_of(party.members(), may_move_on))
    return std::nullopt;
  return follower.body.position + unit_or(follower.lane.toward - follower.body.position, kZero) * left;
}

bool has_a_corner_to_round(const Follower& follower) {
  return follower.lane.is_in_file() && !follower.way.direct && follower.mind.arrival.phase == Phase::kStroll &&
         follower.file_left() > 0;
}

void choose_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (follower.mind.potters) return choose_pottering_spot(spot, follower, beat, ground);
  const Tuning& values = *follower.values;
  SpotSearch search(spot, follower, beat, ground, Approach::kWalks);
  // The first spots that come into sight round it are further from the player than the file would take it.
  if (has_a_corner_to_round(follower))
    search.come_within(follower.way.length - follower.file_left() + 2 * follower.radius());
  const bool is_queueing = follower.lane.is_in_file() && follower.lane.queue_place > 0 &&
                           !ground.fits(follower.body.position, 3 * follower.radius());
  // One who comes long after friends have settled does not push through them to its slot.
  const bool is_late =
      follower.mind.arrival.haste > 0.5 && std::ranges::any_of(beat.party.members(), &Follower::has_rest_spot);
  const auto look = [&] {
    return search.try_near_player(follower.intent.slot, 0.5 * values.file_spacing, !is_queueing && !is_late);
  };
  if (look()) {
    if (!crowds(spot.position, follower, beat) || crowds(follower.intent.slot, follower, beat)) return;
    search.squeeze_up();
    look();
    if (const std::optional<Vec> short_of_it = at_min_on_the_way(spot.position, follower, beat))
      search.try_spot(*short_of_it, follower.way.goal);
    return;
  }
  // With no room by the player it walks on in file, and rests where the file ends.
  search.come_within(kNever);
  const double stride = 1.33 * follower.radius();
  if (const std::optional<Vec> end = end_of_the_file(follower, beat.party); end && is_doorway(ground, *end, values)) {
    search.never_turn_back();
    search.try_around(*end, stride, stride, 3, *end);
  }
  if (follower.mind.arrival.phase != Phase::kStand || follower.file_left() > 0.5 * values.distance_max) return;
  const Vec here = follower.body.position;
  if (!search.try_spot(here, here) && !search.try_around(here, stride, stride, 4, here) &&
      !(is_doorway(ground, here, values) && search.try_squeezing_in(here)))
    spot.choose(here);
}

// Or so near that to stop first would only make for a second start.
bool is_at_its_spot(const Follower& follower) {
  return follower.mind.arrival.phase == Phase::kStand ||
         (follower.mind.arrival.phase == Phase::kStroll &&
          is_shorter(follower.spot.position - follower.body.position, follower.radius()));
}

// From inside Min it may see a better spot, a few steps off and not beyond a friend.
void look_again(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec makeshift = spot.position;
  spot.has_looked_again = true;
  SpotSearch search(spot, follower, beat, ground, Approach::kGoesRound);
  const Vec player = beat.live.position;
  search.try_near_player(player + unit_or(follower.body.position - player, kZero) * follower.values->distance_min,
                         0.5 * follower.values->file_spacing, false);
  const bool is_past_a_friend = std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
    return other != &follower && other->has_rest_spot() && follower.body.is_level_with(other->body.height) &&
           distance_to_segment(other->spot.position, makeshift, spot.position) < follower.radius() + other->radius();
  });
  if (crowds(spot.position, follower, beat) || is_past_a_friend ||
      is_longer(spot.position - makeshift, 1.5 * follower.values->distance_min))
    spot.choose(makeshift);
}

// Friends have closed the way to its spot, so it takes one that it can walk straight to.
void settle_for_less(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const bool is_lost_here =
      beat.gap(follower) >
      std::min(follower.values->recover_distance, 2 * follower.values->distance_max) - 2 * follower.radius();
  SpotSearch search(spot, follower, beat, ground, is_lost_here ? Approach::kGoesRound : Approach::kWalks);
  const Vec here = follower.body.position;
  search.pass_freely();
  // Passers-by would hold it up on the way to any other spot too.
  const Vec ideal = follower.course.among_people ? here : mix(follower.intent.slot, here, follower.mind.arrival.haste);
  if (!search.try_near_player(ideal, 0.5 * follower.values->file_spacing, false)) return spot.choose(here);
  const auto is_rude = [&](Vec place) {
    return crowds(place, follower, beat) ||
           dot(unit_or(place - beat.live.position, kZero), follower.fan.heading) > kInTheAim;
  };
  if (is_rude(spot.position) && !is_rude(here)) search.try_spot(here, here);
}

bool is_held_back(const Follower& follower, bool has_friends) {
  const Vec way = unit_or(follower.spot.position - follower.body.position, kZero);
  const double stroll = follower.values->settle_stroll_speed;
  const bool dithers = has_friends && is_shorter(follower.body.velocity, stroll) &&
                       is_longer(follower.course.wanted_velocity, 0.8 * stroll);
  return (follower.course.avoiding || dithers) && follower.intent.aim == Aim::kArrive &&
         dot(follower.body.velocity, way) < 0.3 * stroll;
}

}  // namespace

void keep_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (!follower.mind.rests() || can_walk_trail(follower, beat, ground)) {
    if (spot.tried_at != kLongAgo) spot = {};
    return;
  }
  const bool is_new = spot.arrival != follower.mind.arrival.count;
  if (is_new) spot.chosen = spot.has_looked_again = false;
  spot.slips_out = spot.slips_out && !has_slipped_out(spot, follower, beat);
  const bool may_retry = is_new || beat.now - spot.tried_at >= kRetryInterval - kTiny;
  if (!spot.slips_out && may_retry && is_cornered(follower, beat)) {
    slip_out(spot, follower, beat, ground);
  } else if (spot.chosen && !spot.has_looked_again && is_at_its_spot(follower) &&
             follower.mind.state != KITE_STATE_IDLE && !spot.slips_out && crowds(spot.position, follower, beat) &&
             !crowds(follower.intent.slot, follower, beat)) {
    look_again(spot, follower, beat, ground);
  } else if (!spot.chosen && may_retry) {
    choose_rest_spot(spot, follower, beat, ground);
  } else if (spot.chosen && follower.rest_slot_glides()) {
    SpotSearch(spot, follower, beat, ground, Approach::kWalks).try_spot(follower.intent.slot, follower.way.goal, true);
  } else if (spot.chosen && !spot.slips_out && is_held_back(follower, beat.party.size > 1)) {
    spot.held_for += beat.elapsed;
    if (spot.held_for > kLongestHeld / (1 + follower.mind.arrival.haste)) settle_for_less(spot, follower, beat, ground);
  }
}

void keep_ordered_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const bool is_new = spot.arrival != follower.mind.arrival.count;
  spot.slips_out = spot.slips_out && follower.mind.rests() && !has_slipped_out(spot, follower, beat);
  if (spot.slips_out) return;
  const bool may_slip_out = follower.mind.rests() || !follower.leads();
  if (may_slip_out && beat.now - spot.tried_at >= kRetryInterval - kTiny && is_cornered(follower, beat))
    slip_out(spot, follower, beat, ground);
  if (spot.slips_out) return;
  if (!follower.leads()) {
    spot.arrival = follower.mind.arrival.count;
    spot.position = follower.order.place.position;
    spot.chosen = follower.way.direct;
  } else if (!follower.mind.rests()) {
    spot = {};
  } else if (is_new || !spot.chosen) {
    choose_waiting_spot(spot, follower, beat, ground);
  }
}

void find_free_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground, Vec ideal) {
  const double spacing = follower.values->file_spacing;
  const double radius = follower.radius();
  const Vec player = beat.live.position;
  spot = {};
  SpotSearch search(spot, follower, beat, ground, Approach::kAppears);
  bool found = search.try_near_player(ideal, spacing);
  // In a winding passage, the party lines up one behind another.
  for (const Follower* other : beat.party.members()) {
    if (!found && other != &follower && other->spot.chosen &&
        is_shorter(other->spot.position - player, other->max_gap()))
      found = search.try_around(other->spot.position, (2.03 + kClearance) * radius, 1.33 * radius, 4, player);
  }
  if (found) return;
  search.take_any_free_ground();
  if (!search.try_near_player(ideal, spacing)) spot.choose(follower.way.goal);
}

}  // namespace kite::follow
