#include "follow/behave/sides.hpp"

#include "follow/behave/seats.hpp"

namespace kite::follow {
namespace {

constexpr double kHeadingMemory = 1.2;  // s
constexpr double kDropBack = 0.7;       // of Min: the way back into the fan, which both routes share
constexpr double kSideRest = 2.1;       // s between changes of side, so that it never dithers
constexpr double kWallWait = 0.8;       // s of a wall on its side, and none on the other

struct Routes {
  double kept = 0;  // m, summed over the party
  double swapped = 0;
};

void watch_for_turn(SideChoice& choice, const Follower& first, double elapsed) {
  const Vec heading = first.fan.heading;
  if (choice.in_turn) {
    choice.in_turn = dot(heading, choice.recent_heading) <= first.values->turn_end_cosine;
  } else if (const Vec recent = unit_or(choice.recent_heading, -heading);
             dot(heading, recent) < first.values->turn_cosine) {
    choice.in_turn = true;
    choice.changed_in_turn = false;
    choice.heading_before_turn = recent;
  }
  choice.recent_heading = mix(choice.recent_heading, heading, smoothing(elapsed, kHeadingMemory));
}

// Routes run to the open fan's two edges, since at a run the two slots are nearly one place. The more closed the fan,
// and the nearer the follower is to the player's new path, the more it counts as standing on the edge that it had
// before the turn.
void add_routes(Routes& routes, const Follower& follower, const Fan& frame, Vec before) {
  const double side = follower.fan.side;
  const SlotOffset rest = slot_offset(*follower.values, follower.seat, 0);
  const double edge = std::max(rest.out, 0.5 * follower.values->distance_min);
  const Vec old_edge = left_of(before) * (edge * side) - before * std::min(rest.back, 0.3 * edge);

  const double openness = std::min(1.0, follower.fan.offset.out / edge);
  const Vec place = follower.body.position - frame.origin;
  const double clearness = std::min(1.0, std::abs(cross(frame.heading, place)) / edge);
  const Vec from = mix(old_edge, place, openness * openness * clearness);
  const double out = std::clamp(side * cross(frame.heading, from), -edge, edge);
  const double shared = kDropBack * follower.values->distance_min;
  routes.kept += length(Vec(shared, edge - out));
  routes.swapped += length(Vec(shared, edge + out));
}

kite_reason swap_sides(SideChoice& choice, const Beat& beat, kite_reason reason) {
  choice.side *= -1;
  choice.changed_in_turn = true;
  choice.changed_at = beat.now;
  return reason;
}

bool keeps_its_side(const Follower* follower) {
  return follower->values->has_fixed_slot || follower->values->side_keep >= 0.5 || follower->body.warped ||
         (follower->has_rest_spot() && follower->mind.follows());
}

// m past the player's line, of a lone follower whom a dodge has taken over it just as it comes to rest.
double crossed_over(const Follower& follower, const Beat& beat) {
  const Arrival& arrival = follower.mind.arrival;
  if (beat.party.size > 1 || !follower.mind.rests() || arrival.phase_at != beat.now || !follower.course.avoiding)
    return 0;
  const Vec place = follower.body.position + follower.body.velocity * (3 * kBeat) - beat.live.position;
  return -follower.fan.side * cross(follower.fan.heading, place);
}

}  // namespace

std::optional<kite_reason> choose_side(SideChoice& choice, const Follower& first, const Beat& beat) {
  watch_for_turn(choice, first, beat.elapsed);
  if (beat.now < choice.changed_at + kSideRest) return std::nullopt;
  if (const double across = crossed_over(first, beat); across > first.values->contact && !keeps_its_side(&first)) {
    const double out = slot_offset(*first.values, first.seat, 0).out;
    return swap_sides(choice, beat, {KITE_REASON_SHORTER_ROUTE, std::abs(out - across), out + across});
  }
  const bool is_walled = first.lane.side_blocked_for >= kWallWait - kTiny;
  const bool turns = choice.in_turn && !choice.changed_in_turn && !first.lane.other_side_blocked;
  if ((!turns && !is_walled) || std::ranges::any_of(beat.party.members(), keeps_its_side)) return std::nullopt;
  if (is_walled)
    return swap_sides(choice, beat, {KITE_REASON_WALL_ON_SIDE, first.lane.side_room, first.fan.offset.out});

  Routes routes;
  for (const Follower* follower : beat.party.members()) {
    if (!follower->values->walks_trail && follower->mind.follows())
      add_routes(routes, *follower, first.fan, choice.heading_before_turn);
  }
  if (routes.swapped >= (1 - first.values->side_switch_margin) * routes.kept) return std::nullopt;
  return swap_sides(choice, beat, {KITE_REASON_SHORTER_ROUTE, routes.swapped, routes.kept});
}

void change_side(Fan& fan, kite_follower_id follower, kite_reason reason, EventLog& events) {
  const int from = static_cast<int>(fan.side);
  fan.side = -from;
  events.add({follower, KITE_EVENT_SIDE, from, -from, reason});
}

}  // namespace kite::follow
