#include "follow/navigate/slipping_spot.hpp"

#include "follow/navigate/avoidance.hpp"
#include "follow/navigate/spot_search.hpp"

namespace kite::follow {
namespace {

// One of those further from the player has been pushed into someone.
bool is_anyone_crushed_behind(const Follower& follower, const Party& party) {
  return std::ranges::any_of(party.members(), [&](const Follower* other) {
    return other->way.length > follower.way.length && other->course.cornered && is_crushed(*other, party);
  });
}

// Steps to and fro lengthen the trail and lead nowhere, so it goes by the part that gets furthest from the player.
Vec the_way_they_came(const Beat& beat, double depth) {
  constexpr int kLooks = 6;  // over twice the depth
  const Trail& trail = beat.player().trail;
  const Vec player = beat.live.position;
  Vec furthest = kZero;
  for (int look = 1; look <= kLooks && is_shorter(furthest, 0.9 * depth); ++look) {
    const double along = std::max(trail.walked_from(), beat.live.trail_along - depth * (2.0 * look / kLooks));
    const Vec offset = trail.at(along) - player;
    if (squared(offset) > squared(furthest)) furthest = offset;
  }
  return player + unit_or(furthest, -beat.live.looks_toward()) * depth;
}

// The direction from the player in which it has been sent, if that is past them.
std::optional<Vec> errand_beyond(const Follower& follower, Vec player) {
  const Way& way = follower.way;
  // Its route turns a corner right by them.
  const bool bends = way.has_route && way.next_corner + 1 < way.route.count &&
                     is_shorter(way.guide - player, 2 * follower.values->contact);
  const Vec onward = (bends ? way.route.corner(way.next_corner + 1) : way.guide) - player;
  const bool is_sent_past =
      follower.order.kind == KITE_ORDER_WAIT && (bends || dot(onward, follower.body.position - player) < 0);
  return is_sent_past ? std::optional(unit_or(onward, kZero)) : std::nullopt;
}

// `depth` metres from the player. It is back the way that they came, unless it has been sent a way of its own.
Vec place_on_the_way_out(const Follower& follower, const Beat& beat, double depth) {
  const Vec player = beat.live.position;
  if (follower.leads() && follower.escort->is_blocked) {
    const Escort& escort = *follower.escort;
    return escort.itinerary.at(std::max(escort.player.along, escort.itinerary.start()) + depth).position;
  }
  // To go against a friend who has been sent would jam them both.
  for (const Follower* other : beat.party.members()) {
    if (follower.mind.follows() && !other->mind.follows() && other->spot.slips_out)
      return player + unit_or(other->spot.position - player, kZero) * depth;
  }
  const std::optional<Vec> onward = errand_beyond(follower, player);
  return onward ? player + *onward * depth : the_way_they_came(beat, depth);
}

// Beside the player or beyond them, seen from the way out.
bool is_shut_in(const Follower& follower, const Beat& beat) {
  const double contact = follower.values->contact;
  const Vec way_out = place_on_the_way_out(follower, beat, 2 * contact) - beat.live.position;
  return dot(follower.body.position - beat.live.position, unit_or(way_out, kZero)) < 0.5 * contact;
}

// It stands beside the player, in the way of a friend who is slipping out, or who has been sent out and cannot start.
bool blocks_the_way_out(const Follower& follower, const Beat& beat) {
  const auto is_kept_in = [&](const Follower* other) {
    const Vec offset = follower.body.position - other->body.position;
    if (!is_shorter(offset, kInItsWay * (follower.radius() + other->radius()))) return false;
    if (other->spot.slips_out) return dot(offset, other->spot.position - other->body.position) > 0;
    return follower.mind.follows() && other->mind.state == KITE_STATE_GO && !beat.player().moving &&
           other->progress.lingered_for > 4 * other->values->walls_stuck_time &&
           dot(offset, other->course.wanted_velocity) > 0;
  };
  return beat.gap(follower) < follower.values->space + follower.radius() &&
         std::ranges::any_of(beat.party.members(), is_kept_in);
}

}  // namespace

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
  const bool is_lasting = follower.mind.arrival.phase == Phase::kStand && follower.body.velocity == kZero;
  const bool is_one_too_many = has_no_room && !beat.player().moving && is_anyone_crushed_behind(follower, beat.party) &&
                               (is_lasting || std::ranges::any_of(beat.party.members(), is_pinned));
  return (is_one_too_many || blocks_the_way_out(follower, beat)) && is_shut_in(follower, beat);
}

void slip_out(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const double nearest = values.space + kClearance * follower.radius();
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
  const bool is_taken = is_shorter(spot.position - beat.live.position, follower.values->space);
  return !spot.chosen || is_taken ||
         (is_longer(offset, follower.values->space) && dot(offset, spot.position - beat.live.position) > 0 &&
          dot(offset, follower.lane.place - follower.body.position) >= 0) ||
         (follower.mind.arrival.phase == Phase::kStand && beat.now > spot.tried_at + kRetryInterval);
}

}  // namespace kite::follow
