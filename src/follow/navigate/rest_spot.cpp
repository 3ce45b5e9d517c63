#include "follow/navigate/rest_spot.hpp"

#include "follow/math/angles.hpp"
#include "follow/navigate/doorway.hpp"
#include "follow/navigate/lane.hpp"

namespace kite::follow {
namespace {

// In body radii.
constexpr double kWallRoom = 1.2;
constexpr double kElbowRoom = 0.6;  // between bodies
constexpr double kPlayersWay = 2.7;       // to either side of where the player would walk next

constexpr double kRetryInterval = 0.3;  // s
constexpr double kLongestHeld = 1.225;     // s
constexpr double kCrushed = 0.95;       // of two bodies' radii
constexpr double kInTheAim = 0.82;      // the cosine of 35 degrees
constexpr std::size_t kDirections = 16;
constexpr std::size_t kRings = 8;

struct Candidate {
  Vec position;
  double cost;
};

bool crowds(Vec place, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  return is_shorter(place - beat.live.position, values.distance_min - std::min(values.fan_tolerance, 0.17 * follower.radius()));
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
  bool try_around(Vec centre, double first_ring, double ring_step, std::size_t rings, Vec ideal) {
    std::array<Candidate, kRings * kDirections> candidates{};
    const std::size_t count = rings * kDirections;
    const Vec facing = follower_.fan.heading;
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t ring = index / kDirections;
      const Vec turn = direction_of(360.0 * static_cast<double>(index % kDirections) / kDirections);
      const Vec place =
          centre + (facing * turn.x + left_of(facing) * turn.y) * (first_ring + ring_step * static_cast<double>(ring));
      candidates[index] = {place, cost_of(place, ideal)};
    }
    // A selection sort: few are ever needed, and ties go to the first on every platform.
    for (std::size_t next = 0; next < count; ++next) {
      const std::span rest = std::span(candidates).subspan(next, count - next);
      std::swap(rest.front(), *std::ranges::min_element(rest, {}, &Candidate::cost));
      if (try_spot(rest.front().position, centre)) return true;
    }
    return false;
  }

  // One ring is at Min, and one or two are inside it for where there is no room.
  bool try_near_player(Vec ideal, double ring_step, bool insists = true) {
    const double least = std::max(values_.space, values_.contact) + kElbowRoom * radius_;
    const double inner_rings = std::clamp(std::floor((values_.distance_min - least) / ring_step), 0.0, 2.0);
    const double first_ring = std::max(least, values_.distance_min - inner_rings * ring_step);
    const Vec goal = follower_.way.goal;
    return try_spot(ideal, goal, insists) || try_around(goal, first_ring, ring_step, kRings, ideal);
  }

  // In a crowd, standing close to a friend is better than standing in a doorway.
  bool try_squeezing_in(Vec here) {
    elbow_room_ = 0.25 * kElbowRoom * radius_;
    return try_around(here, radius_, 0.4 * radius_, kRings, here);
  }

  // From now on a doorway will do, and a spot that touches a wall is moved off it.
  void take_any_free_ground() { is_choosy_ = false; }

 private:
  // In metres of walking.
  double cost_of(Vec place, Vec ideal) const {
    const Vec offset = place - beat_.live.position;
    const Vec facing = follower_.fan.heading;
    const double gap = length(offset);
    const double in_view = std::max(0.0, dot(offset, facing) / std::max(gap, kTiny));
    const bool in_the_way = in_view > kInTheAim || (in_view > 0 && std::abs(cross(facing, offset)) < kPlayersWay * radius_);
    if (approach_ == Approach::kSlipsPast) return length(place - ideal);
    const double walk = approach_ == Approach::kAppears ? 0 : length(place - follower_.body.position);
    const double manners = (in_view + (in_the_way ? 2 : 0)) * (approach_ == Approach::kAppears ? 4 : 1.3) + (crowds(place, follower_, beat_) ? 2.5 : 0);
    return length(place - ideal) + 0.6 * walk + manners * values_.distance_min;
  }

  int judge_friends(Vec place, bool is_slot) const {
    const Vec from = follower_.body.position;
    int verdict = KITE_SPOT_CHOSEN;
    for (const Follower* other : beat_.party.members()) {
      if (other == &follower_) continue;
      const double bodies = radius_ + other->radius();
      const bool has_spot = other->has_rest_spot();
      if (is_slot && (!has_spot || other->rest_slot_glides())) continue;
      const bool is_on_its_way = has_spot && other->mind.arrival.phase != Phase::kStand;
      const Vec theirs = is_on_its_way ? other->spot.position : other->body.position;
      const double elbow = place == from ? 0 : (is_slot ? 0.5 : 1) * elbow_room_;
      if (is_shorter(theirs - place, bodies + elbow)) return KITE_SPOT_TAKEN;
      if (!is_slot && approach_ == Approach::kWalks && distance_to_segment(theirs, from, place) < 0.92 * bodies)
        verdict = KITE_SPOT_OUT_OF_REACH;
    }
    return verdict;
  }

