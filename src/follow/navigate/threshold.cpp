#include "follow/navigate/threshold.hpp"

#include "follow/navigate/routing.hpp"

namespace kite::follow {
namespace {

constexpr double kLarger = 1.25;  // times the player's radius; anyone smaller gets in where they do

// In body radii.
constexpr double kBeside = 1.2;  // from the player, free ground counts as theirs
constexpr double kGoneIn = 3;    // of their trail with none
constexpr double kStandOff = 3.2;

// Away from the wall that the door is in, however the player came up to it.
Vec way_out_from(const Place& door, double radius, const Ground& ground) {
  Vec open = kZero;
  for (int spoke = 0; spoke < 12; ++spoke) {
    const Vec way = direction_of(30.0 * spoke);
    open += way * ground.sweep(door, door.position + way * (kStandOff * radius), 0.9 * radius).share;
  }
  return unit_or(open, {1, 0});
}

// To one side of the way out, or else as far back along it as there is room.
Place spot_beside(const Place& door, const Follower& follower, const Party& party, const Ground& ground) {
  const double radius = follower.radius();
  const Vec out = way_out_from(door, radius, ground);
  const double own_side = sign_of(cross(out, follower.body.position - door.position));
  // From the threshold itself, it has no room to queue behind a friend.
  const auto is_taken = [&](Vec spot) {
    return follower.left_to_clear(door) > 0 && std::ranges::any_of(party.members(), [&](const Follower* other) {
             return other != &follower && is_shorter(other->body.position - spot, radius + other->radius());
           });
  };
  Place best = door;
  double best_share = 0;
  for (const double degrees : {65.0, -65.0, 45.0, -45.0, 85.0, -85.0, 0.0}) {
    const Vec turn = direction_of(degrees * own_side);
    const Vec spot = door.position + turned_by(out, turn) * (kStandOff * radius);
    if (is_taken(spot)) continue;
    const Hit hit = ground.sweep(door, spot, 0.95 * radius);
    if (hit.share > best_share) best = {mix(door.position, spot, best_share = hit.share), hit.height};
    if (hit.share >= 1) break;
  }
  return ground.nearest(best, 1.1 * radius, radius).value_or(best);
}

void walk_to_wait(Way& way, Threshold& threshold, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Place spot = threshold.waiting_spot;
  const Place from = follower.body.place();
  way.direct = false;
  way.trail_broken = true;
  if (ground.is_clear(from, spot, 0.95 * follower.radius())) {
    way.route = {KITE_ROUTE_NONE, 1, spot.position, {}, {static_cast<float>(spot.height)}};
    way.has_route = true;
    way.next_corner = 0;
    way.guide = spot.position;
    way.length = length(spot.position - from.position);
    way.asking = way.asking && way.asked_for != spot;
    way.link = {};
  } else if (!way.asking || way.asked_for == spot) {
    follow_route(way, spot, follower, beat, ground);
    way.route.status = KITE_ROUTE_NONE;
  }
  // It does not cross a link just to wait, so that link is its threshold: they will come back by it.
  if (way.has_link()) {
    threshold.place = way.link.from;
    threshold.waiting_spot = spot_beside(way.link.from, follower, beat.party, ground);
    way.length = way.to_link;
    way.beyond_corner = way.to_link - length(way.guide - from.position);
  }
  way.link.id = 0;
}

// Gives whether there is a way to the player again, and takes it.
bool finds_a_way_in(Threshold& threshold, Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (ground.is_clear(follower.body.place(), way.goal_place(), follower.radius())) {
    way.has_route = way.asking = false;
    return true;
  }
  const bool is_due =
      way.asking ? way.asked_for != threshold.waiting_spot
                 : may_ask_for_route(way, beat) && is_longer(way.goal - threshold.tried_for, follower.radius());
  if (!is_due) return false;
  Way tried = way;
  ask_for_route(tried, way.goal_place(), follower, beat, ground);
  if (!tried.asking && !tried.is_cut_off()) {
    way = tried;
    return true;
  }
  way.asking = tried.asking;
  way.asked_at = tried.asked_at;
  way.asked_for = tried.asking ? tried.asked_for : threshold.waiting_spot;
  threshold.tried_for = way.goal;
  return false;
}

}  // namespace

void mind_threshold(Threshold& threshold, Way& way, const Follower& follower, const Beat& beat, const Ground& ground,
                    bool could_follow) {
  const double radius = follower.radius();
  if (radius < kLarger * follower.values->distance_player_radius || beat.player().jumped()) {
    if (threshold.is_known) threshold = {};
    return;
  }
  const bool has_room =
      way.has_goal && is_shorter(way.goal - beat.live.position, std::max(kBeside * radius, follower.values->contact));
  if (threshold.is_shut_out) {
    walk_to_wait(way, threshold, follower, beat, ground);
    threshold.is_shut_out = !has_room || !finds_a_way_in(threshold, way, follower, beat, ground);
    if (threshold.is_shut_out) return;
    threshold.keeps_up = could_follow = true;
  }
  const bool has_new_route = way.has_route && !way.is_cut_off() && way.asked_at == beat.now;
  threshold.keeps_up = way.direct || has_new_route || (threshold.keeps_up && could_follow);
  if (has_room && threshold.keeps_up) {
    threshold = {.place = way.goal_place(), .along = beat.live.trail_along, .is_known = true, .keeps_up = true};
    return;
  }
  const bool has_gone_in = !has_room && beat.live.trail_along - threshold.along > kGoneIn * radius;
  if (!threshold.is_known || !(has_gone_in || way.is_cut_off())) return;
  threshold.is_shut_out = true;
  threshold.tried_for = beat.live.position;
  threshold.waiting_spot = spot_beside(threshold.place, follower, beat.party, ground);
  way.asking = false;
  walk_to_wait(way, threshold, follower, beat, ground);
}

}  // namespace kite::follow
