#include "follow/navigate/wayfinding.hpp"

namespace kite::follow {
namespace {

// In body radii.
constexpr double kGoalReach = 5;  // from a player who stands where no follower fits
constexpr double kRoomy = 1.35;   // kept from walls, where there is that much
constexpr double kBerth = 1.12;   // given to a corner that it could cut
constexpr double kSnug = 0.95;    // a way that is any narrower is no way
constexpr double kThin = 0.4;     // a way stays good while sliding round a corner will do
constexpr double kCrumbStep = 1.2;
constexpr double kArrived = 0.7;
constexpr double kStaleRoute = 5;    // that the player has moved since
constexpr double kDetourSlack = 27;  // by which the trail may pass twice the gap, before a route is worth asking for
constexpr double kQueueJump = 1;     // by which one must be nearer to go ahead of another

constexpr int kMostCrumbs = 10;       // looked at in one beat, either way
constexpr double kAskInterval = 0.5;  // s

std::optional<Vec> free_ground_near(const Ground& ground, Vec point, double radius) {
  if (const std::optional<Vec> roomy = ground.nearest(point, kRoomy * radius, radius)) return roomy;
  return ground.nearest(point, 1.03 * radius, kGoalReach * radius);
}

// How near a point counts as reached, for a body that will not stop on it.
double arrival_radius(const Follower& follower) {
  return kArrived * follower.radius() + 2 * kBeat * length(follower.body.velocity);
}

bool follow_trail(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Trail& trail = beat.player().trail;
  const Vec from = follower.body.position;
  const double radius = follower.radius();
  const double end = beat.live.trail_along;
  const auto crumb_at = [&](double along) {
    const Vec crumb = trail.at(along);
    return free_ground_near(ground, crumb, radius).value_or(crumb);
  };
  if (way.trail_broken || way.crumb < trail.start()) return false;

  Vec guide = crumb_at(way.crumb);
  for (int back = 0; !ground.is_clear(from, guide, kThin * radius); ++back) {
    if (back == kMostCrumbs) return false;
    way.crumb -= kCrumbStep * radius;
    guide = crumb_at(way.crumb);
  }
  for (int ahead = 0; ahead < kMostCrumbs && way.crumb < end; ++ahead) {
    const double along = std::min(end, way.crumb + kCrumbStep * radius);
    const Vec next = crumb_at(along);
    const bool is_near = is_shorter(guide - from, kArrived * radius + arrival_radius(follower));
    if (!ground.is_clear(from, next, (is_near ? kThin : kBerth) * radius)) {
      if (is_shorter(guide - from, kArrived * radius)) return false;
      break;
    }
    way.crumb = along;
    guide = next;
  }
  way.guide = guide;
  way.length = length(guide - from) + std::max(0.0, end - way.crumb);
  return way.length < 2 * length(way.goal - from) + kDetourSlack * radius;
}

void ask_for_route(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (!way.asking) way.asked_for = way.goal;
  const Vec from = follower.body.position;
  double metres = 0;
  Route route = ground.route(follower.id, from, way.asked_for, follower.radius(), metres);
  way.asking = route.status == KITE_ROUTE_PENDING;
  if (way.asking) return beat.wake_at(beat.now);
  // A route that ends short of the player, as at the edge of the pit that they stand in, is as good as none.
  const Vec end = route.corner(route.count - 1);
  const bool ends_short = is_longer(end - way.asked_for, kGoalReach * follower.radius()) ||
                          !ground.is_clear(end, way.asked_for, 0.1 * follower.radius());
  if (route.count < Route::kCapacity && ends_short) route.status = KITE_ROUTE_NONE;
  way.route = route;
  way.has_route = true;
  way.asked_at = beat.now;
  way.next_corner = 0;
  way.beyond_corner = metres - length(route.corner(0) - from);
}

bool is_route_stale(const Way& way, const Follower& follower, const Ground& ground) {
  if (!way.has_route || follower.is_stuck()) return true;
  const Vec from = follower.body.position;
  const double radius = follower.radius();
  const bool running_out = way.route.count == Route::kCapacity && way.next_corner >= Route::kCapacity - 2;
  const bool at_end = !way.is_cut_off() && way.next_corner == way.route.count - 1 &&
                      is_shorter(way.guide - from, arrival_radius(follower));
  return running_out || at_end || is_longer(way.goal - way.asked_for, kStaleRoute * radius) ||
         !ground.is_clear(from, way.route.corner(way.next_corner), kThin * radius);
}

void follow_route(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec from = follower.body.position;
  const double radius = follower.radius();
  const auto corner = [&](int index) { return way.route.corner(index); };
  const bool may_ask = !beat.player().dashing && beat.now - way.asked_at >= kAskInterval - kTiny;
  if (way.asking || (may_ask && is_route_stale(way, follower, ground))) ask_for_route(way, follower, beat, ground);
  if (!way.has_route) return;  // it keeps to the guide that it had

  while (way.next_corner + 1 < way.route.count) {
    const bool arrived = is_shorter(corner(way.next_corner) - from, arrival_radius(follower));
    if (!ground.is_clear(from, corner(way.next_corner + 1), arrived ? kThin * radius : radius)) break;
    way.beyond_corner -= length(corner(way.next_corner + 1) - corner(way.next_corner));
    ++way.next_corner;
  }
  way.guide = corner(way.next_corner);
  way.length = length(way.guide - from) + std::max(0.0, way.beyond_corner) +
               (way.is_cut_off() ? 0 : length(way.goal - way.asked_for));
}

// A friend just ahead, and no larger, has found that the trail is no way.
bool is_behind_a_dead_end(const Follower& follower, const Beat& beat) {
  return follower.course.avoiding && std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
           return other->is_stuck() && other->way.has_route && other->radius() <= follower.radius() &&
                  is_shorter(other->body.position - follower.body.position, 3 * follower.radius());
         });
}

