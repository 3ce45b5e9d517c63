// Tries places to stand, the best first, and keeps what it made of each for the overlays.
#pragma once

#include "follow/behave/arrival.hpp"
#include "follow/behave/attention.hpp"
#include "follow/math/angles.hpp"
#include "follow/model/beat.hpp"
#include "follow/navigate/doorway.hpp"
#include "follow/navigate/routing.hpp"

namespace kite::follow {

// In body radii.
inline constexpr double kWallRoom = 1.2;
inline constexpr double kClearance = 0.6;   // between bodies
inline constexpr double kSightLine = 0.5;   // for a leader, whom the player need only see
inline constexpr double kPlayersWay = 2.7;  // to either side of where the player would walk next

inline constexpr double kRetryInterval = 0.3;  // s between searches
inline constexpr double kInTheAim = 0.82;      // the cosine of 35 degrees
inline constexpr std::size_t kDirections = 16;
inline constexpr std::size_t kRings = 8;

struct Candidate {
  Vec position;
  double cost;
  std::size_t number;  // so that ties go the same way on every platform
};

inline bool is_worse(const Candidate& one, const Candidate& other) {
  return one.cost > other.cost || (one.cost == other.cost && one.number > other.number);
}

inline bool crowds(Vec place, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  return is_shorter(place - beat.live.position,
                    values.distance_min - std::min(values.fan_tolerance, 0.17 * follower.radius()));
}

// How the follower would get there.
enum class Approach : std::uint8_t { kWalks, kGoesRound, kAppears, kSlipsPast };

class SpotSearch {
 public:
  SpotSearch(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground, Approach approach)
      : spot_(spot), follower_(follower), beat_(beat), ground_(ground), approach_(approach) {
    spot.considered = {};
    spot.verdicts = {};
    spot.arrival = follower.mind.arrival.count;
    spot.tried_at = beat.now;
    spot.held_for = 0;
  }

  // The slot itself is worth going round the player and friends for.
  bool try_spot(Vec place, Vec seen_from, bool is_slot = false) {
    if (!is_choosy_) place = ground_.nearest(place, 1.03 * radius_, radius_).value_or(place);
    const int verdict = judge(place, seen_from, is_slot);
    const std::size_t shown = std::min<std::size_t>(tried_++, KITE_SHOWN_SPOTS - 1);
    spot_.considered[shown] = place;
    spot_.verdicts[shown] = static_cast<std::uint8_t>(verdict);
    if (verdict == KITE_SPOT_CHOSEN) spot_.choose(place);
    return verdict == KITE_SPOT_CHOSEN;
  }

  // Rings round `centre`, the cheapest spot first.
  bool try_around(Vec centre, double first_ring, double ring_step, std::size_t rings, Vec ideal,
                  std::optional<Vec> seen_from = {}) {
    std::array<Candidate, kRings * kDirections + 1> candidates{};
    std::size_t count = rings * kDirections;
    const Vec facing = follower_.fan.heading;
    std::array<Vec, kDirections> turns{};
    for (std::size_t index = 0; index < kDirections; ++index)
      turns[index] = direction_of(360.0 * static_cast<double>(index) / kDirections);
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t ring = index / kDirections;
      const Vec turn = turns[index % kDirections];
      const Vec place = centre + turned_by(facing, turn) * (first_ring + ring_step * static_cast<double>(ring));
      candidates[index] = {place, cost_of(place, ideal), index};
    }
    // No ring passes just where it would stop anyway.
    if (is_pulling_up_ && is_shorter(stops_at_ - centre, first_ring + ring_step * static_cast<double>(rings - 1))) {
      candidates[count] = {stops_at_, cost_of(stops_at_, ideal), count};
      ++count;
    }
    // A heap, since few are needed as a rule.
    const auto first = candidates.begin();
    auto last = first + static_cast<std::ptrdiff_t>(count);
    for (std::make_heap(first, last, is_worse); last != first && first->cost != kNever;
         std::pop_heap(first, last--, is_worse)) {
      if (try_spot(first->position, seen_from.value_or(centre))) return true;
    }
    return false;
  }

  // One ring is at Min, and one or two are inside it for where there is no room.
  bool try_near_player(Vec ideal, double ring_step, bool insists = true) {
    const double least = std::max(values_.space, values_.contact) + kClearance * radius_;
    const double inner_rings = std::clamp(std::floor((values_.distance_min - least) / ring_step), 0.0, 2.0);
    const double first_ring = std::max(least, values_.distance_min - inner_rings * ring_step);
    const Vec goal = follower_.way.goal;
    return try_spot(ideal, goal, insists) || try_around(goal, first_ring, ring_step, kRings, ideal);
  }

