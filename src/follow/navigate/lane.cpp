#include "follow/navigate/lane.hpp"

#include "follow/navigate/joining.hpp"
#include "follow/navigate/landing.hpp"
#include "follow/navigate/lane_finder.hpp"
#include "follow/navigate/making_way.hpp"
#include "follow/navigate/overtaking.hpp"
#include "follow/navigate/pace.hpp"
#include "follow/navigate/skirting.hpp"
#include "follow/navigate/turning_line.hpp"

namespace kite::follow {
namespace {

constexpr double kFileHeadway = 0.16;  // s, for the pace above a walk
constexpr double kCare = 1.05;         // s
constexpr double kLongestFile = 4;     // s without a look at why
constexpr double kShortestFile = 0.6;  // s, so that it does not flicker in and out of file

// A party has members on both sides already, so only a lone follower crosses over.
void mind_the_wall(Lane& lane, const Follower& follower, const Beat& beat, const LaneFinder& finder, double share) {
  const Fan& fan = follower.fan;
  const bool may_cross = beat.party.size == 1 && fan.offset.out > follower.values->walls_squeeze;
  const bool better_across = may_cross && share < 0.5 && finder.room_toward(fan.at(fan.offset, -fan.side)) == 1;
  lane.side_blocked_for = better_across ? lane.side_blocked_for + beat.elapsed : 0;
  lane.side_room = std::max(0.0, share) * fan.offset.out;
}

// The player's, as smoothly as the fan breathes.
double pace_of(const Follower& follower) {
  return follower.mind.hurries() ? follower.perception.speed : follower.fan.urgency * follower.values->fan_run_speed;
}

// With no room to step aside, it keeps the gap that it would need if the player turned about.
double about_turn_gap(const Follower& follower) {
  constexpr double kReaction = 0.05;  // s
  const Tuning& values = *follower.values;
  const double closing = 2 * pace_of(follower);
  return std::min(values.space + closing * (kReaction + 0.45 * closing / values.least_cap),
                  mix(values.fan_distance_at(1), values.distance_max, 0.35));
}

double walking_pace(const Follower& follower) {
  return std::min(pace_of(follower), 0.33 * follower.values->fan_run_speed);
}

// m that it takes to stop from a walk without hurry.
double easy_stop(const Follower& follower) {
  const double pace = walking_pace(follower);
  return pace * (response_lag(*follower.values) + pace / (2 * effort_of(*follower.values, 0, false).caps.decel));
}

// m further back. Squeezed toward the player's line, it needs room to stop outside Min when it sees them stop.
double tucked_in(const Follower& follower, const Beat& beat, double share) {
  constexpr double kEasing = 0.15;  // of the pace, that it gives up to drop back
  const Tuning& values = *follower.values;
  if (share == 1 || values.space == 0) return 0;
  const SlotOffset own = follower.fan.offset;
  const double out = own.out * share;
  const double run_on = easy_stop(follower) + walking_pace(follower) * follower.seat.reaction_delay;
  const double lacking = std::sqrt(std::max(0.0, squared(values.distance_min) - squared(out))) + run_on - own.back;
  // One who walks abreast or ahead stays there for as long as there is room to pass the player.
  const double trails =
      std::max(ramp(out, passing_radius(values), values.space), ramp(own.back / (run_on + kTiny), 0.5, 1));
  const double so_far = std::max({own.back, follower.lane.offset.back,
                                  dot(follower.fan.origin - follower.body.position, follower.fan.heading)}) -
                        own.back;
  const double within_max = std::sqrt(std::max(0.0, squared(follower.seat.reach) - squared(out))) - own.back;
  return std::min(std::max(0.0, std::min(lacking, within_max)) * trails * ramp(share, 1, 0.95),
                  so_far + kEasing * pace_of(follower) * beat.elapsed);
}

// m from the player's line. One who is still ahead of them cannot draw in past their personal space.
double narrowest_lane(const Follower& follower) {
  const Tuning& values = *follower.values;
  const double behind = dot(follower.fan.origin - follower.body.position, follower.fan.heading);
  return std::max(values.walls_squeeze, behind < 0 ? values.space : 0);
}

// It set out from that end of its link and is now clear of it, so the next in line may step up.
bool has_left_behind(const Follower& crosser, const Place& end, double room) {
  const auto is_near = [&](const Place& place) {
    return is_shorter({length(place.position - end.position), place.height - end.height}, room);
  };
  return crosser.body.is_lent && is_near(crosser.crossing.link.from) && !is_near(crosser.body.place());
}

int turns_to_wait(const Follower& follower, const Party& party, int rank) {
  int turns = 0;
  for (std::size_t place = 0; place < party.size; ++place) {
    const Follower& other = *party.seats[party.queue[place]];
    const bool is_ahead = static_cast<int>(place) < rank && other.way.has_link();
    const std::uint64_t link = other.body.is_lent ? other.crossing.link.id : (is_ahead ? other.way.link.id : 0);
    if (link == follower.way.link.id && !has_left_behind(other, follower.way.link.from, follower.values->file_spacing))
      ++turns;
  }
  return turns;
}

void mind_an_overshoot(Lane& lane, const Follower& follower, const Beat& beat) {
  constexpr double kJustPast = 5;  // radii
  const Vec to_guide = follower.way.guide - follower.body.position;
  if (is_shorter(to_guide, kJustPast * follower.radius()) && dot(to_guide, follower.body.velocity) < 0)
    lane.careful_until = beat.now + kCare;
}

void keep_to_the_way(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  const Way& way = follower.way;
  const Tuning& values = *follower.values;
  if (way.direct) {
    lane.kind = KITE_WAY_FILE;
  } else if (!way.trail_broken) {
    lane.kind = KITE_WAY_TRAIL;
  } else if (way.has_link()) {
    lane.kind = KITE_WAY_LINK;
    lane.from_link = values.file_spacing * turns_to_wait(follower, beat.party, rank);
    if (may_player_come_across(follower, beat)) lane.from_link += std::max(values.space, values.contact);
  } else {
    lane.kind = way.is_cut_off() ? KITE_WAY_NONE : KITE_WAY_ROUTE;
  }
  if (take_turning_line(lane, follower, beat, ground)) return;
  if (!way.direct) mind_an_overshoot(lane, follower, beat);
  lane.toward = point_to_walk_at(follower, beat, ground);
}

void fall_in(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  const Tuning& values = *follower.values;
  keep_to_the_way(lane, follower, beat, ground, rank);
  lane.queue_place = rank;
  lane.headway = kFileHeadway * std::max(0.0, pace_of(follower) - 0.27 * values.fan_run_speed);
  const double breath = std::max({values.fan_distance_at(follower.fan.urgency), about_turn_gap(follower),
                                  values.distance_min + easy_stop(follower), values.space + values.fan_tolerance});
  lane.offset = {std::min(breath + (values.file_spacing + lane.headway) * rank,
                          std::max(follower.max_gap() - values.contact, values.distance_min - values.fan_tolerance)),
                 0};
  lane.place =
      follower.body.position + at_most(lane.toward - follower.body.position, std::max(0.0, follower.file_left()));
}

// Pressing on against friends who have come to rest would never end, so it makes do with where it is.
void mind_the_crowd(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (beat.player().moving || beat.player().jumped()) {
    lane.crowded_gap = 0;
    return;
  }
  const Way& way = follower.way;
  if (way.has_link()) {
    const bool stays = lane.crowded_gap > 0 && follower.mind.rests();
    lane.crowded_gap = stays || is_landing_full(follower, beat, ground) ? way.length + follower.radius() : 0;
    return;
  }
  // In the open it first tries to go round.
  if (lane.kind == KITE_WAY_FAN && follower.progress.lingered_for <= follower.values->walls_stuck_time) return;
  if (!follower.course.avoiding || way.is_cut_off() ||
      is_longer(follower.body.velocity, follower.values->settle_stroll_speed))
    return;
  // Max may be so tight that the player's own berth keeps it out of range.
  if (follower.mind.hurries() && way.direct && way.length < passing_radius(*follower.values))
    lane.crowded_gap = std::max(lane.crowded_gap, way.length + follower.radius());
  for (const Follower* other : beat.party.members()) {
    const double near = kSideBySide * (follower.radius() + other->radius());
    // One with an order is no sign of a queue that reaches the player.
    const bool is_ahead = other->mind.follows() ? other->way.length < way.length + follower.radius()
                                                : way.length < 2 * follower.values->distance_max;
    if (other->mind.arrival.phase == Phase::kStand && is_ahead && other != &follower &&
        is_shorter(other->body.position - follower.body.position, near))
      lane.crowded_gap = std::max(lane.crowded_gap, way.length + follower.radius());
  }
}

void fit_following_lane(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  const Fan& fan = follower.fan;
  const Vec slot = follower.intent.slot;
  const auto take = [&](Vec place, double share) {
    lane.kind = place == slot ? KITE_WAY_FAN : KITE_WAY_SQUEEZED;
    lane.place = place;
    lane.offset = {fan.offset.back, fan.offset.out * share};
  };
  mind_the_crowd(lane, follower, beat, ground);
  if (can_walk_trail(follower, beat, ground)) return take(slot, 1);
  lane.trail_along = beat.live.trail_along - fan.offset.back;  // ready for a live switch to the trail
  lane.other_side_blocked = beat.party.side_choice.in_turn && beat.party.size == 1 &&
                            !ground.fits(fan.at(fan.offset, -fan.side), follower.radius());
  if (follower.mind.rests()) {
    lane.side_blocked_for = 0;
    return follower.has_rest_spot() ? take(follower.spot.position, 1) : fall_in(lane, follower, beat, ground, rank);
  }

  // Decisions between beats are for dodging, and take the walls as last seen. A file looks out half as often.
  const bool stays_in_file = lane.is_in_file() && beat.now < lane.file_until - 2 * kBeat && beat.party.size > 1;
  if (stays_in_file && !beat.passes(2 * kBeat)) return fall_in(lane, follower, beat, ground, rank);
  double share = -1;
  double to_a_fence = 0;
  if (lane.kind == KITE_WAY_FAN && follower.way.direct && !beat.passes(kBeat)) {
    share = 1;
  } else if (follower.way.direct ||
             (lane.kind == KITE_WAY_FAN && !follower.way.trail_broken && !follower.way.is_apart)) {
    const LaneFinder finder(follower, ground);
    share = finder.room_toward(slot);
    mind_the_wall(lane, follower, beat, finder, share);
    if (share > 0 && (lane.is_in_file() || beat.passes(2 * kBeat)))
      to_a_fence = finder.time_to_a_fence(mix(fan.at(fan.offset, 0), slot, share));
  }
  if (to_a_fence > 0 || share < 0 || (share < 1 && share * fan.offset.out < narrowest_lane(follower)))
    lane.file_until = std::max(lane.file_until, beat.now + std::clamp(to_a_fence, kShortestFile, kLongestFile));
  if (beat.now < lane.file_until - kTiny) return fall_in(lane, follower, beat, ground, rank);

  const double back = tucked_in(follower, beat, share);
  take(share == 1 ? slot : mix(fan.at(fan.offset, 0), slot, share) - fan.heading * back, share);
  lane.offset.back += back;
  if (lane.queue_place > 0 && beat.gap(follower) < follower.seat.max_distance - follower.values->file_spacing)
    lane.queue_place = 0;
}

void fit_ordered_lane(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  const Way& way = follower.way;
  lane.place = follower.has_rest_spot() ? follower.spot.position : follower.intent.slot;
  lane.crowded_gap = 0;
  lane.is_plugged = is_way_back_plugged(follower, beat, ground);
  if (follower.has_rest_spot()) {
    lane.kind = KITE_WAY_FAN;
    if (follower.spot.slips_out && !ground.is_clear(follower.body.position, lane.place, 0.9 * follower.radius()))
      lane.place = way.guide;
  } else if (follower.leads()) {
    lane.kind = follower.escort->is_cramped ? KITE_WAY_ROUTE : KITE_WAY_FAN;
    if (way.has_link()) lane.kind = KITE_WAY_LINK;
    if (take_turning_line(lane, follower, beat, ground)) return;
    lane.toward = way.guide;
    mind_an_overshoot(lane, follower, beat);
  } else {
    keep_to_the_way(lane, follower, beat, ground, rank);
  }
}

void go_round_whoever_stands(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  const Aim aim = follower.intent.aim;
  const bool is_sent = !follower.mind.follows() && !follower.leads() && aim == Aim::kArrive && !follower.spot.slips_out;
  const bool walks_at_a_point = follower.leads() ? !follower.has_rest_spot() : lane.is_in_file();
  std::optional<Passing> round = is_sent ? errand_round_the_player(follower, beat, ground) : std::nullopt;
  if (!round && (is_sent || walks_at_a_point) && !beat.people.empty()) round = round_a_stranger(follower, beat, ground);
  if (round && !walks_at_a_point) keep_to_the_way(lane, follower, beat, ground, rank);
  if (round) {
    lane.toward = round->point;
    lane.arc_speed = kNever;
  }

  // Having come inside their personal space, it walks out of it, and does not start back.
  const bool is_still_inside = lane.brushes && follower.values->stands(beat.live.velocity) && aim != Aim::kStand &&
                               beat.distance(follower) < 1.1 * follower.values->space;
  const Passing passing = aim == Aim::kLead ? follower.escort->passing : round.value_or(Passing{});
  lane.brushes = passing.brushes || is_still_inside;
  lane.fastest = passing.fastest;
}

}  // namespace

bool is_player_on(const Link& link, const Follower& follower, const Beat& beat) {
  constexpr double kStep = 0.4;  // m
  const Vec player = beat.live.position;
  const bool has_footing = std::abs(beat.player().height - follower.way.goal_height) < kStep &&
                           is_shorter(player - follower.way.goal, follower.values->contact);
  return !has_footing && distance_to_segment(player, link.from.position, link.to.position) < follower.values->contact;
}

bool may_player_come_across(const Follower& follower, const Beat& beat) {
  constexpr double kForeseen = 1;  // s
  const Link& link = follower.way.link;
  const double contact = follower.values->contact;
  const Vec to_far_end = link.to.position - beat.live.position;
  const bool makes_for_it = std::abs(beat.player().height - link.to.height) < kHeadroom &&
                            dot(to_far_end, beat.live.velocity) > 0 &&
                            distance_to_segment(to_far_end, kZero, beat.live.velocity * kForeseen) < contact;
  // Near either end they seem to have a footing.
  const bool comes_along_it = dot(link.from.position - link.to.position, beat.live.velocity) > 0 &&
                              distance_to_segment(beat.live.position, link.from.position, link.to.position) < contact;
  return makes_for_it || comes_along_it || is_player_on(link, follower, beat);
}

bool can_walk_trail(const Follower& follower, const Beat& beat, const Ground& ground) {
  return follower.values->walks_trail && !follower.way.trail_broken && !follower.way.is_apart &&
         ground.is_clear(follower.body.position, beat.player().trail.at(follower.lane.trail_along),
                         follower.radius() / 3);
}

void fit_lane(Lane& lane, const Follower& follower, const Beat& beat, const Ground& ground, int rank) {
  lane.arc_speed = kNever;
  (follower.mind.follows() ? fit_following_lane : fit_ordered_lane)(lane, follower, beat, ground, rank);
  go_round_whoever_stands(lane, follower, beat, ground, rank);
}

}  // namespace kite::follow