// The goal moves in strides of a beat, which may cut a corner that the player went round.
bool can_follow(const Ground& ground, Vec from, Vec to, double radius) {
  if (from == to || ground.is_clear(from, to, kSnug * radius)) return true;
  const std::optional<Vec> middle = free_ground_near(ground, mix(from, to, 0.5), radius);
  return middle && ground.is_clear(from, *middle, kSnug * radius) && ground.is_clear(*middle, to, kSnug * radius);
}

void move_goal(Way& way, double radius, const Beat& beat, const Ground& ground, GoalMove& last) {
  if (!ground.has_walls()) {
    way.goal = beat.live.position;
    return;
  }
  if (radius != last.radius || way.goal != last.from) {
    const std::optional<Vec> free = free_ground_near(ground, beat.live.position, radius);
    const Vec goal = free.value_or(beat.live.position);
    last = {radius, way.goal, goal, free.has_value(), can_follow(ground, way.goal, goal, radius)};
  }
  way.goal = last.to;
  way.has_goal = last.is_free;
  way.trail_broken = way.trail_broken || !last.is_clear;
}

}  // namespace

Way unknown_way(Vec goal) {
  Way way;
  way.goal = way.guide = goal;
  way.trail_broken = true;  // until it has seen the player, the trail may lead from anywhere
  return way;
}

void find_way(Way& way, const Follower& follower, const Beat& beat, const Ground& ground, GoalMove& last) {
  const Vec from = follower.body.position;
  const double radius = follower.radius();
  move_goal(way, radius, beat, ground, last);
  way.direct = !follower.is_stuck() && ground.is_clear(from, way.goal, way.direct ? kSnug * radius : radius);
  if (way.direct) {
    way.guide = way.goal;
    way.length = length(way.goal - from);
    way.crumb = beat.live.trail_along;
    way.trail_broken = way.has_route = way.asking = false;
    return;
  }
  way.trail_broken = way.trail_broken || follower.is_stuck() || is_behind_a_dead_end(follower, beat) ||
                     !follow_trail(way, follower, beat, ground);
  if (way.trail_broken) follow_route(way, follower, beat, ground);
}

void form_queue(Queue& queue, const Party& party) {
  for (std::size_t next = 1; next < party.size; ++next) {
    for (std::size_t place = next; place > 0; --place) {
      const Follower& behind = *party.seats[queue[place]];
      if (behind.way.length + kQueueJump * behind.radius() >= party.seats[queue[place - 1]]->way.length) break;
      std::swap(queue[place], queue[place - 1]);
    }
  }
}

}  // namespace kite::follow
