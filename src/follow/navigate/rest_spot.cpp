#include "follow/navigate/rest_spot.hpp"

#include "follow/navigate/avoidance.hpp"
#include "follow/navigate/doorway.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/navigate/pottering_spot.hpp"
#include "follow/navigate/slipping.hpp"
#include "follow/navigate/spot_search.hpp"
#include "follow/navigate/waiting_spot.hpp"

namespace kite::follow {
namespace {

constexpr double kRetryInterval = 0.3;  // s
constexpr double kLongestHeld = 1.225;  // s

// One of those further from the player has been pushed into someone.
bool is_anyone_crushed_behind(const Follower& follower, const Party& party) {
  return std::ranges::any_of(party.members(), [&](const Follower* other) {
    return other->way.length > follower.way.length && other->course.cornered && is_crushed(*other, party);
  });
}

// `depth` metres from the player. It is back the way that they came, unless it has been sent a way of its own.
Vec place_on_the_way_out(const Follower& follower, const Beat& beat, double depth) {
  const Vec player = beat.live.position;
  const Vec onward = follower.way.guide - player;
  const bool is_sent_past = follower.order.kind == KITE_ORDER_WAIT && dot(onward, follower.body.position - player) < 0;
  return is_sent_past ? player + unit_or(onward, kZero) * depth : beat.player().trail.at(beat.live.trail_along - depth);
}

// Beside the player or beyond them, seen from the way out.
bool is_shut_in(const Follower& follower, const Beat& beat) {
  const double contact = follower.values->contact;
  const Vec way_out = place_on_the_way_out(follower, beat, 2 * contact) - beat.live.position;
  return dot(follower.body.position - beat.live.position, unit_or(way_out, kZero)) < 0.5 * contact;
}

// It stands beside the player, in the way of a friend who is slipping out.
bool blocks_the_way_out(const Follower& follower, const Beat& beat) {
  return beat.gap(follower) < follower.values->space + follower.radius() &&
         std::ranges::any_of(
             beat.party.members(),
             [&](const Follower* other) {
               const Vec offset = follower.body.position - other->body.position;
               return other->spot.slips_out && is_shorter(offset, 1.3 * (follower.radius() + other->radius())) &&
                      dot(offset, other->spot.position - other->body.position) > 0;
             });
}

// The player has backed it into a corner, alone or with more friends than fit, and stays.
bool is_cornered(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  if (values.space == 0) return false;
  if (follower.is_trapped_by(beat.live)) return true;
  const bool has_no_room =
      follower.course.pinned != kZero ||
      (follower.course.cornered && is_shorter(follower.body.velocity, 0.5 * values.settle_stroll_speed));
  const auto is_pinned = [&](const Follower* member) {
    return member->spot.slips_out ||
           beat.gap(*member) < std::max(values.space, values.contact) + 0.5 * follower.radius();
  };
  const bool is_one_too_many = has_no_room && !beat.player().moving && is_anyone_crushed_behind(follower, beat.party) &&
                               std::ranges::any_of(beat.party.members(), is_pinned);
  return (is_one_too_many || blocks_the_way_out(follower, beat)) && is_shut_in(follower, beat);
}

// It is sent past a player who stands, and only their personal space is keeping it back.
bool may_squeeze_by(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const Vec to_player = beat.live.position - follower.body.position;
  const Vec onward = unit_or(follower.course.wanted_velocity, kZero);
  return !follower.leads() && follower.progress.lingered_for > 2 * values.walls_stuck_time &&
         follower.course.avoiding && is_shorter(to_player, values.space + values.contact) &&
         dot(onward, to_player) > 0 && is_shut_in(follower, beat) && has_room_to_slip(follower, beat, ground, onward);
}

// Far enough to leave room for those who come after.
void slip_out(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const double nearest = values.space + kElbowRoom * follower.radius();
  const auto shut_in = std::ranges::count_if(beat.party.members(), [&](const Follower* other) {
    return other != &follower && !other->spot.slips_out && other->course.pressed && is_shut_in(*other, beat);
  });
  const double depth = nearest + follower.radius() + values.file_spacing * static_cast<double>(shut_in);
  const Vec ideal = place_on_the_way_out(follower, beat, depth);
  SpotSearch search(spot, follower, beat, ground, Approach::kSlipsPast);
  search.take_any_free_ground();
  spot.slips_out = search.try_around(follower.way.goal, nearest, 0.5 * values.file_spacing, kRings, ideal);
}

bool has_slipped_out(const RestSpot& spot, const Follower& follower, const Beat& beat) {
  const Vec offset = follower.body.position - beat.live.position;
  return !spot.chosen ||
         (is_longer(offset, follower.values->space) && dot(offset, spot.position - beat.live.position) > 0) ||
         (follower.mind.arrival.phase == Phase::kStand && beat.now > spot.tried_at + kRetryInterval);
}

void choose_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (follower.mind.potters) return choose_pottering_spot(spot, follower, beat, ground);
  const Tuning& values = *follower.values;
  SpotSearch search(spot, follower, beat, ground, Approach::kWalks);
  const bool is_queueing = follower.lane.is_in_file() && follower.lane.queue_place > 0 &&
                           !ground.fits(follower.body.position, 3 * follower.radius());
  // One who comes long after friends have settled does not push through them to its slot.
  const bool is_late =
      follower.mind.arrival.haste > 0.5 && std::ranges::any_of(beat.party.members(), &Follower::has_rest_spot);
  if (search.try_near_player(follower.intent.slot, 0.5 * values.file_spacing, !is_queueing && !is_late)) return;
  // With no room by the player it walks on in file, and rests where the file ends.
  if (follower.mind.arrival.phase != Phase::kStand || follower.file_left() > 0.5 * values.distance_max) return;
  const Vec here = follower.body.position;
  const double stride = 1.33 * follower.radius();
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

// From inside Min it may see a better spot, a few steps off.
void look_again(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec makeshift = spot.position;
  spot.has_looked_again = true;
  SpotSearch search(spot, follower, beat, ground, Approach::kGoesRound);
  const Vec player = beat.live.position;
  search.try_near_player(player + unit_or(follower.body.position - player, kZero) * follower.values->distance_min,
                         0.5 * follower.values->file_spacing, false);
  if (crowds(spot.position, follower, beat) ||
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
  const Vec ideal = mix(follower.intent.slot, here, follower.mind.arrival.haste);
  if (!search.try_near_player(ideal, 0.5 * follower.values->file_spacing, false)) return spot.choose(here);
  if (crowds(spot.position, follower, beat) && !crowds(here, follower, beat)) search.try_spot(here, here);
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
  if (may_slip_out && beat.now - spot.tried_at >= kRetryInterval - kTiny &&
      (is_cornered(follower, beat) || may_squeeze_by(follower, beat, ground)))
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
      found = search.try_around(other->spot.position, (2.03 + kElbowRoom) * radius, 1.33 * radius, 4, player);
  }
  if (found) return;
  search.take_any_free_ground();
  if (!search.try_near_player(ideal, spacing)) spot.choose(follower.way.goal);
}

}  // namespace kite::follow
