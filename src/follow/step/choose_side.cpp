// Left or right. Distance alone would flip sides behind a weaving player, so the question is put once per large turn.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kHeadingMemory = 1.2;  // s

constexpr double kDropBack = 0.7;  // of Min: the way back into the fan, which both routes share

struct Routes {
  double kept = 0;  // m, summed over the party
  double swapped = 0;
};

void watch_for_turn(SideChoice& choice, const Follower& first, double dt) {
  const Vec heading = first.fan.heading;

  if (choice.in_turn) {
    choice.in_turn = dot(heading, choice.recent_heading) <= first.values->turn_end_cosine;
  } else if (const Vec recent = unit_or(choice.recent_heading, -heading);
             dot(heading, recent) < first.values->turn_cosine) {
    choice.in_turn = true;
    choice.changed_in_turn = false;
    choice.heading_before_turn = recent;
  }
  choice.recent_heading = mix(choice.recent_heading, heading, smoothing(dt, kHeadingMemory));
}

// Routes run to the open fan's two edges, since at a run the two slots are nearly one place. The more closed the fan,
// and the nearer the follower is to the player's new path, the more it counts as standing on the edge that it had
// before the turn.
void add_routes(Routes& routes, const Follower& follower, const Fan& frame, const Tick& tick) {
  const double side = follower.fan.side;
  const SlotOffset rest = slot_offset(follower, 0);
  const double edge = std::max(rest.out, 0.5 * follower.values->distance_min);
  const Vec before = tick.player.side_choice.heading_before_turn;
  const Vec old_edge = left_of(before) * (edge * side) - before * std::min(rest.back, 0.3 * edge);

  const double openness = std::min(1.0, follower.fan.out / edge);
  const Vec place = tick.here(follower) - frame.origin;
  const double clearness = std::min(1.0, std::abs(cross(frame.heading, place)) / edge);
  const Vec from = mix(old_edge, place, openness * openness * clearness);
  const double out = std::clamp(side * cross(frame.heading, from), -edge, edge);
  const double shared = kDropBack * follower.values->distance_min;
  routes.kept += length(Vec(shared, edge - out));
  routes.swapped += length(Vec(shared, edge + out));
}

bool may_change_side(const Follower& follower) {
  return !follower.values->has_fixed_slot && !follower.values->walks_trail;
}

}  // namespace

// The party changes side as one, so that no two followers want the same slot.
void choose_side(const Tick& tick) {
  SideChoice& choice = tick.player.side_choice;
  const Follower& first = *tick.party.front();
  watch_for_turn(choice, first, tick.dt);
  if (!choice.in_turn || choice.changed_in_turn) return;

  if (choice.changed_for_wall && tick.now < choice.changed_at + kSideRest) return;

  Routes routes;
  for (const Follower* follower : tick.party) {
    if (follower->values->has_fixed_slot || follower->warped_this_step || follower->spot.chosen) return;
    if (may_change_side(*follower)) add_routes(routes, *follower, first.fan, tick);
  }
  if (routes.swapped >= (1 - first.values->side_switch_margin) * routes.kept) return;

  // A wall there would only send it back.
  const Vec other_slot =
      first.fan.slot_on(0) - left_of(first.fan.heading) * (first.fan.side * slot_offset(first, first.fan.urgency).out);
  if (tick.party.size() == 1 && tick.ground.has_walls() &&
      !tick.ground.fits(other_slot, first.values->distance_body_radius))
    return;
  swap_sides(tick, {KITE_REASON_SHORTER_ROUTE, routes.swapped, routes.kept});
}

void swap_sides(const Tick& tick, kite_reason reason) {
  SideChoice& choice = tick.player.side_choice;
  choice.side *= -1;
  choice.changed_in_turn = true;
  choice.changed_at = tick.now;
  choice.changed_for_wall = reason.code == KITE_REASON_WALL_ON_SIDE;
  for (Follower* follower : tick.party) {
    const int from = static_cast<int>(follower->fan.side);
    follower->fan.side = -from;
    tick.events.add({follower->id, KITE_EVENT_SIDE, from, -from, reason});
  }
}

}  // namespace kite::follow