  int judge(Vec place, Vec seen_from, bool is_slot) const {
    const Vec from = follower_.body.position;
    const Vec player = beat_.live.position;
    if (!ground_.fits(place, radius_ * (place == from || !is_choosy_ ? 0.97 : kWallRoom)) ||
        !ground_.is_clear(seen_from, place, 0.9 * radius_))
      return KITE_SPOT_BLOCKED;
    const double gap = length(place - player);
    const double furthest = std::min(follower_.max_gap(), std::max(values_.recover_distance, follower_.seat.reach));
    const double room = 0.5 * kElbowRoom * radius_;
    if (!is_slot && (gap < std::max(values_.space, values_.contact) + room || gap > furthest - room))
      return KITE_SPOT_OUT_OF_REACH;
    // Friends make way for one who slips out.
    const int verdict = approach_ == Approach::kSlipsPast ? KITE_SPOT_CHOSEN : judge_friends(place, is_slot);
    if (verdict != KITE_SPOT_CHOSEN) return verdict;
    const bool passes_player =
        distance_to_segment(player, from, place) < std::min(values_.space + room, 0.99 * length(from - player));
    if (approach_ == Approach::kWalks && passes_player && !(is_slot && ground_.fits(player, values_.space + radius_)))
      return KITE_SPOT_OUT_OF_REACH;
    if (approach_ != Approach::kAppears && !ground_.is_clear(from, place, 0.9 * radius_)) return KITE_SPOT_OUT_OF_REACH;
    return is_choosy_ && is_doorway(ground_, place, values_) ? KITE_SPOT_DOORWAY : KITE_SPOT_CHOSEN;
  }

  RestSpot& spot_;
  const Follower& follower_;
  const Beat& beat_;
  const Ground& ground_;
  Approach approach_;
  const Tuning& values_ = *follower_.values;
  double radius_ = follower_.radius();
  double elbow_room_ = kElbowRoom * radius_;
  bool is_choosy_ = true;
  std::size_t tried_ = 0;
};

// How many of those further from the player have been pushed into someone.
int crushed_behind(const Follower& follower, const Party& party) {
  return static_cast<int>(std::ranges::count_if(party.members(), [&](const Follower* other) {
    return other->way.length > follower.way.length && other->course.cornered &&
           std::ranges::any_of(party.members(), [&](const Follower* third) {
             return third != other && is_shorter(third->body.position - other->body.position, kCrushed * (other->radius() + third->radius()));
           });
  }));
}

// The player has backed it into a corner, alone or with more friends than fit, and stays.
bool is_cornered(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const bool has_no_room = follower.course.pinned != kZero || (follower.course.cornered && is_shorter(follower.body.velocity, 0.5 * values.settle_stroll_speed)) || follower.spot.slips_out;
  if (!has_no_room || values.space == 0 || beat.player().moving) return false;
  const auto is_pinned = [&](const Follower* member) {
    return member->spot.slips_out || beat.gap(*member) < std::max(values.space, values.contact) + 0.5 * follower.radius();
  };
  return beat.gap(follower) < values.contact ||
         (crushed_behind(follower, beat.party) > 0 && std::ranges::any_of(beat.party.members(), is_pinned));
}

// Back the way that the player came, and far enough to leave room for those who come after.
void slip_out(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const double nearest = values.space + kElbowRoom * follower.radius();
  const double depth = nearest + values.file_spacing * std::max(0, crushed_behind(follower, beat.party) - 1);
  const Vec ideal = beat.player().trail.at(beat.live.trail_along - depth);
  SpotSearch search(spot, follower, beat, ground, Approach::kSlipsPast);
  search.take_any_free_ground();
  spot.slips_out = search.try_around(follower.way.goal, nearest, 0.5 * values.file_spacing, kRings, ideal);
}

bool has_slipped_out(const RestSpot& spot, const Follower& follower, const Beat& beat) {
  const Vec offset = follower.body.position - beat.live.position;
  return !spot.chosen || (is_longer(offset, follower.values->space) && dot(offset, spot.position - beat.live.position) > 0) ||
         (follower.mind.arrival.phase == Phase::kStand && beat.now > spot.tried_at + kRetryInterval);
}

void choose_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  SpotSearch search(spot, follower, beat, ground, Approach::kWalks);
  const bool is_queueing = follower.lane.is_in_file() && follower.lane.queue_place > 0 && !ground.fits(follower.body.position, 3 * follower.radius());
  if (search.try_near_player(follower.intent.slot, 0.5 * values.file_spacing, !is_queueing)) return;
  // With no room by the player it walks on in file, and rests where the file ends.
  if (follower.mind.arrival.phase != Phase::kStand || follower.file_left() > 0.5 * values.distance_max) return;
  const Vec here = follower.body.position;
  const double stride = 1.33 * follower.radius();
  if (!search.try_spot(here, here) && !search.try_around(here, stride, stride, 4, here) &&
      !(is_doorway(ground, here, values) && search.try_squeezing_in(here)))
    spot.choose(here);
}

