#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kGoalReach = 1.5;    // m from a player who stands where no follower fits
constexpr double kCornerRoom = 0.1;   // m kept from walls, where there is that much
constexpr double kThin = 0.4;         // of the body: a way stays good while sliding round a corner will do
constexpr double kCrumbStep = 0.35;   // m
constexpr int kMostCrumbs = 8;        // looked at in one step, either way
constexpr double kArrived = 0.2;      // m
constexpr double kAskInterval = 0.5;  // s
constexpr double kStaleRoute = 1.5;   // m that the player has moved since
constexpr double kDetourSlack = 8;    // m by which the trail may pass twice the gap, before a route is worth asking for

Vec free_ground_near(const Ground& ground, Vec point, double radius) {
  if (const std::optional<Vec> roomy = ground.nearest(point, radius + kCornerRoom, radius)) return *roomy;
  return ground.nearest(point, radius + 0.01, kGoalReach).value_or(point);
}

bool follow_trail(Follower& follower, const Tick& tick) {
  Way& way = follower.way;
  const Trail& trail = tick.player.trail;
  const Vec from = follower.body.position;
  const double radius = follower.values->distance_body_radius;
  const auto crumb_at = [&](double along) { return free_ground_near(tick.ground, trail.at(along), radius); };
  if (way.trail_broken || way.crumb < trail.start()) return false;

  Vec guide = crumb_at(way.crumb);
  for (int back = 0; !tick.ground.is_clear(from, guide, kThin * radius); ++back) {
    if (back == kMostCrumbs) return false;
    way.crumb -= kCrumbStep;
    guide = crumb_at(way.crumb);
  }
  for (int ahead = 0; ahead < kMostCrumbs && way.crumb < trail.end(); ++ahead) {
    const double along = std::min(trail.end(), way.crumb + kCrumbStep);
    const Vec next = crumb_at(along);
    const bool arrived = length(guide - from) < 2 * kArrived;
    if (!tick.ground.is_clear(from, next, arrived ? kThin * radius : radius)) {
      if (length(guide - from) < kArrived) return false;
      break;
    }
    way.crumb = along;
    guide = next;
  }
  way.guide = guide;
  way.length = length(guide - from) + trail.end() - way.crumb;
  return way.length < 2 * length(way.goal - from) + kDetourSlack;
}

void ask_for_route(Follower& follower, const Tick& tick) {
  Way& way = follower.way;
  if (!way.asking) way.asked_for = way.goal;
  const Vec from = follower.body.position;
  double metres = 0;
  Route route = tick.ground.route(follower.id, from, way.asked_for, follower.values->distance_body_radius, metres);
  way.asking = route.status == KITE_ROUTE_PENDING;
  if (way.asking) return;
  // A route that ends short of the player, as at the edge of the pit that they stand in, is as good as none.
  const Vec end = route.corner(route.count - 1);
  if (route.count < Route::kCapacity && length(end - way.asked_for) > kGoalReach) route.status = KITE_ROUTE_NONE;
  way.route = route;
  way.has_route = true;
  way.asked_at = tick.now;
  way.next_corner = 0;
  way.beyond_corner = metres - length(route.corner(0) - from);
}

void follow_route(Follower& follower, const Tick& tick) {
  Way& way = follower.way;
  const Vec from = follower.body.position;
  const double radius = follower.values->distance_body_radius;
  const auto corner = [&](int index) { return way.route.corner(index); };

  const bool running_out = way.route.count == Route::kCapacity && way.next_corner >= Route::kCapacity - 2;
  const bool at_end = way.has_route && !way.is_cut_off() && way.next_corner == way.route.count - 1 &&
                      length(way.guide - from) < kArrived;
  const bool stale = !way.has_route || running_out || at_end || way.stalled_for > kStuckAfter ||
                     length(way.goal - way.asked_for) > kStaleRoute ||
                     !tick.ground.is_clear(from, corner(way.next_corner), kThin * radius);
  if (way.asking || (stale && !tick.player.dashing && tick.waited(way.asked_at, kAskInterval)))
    ask_for_route(follower, tick);
  if (!way.has_route) return;  // it keeps to the guide that it had

  while (way.next_corner + 1 < way.route.count) {
    const bool arrived = length(corner(way.next_corner) - from) < kArrived;
    if (!tick.ground.is_clear(from, corner(way.next_corner + 1), arrived ? kThin * radius : radius)) break;
    way.beyond_corner -= length(corner(way.next_corner + 1) - corner(way.next_corner));
    ++way.next_corner;
  }
  way.guide = corner(way.next_corner);
  way.length = length(way.guide - from) + std::max(0.0, way.beyond_corner) +
               (way.is_cut_off() ? 0 : length(way.goal - way.asked_for));
}

void move_goal(Follower& follower, const Tick& tick, GoalMove& last) {
  Way& way = follower.way;
  const double radius = follower.values->distance_body_radius;
  if (radius != last.radius || way.goal != last.from) {
    const Vec goal = free_ground_near(tick.ground, tick.player.now.position, radius);
    last = {radius, way.goal, goal, goal == way.goal || tick.ground.is_clear(way.goal, goal, kThin * radius)};
  }
  way.goal = last.to;
  way.trail_broken = way.trail_broken || !last.is_clear;
}

}  // namespace

void forget_way(Follower& follower, Vec player) {
  follower.way = {};
  follower.way.goal = follower.way.guide = player;
  follower.way.trail_broken = true;  // until it has seen the player, the trail may lead from anywhere
}

void find_way(Follower& follower, const Tick& tick, GoalMove& last) {
  Way& way = follower.way;
  const Vec from = follower.body.position;
  const double radius = follower.values->distance_body_radius;
  move_goal(follower, tick, last);
  const Vec goal = way.goal;
  const bool stuck = way.stalled_for > kStuckAfter;
  way.direct = !stuck && tick.ground.is_clear(from, goal, way.direct ? 0.9 * radius : radius);
  if (way.direct) {
    way.guide = goal;
    way.length = length(goal - from);
    way.crumb = tick.player.trail.end();
    way.trail_broken = way.has_route = way.asking = false;
    return;
  }
  way.trail_broken = way.trail_broken || stuck || !follow_trail(follower, tick);
  if (way.trail_broken) follow_route(follower, tick);
}

}  // namespace kite::follow