  // In a crowd, standing close to a friend is better than standing in a doorway.
  bool try_squeezing_in(Vec here) {
    squeeze_up();
    return try_around(here, radius_, 0.4 * radius_, kRings, here);
  }

  // From now on it will stand close to a friend.
  void squeeze_up() { elbow_room_ = 0.25 * kClearance * radius_; }
  // From now on a way that squeezes past a friend will not do.
  void pass_freely() { aversion_ = 1; }

  // From now on no spot further from the player will do.
  void come_within(double metres) { within_ = metres; }
  void never_turn_back() { may_turn_back_ = false; }
  void mind_doorways(bool minds) { minds_doorways_ = minds; }
  // From now on a doorway will do, and a spot that touches a wall is moved off it.
  void take_any_free_ground() { is_choosy_ = false; }

 private:
  // Anyone else who stopped short would be in the way of those behind.
  bool is_last() const {
    return std::ranges::none_of(beat_.party.members(), [&](const Follower* other) {
      return other->mind.follows() && !other->has_rest_spot() && other->way.length > follower_.way.length;
    });
  }

  // In metres of walking, or kNever for one that will not do.
  double cost_of(Vec place, Vec ideal) const {
    const Vec offset = place - beat_.live.position;
    const Vec facing = follower_.fan.heading;
    const double gap = length(offset);
    const double in_view = std::max(0.0, dot(offset, facing) / std::max(gap, kTiny));
    const bool in_the_way =
        in_view > kInTheAim || (in_view > 0 && std::abs(cross(facing, offset)) < kPlayersWay * radius_);
    // With every place on the way out taken, it waits its turn.
    if (approach_ == Approach::kSlipsPast)
      return dot(offset, ideal - beat_.live.position) > 0 ? length(place - ideal) : kNever;
    if (follower_.leads()) return length(place - ideal) + 2 * std::max(0.0, values_.walking_lead - gap);
    if (gap > within_) return kNever;
    const double walk = approach_ == Approach::kAppears ? 0 : length(place - stops_at_);
    const double manners = (in_view + (in_the_way ? 2 : 0)) * (approach_ == Approach::kAppears ? 4 : 1.3) +
                           (crowds(place, follower_, beat_) ? 2.5 : 0);
    const double overshoot = is_pulling_up_ ? dot(stops_at_ - place, unit_or(follower_.body.velocity, kZero)) : 0;
    if (overshoot > 0.25 * radius_ && !may_turn_back_) return kNever;
    const double turning_back = 0.5 * ramp(overshoot, 0, 0.5 * radius_);
    return length(place - ideal) + (0.6 + reluctance_) * walk + (manners + turning_back) * values_.distance_min;
  }

  // m from a friend. To squeeze by takes time, which a latecomer would rather not spend.
  double room_to_pass(Vec theirs, double bodies, bool stays) const {
    constexpr double kBrushing = 0.92;  // of their two radii
    constexpr double kFreely = 1.3;
    const double wanted = mix(kBrushing, kFreely, stays ? aversion_ : 0) * bodies;
    return std::min(wanted, 0.99 * length(theirs - follower_.body.position));
  }

  int judge_friends(Vec place, bool is_slot) const {
    const Vec from = follower_.body.position;
    int verdict = KITE_SPOT_CHOSEN;
    for (const Follower* other : beat_.party.members()) {
      // Friends make way for one who slips out.
      if (other == &follower_ || (approach_ == Approach::kSlipsPast && !other->spot.slips_out)) continue;
      if (!other->body.is_level_with(follower_.body.height) &&
          !other->body.is_level_with(ground_.place_at(place).height))
        continue;
      const double bodies = radius_ + other->radius();
      const bool has_spot = other->has_rest_spot();
      // One who has stepped off its mark will come back to it.
      const bool has_mark = follower_.mind.follows() && other->mind.state == KITE_STATE_WAIT && other->order.has_place;
      if (has_mark && is_shorter(other->order.place.position - place, bodies + elbow_room_)) return KITE_SPOT_TAKEN;
      if (is_slot && (!has_spot || other->rest_slot_glides())) continue;
      const bool is_on_its_way = has_spot && other->mind.arrival.phase != Phase::kStand;
      const Vec theirs = is_on_its_way ? other->spot.position : other->body.position;
      const bool is_sent_there = is_on_its_way && !other->mind.follows();
      const double elbow = (is_sent_there ? 1 : (place == from ? 0 : (is_slot ? 0.5 : 1))) * elbow_room_;
      if (is_shorter(theirs - place, bodies + elbow)) return KITE_SPOT_TAKEN;
      if (!is_slot && approach_ == Approach::kWalks &&
          distance_to_segment(theirs, from, place) < room_to_pass(theirs, bodies, has_spot))
        verdict = KITE_SPOT_OUT_OF_REACH;
    }
    return verdict;
  }