// From inside Min it may see a better spot, a few steps off.
void look_again(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec makeshift = spot.position;
  spot.has_looked_again = true;
  SpotSearch search(spot, follower, beat, ground, Approach::kGoesRound);
  const Vec player = beat.live.position;
  search.try_near_player(player + unit_or(follower.body.position - player, kZero) * follower.values->distance_min, 0.5 * follower.values->file_spacing, false);
  if (crowds(spot.position, follower, beat) || is_longer(spot.position - makeshift, 1.5 * follower.values->distance_min)) spot.choose(makeshift);
}

// Friends have closed the way to its spot, so it takes one that it can walk straight to.
void settle_for_less(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const bool is_lost_here = beat.gap(follower) > std::min(follower.values->recover_distance, 2 * follower.values->distance_max) - 2 * follower.radius();
  SpotSearch search(spot, follower, beat, ground, is_lost_here ? Approach::kGoesRound : Approach::kWalks);
  const Vec here = follower.body.position;
  if (!search.try_near_player(follower.intent.slot, 0.5 * follower.values->file_spacing, false)) return spot.choose(here);
  if (crowds(spot.position, follower, beat) && !crowds(here, follower, beat)) search.try_spot(here, here);
}

bool is_held_back(const Follower& follower, bool has_friends) {
  const Vec way = unit_or(follower.spot.position - follower.body.position, kZero);
  const double stroll = follower.values->settle_stroll_speed;
  const bool dithers = has_friends && is_shorter(follower.body.velocity, stroll) && is_longer(follower.course.wanted_velocity, 0.8 * stroll);
  return (follower.course.avoiding || dithers) && follower.intent.aim == Aim::kArrive && dot(follower.body.velocity, way) < 0.3 * stroll;
}

}  // namespace

void keep_rest_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (!follower.mind.rests() || can_walk_trail(follower, beat, ground)) {
    if (spot.tried_at != kLongAgo) spot = {};
    return;
  }
  const bool is_new = spot.arrival != follower.mind.arrival.count;
  const bool cornered = is_cornered(follower, beat);
  if (is_new) spot.chosen = spot.has_looked_again = false;
  spot.slips_out = spot.slips_out && !has_slipped_out(spot, follower, beat);
  const bool may_retry = is_new || beat.now - spot.tried_at >= kRetryInterval - kTiny;
  if (!spot.slips_out && may_retry && cornered) {
    slip_out(spot, follower, beat, ground);
  } else if (spot.chosen && !spot.has_looked_again && follower.mind.arrival.phase == Phase::kStand && follower.mind.state != KITE_STATE_IDLE && !spot.slips_out &&
 crowds(spot.position, follower, beat) && !crowds(follower.intent.slot, follower, beat)) {
    look_again(spot, follower, beat, ground);
  } else if (!spot.chosen && may_retry) {
    choose_rest_spot(spot, follower, beat, ground);
  } else if (spot.chosen && follower.rest_slot_glides()) {
    SpotSearch(spot, follower, beat, ground, Approach::kWalks).try_spot(follower.intent.slot, follower.way.goal, true);
  } else if (spot.chosen && !spot.slips_out && is_held_back(follower, beat.party.size > 1)) {
    spot.held_for += beat.elapsed;
    if (spot.held_for > kLongestHeld) settle_for_less(spot, follower, beat, ground);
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
    if (!found && other != &follower && other->spot.chosen && is_shorter(other->spot.position - player, other->max_gap()))
      found = search.try_around(other->spot.position, (2.03 + kElbowRoom) * radius, 1.33 * radius, 4, player);
  }
  if (found) return;
  search.take_any_free_ground();
  if (!search.try_near_player(ideal, spacing)) spot.choose(follower.way.goal);
}

}  // namespace kite::follow