  bool is_someones_place(Vec place) const {
    return std::ranges::any_of(beat_.people, [&](const Person& person) {
      return values_.stands(person.velocity) &&
             is_shorter(person.position - place, radius_ + person.radius + values_.people_berth);
    });
  }

  // Only of the links that the party has taken or means to: Kite knows of no others.
  bool blocks_a_link(Vec place) const {
    const auto is_near = [&](const Place& end) {
      return is_shorter(end.position - place, (2 + 2 * kClearance) * radius_) &&
             follower_.body.is_level_with(end.height);
    };
    return std::ranges::any_of(beat_.party.members(), [&](const Follower* member) {
      const Link& link = member->way.has_link() ? member->way.link : member->crossing.link;
      return link.id != 0 && (is_near(link.from) || is_near(link.to));
    });
  }

  bool can_pass_the_player(Vec place, bool is_slot) const {
    const Vec from = follower_.body.position;
    const Vec player = beat_.live.position;
    const double nearest = distance_to_segment(player, from, place);
    if (nearest >= 0.99 * length(from - player)) return true;
    if (nearest < values_.space + 0.5 * kClearance * radius_)
      return is_slot && ground_.fits(player, values_.space + radius_);
    // It will swing out from a line that passes close, so there must be room for that.
    const double berth = values_.space + kClearance * radius_;
    if (nearest >= std::min(berth, 0.99 * length(place - player))) return true;
    const Vec left = left_of(unit_or(place - from, kZero));
    return ground_.fits(player + left * std::copysign(berth, dot(from - player, left)), radius_);
  }

  // In radii. To see the player through a gap that it is going round is not to be with them.
  double sight_width() const {
    if (follower_.leads()) return kSightLine;
    return approach_ == Approach::kWalks && follower_.way.has_route ? kPassable : 0.9;
  }

  int judge(Vec place, Vec seen_from, bool is_slot) const {
    const Vec from = follower_.body.position;
    const Vec player = beat_.live.position;
    if (!ground_.fits(place, radius_ * (place == from || !is_choosy_ ? 0.97 : kWallRoom)) ||
        !ground_.is_clear(seen_from, place, sight_width() * radius_))
      return KITE_SPOT_BLOCKED;
    const double gap = length(place - player);
    const double furthest = std::min(follower_.max_gap(), std::max(values_.recover_distance, follower_.seat.reach));
    const double room = 0.5 * kClearance * radius_;
    if (!is_slot && (gap < std::max(values_.space, values_.contact) + room || gap > furthest - room))
      return KITE_SPOT_OUT_OF_REACH;
    const int verdict = is_someones_place(place) ? KITE_SPOT_TAKEN : judge_friends(place, is_slot);
    if (verdict != KITE_SPOT_CHOSEN) return verdict;
    if (is_choosy_ && approach_ != Approach::kAppears && follower_.mind.follows() &&
        distance_from_attention(place, beat_) < room_for_attention(follower_) + tolerance_of(follower_))
      return KITE_SPOT_DOORWAY;
    if (approach_ == Approach::kWalks && !can_pass_the_player(place, is_slot)) return KITE_SPOT_OUT_OF_REACH;
    // Round a corner will do for one who is sent that way, unless the player is on the first leg.
    const bool has_its_own_route = approach_ == Approach::kSlipsPast && !follower_.mind.follows() &&
                                   distance_to_segment(player, from, follower_.way.guide) > values_.contact;
    if (approach_ != Approach::kAppears && !has_its_own_route && !ground_.is_clear(from, place, 0.9 * radius_))
      return KITE_SPOT_OUT_OF_REACH;
    return is_choosy_ && (blocks_a_link(place) || (minds_doorways_ && is_doorway(ground_, place, values_)))
               ? KITE_SPOT_DOORWAY
               : KITE_SPOT_CHOSEN;
  }

  RestSpot& spot_;
  const Follower& follower_;
  const Beat& beat_;
  const Ground& ground_;
  Approach approach_;
  const Tuning& values_ = *follower_.values;
  double radius_ = follower_.radius();
  Vec stops_at_ = stopping_point(follower_);
  bool is_pulling_up_ = approach_ == Approach::kWalks && follower_.mind.follows() &&
                        is_longer(follower_.body.velocity, 0.5 * values_.settle_stroll_speed);
  double elbow_room_ = kClearance * radius_;
  double reluctance_ = is_last() ? follower_.mind.arrival.haste : 0;  // to walk any further
  double aversion_ = follower_.mind.arrival.haste;                    // to squeezing past friends, from 0 to 1
  double within_ = kNever;
  bool may_turn_back_ = true;
  bool is_choosy_ = true;
  bool minds_doorways_ = true;
  std::size_t tried_ = 0;
};

}  // namespace kite::follow
