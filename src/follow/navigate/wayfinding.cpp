#include "follow/navigate/wayfinding.hpp"

#include "follow/navigate/routing.hpp"
#include "follow/navigate/threshold.hpp"

namespace kite::follow {
namespace {

// In body radii.
constexpr double kBerth = 1.12;  // given to a corner that it could cut
constexpr double kSnug = 0.95;   // a way that it has taken may graze a wall
constexpr double kCrumbStep = 1.2;
constexpr double kDetourSlack = 27;  // by which the trail may pass twice the gap, before a route is worth asking for
constexpr double kQueueJump = 1;     // by which one must be nearer to go ahead of another

constexpr int kMostCrumbs = 10;  // looked at in one beat, either way

bool follow_trail(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Trail& trail = beat.player().trail;
  const Place from = follower.body.place();
  const double radius = follower.radius();
  const double end = beat.live.trail_along;
  const auto crumb_at = [&](double along) { return place_on_trail(along, radius, beat, ground); };
  if (way.trail_broken || way.crumb < trail.start()) return false;

  Place guide = crumb_at(way.crumb);
  for (int back = 0; !ground.is_clear(from, guide, kThin * radius); ++back) {
    if (back == kMostCrumbs) return false;
    // From far behind, what hides the trail may be right beside the follower.
    way.crumb -= std::max(kCrumbStep * radius, 0.2 * length(guide.position - from.position));
    if (way.crumb < way.first_crumb) return false;
    guide = crumb_at(way.crumb);
  }
  for (int ahead = 0; ahead < kMostCrumbs && way.crumb < end; ++ahead) {
    const double along = std::min(end, way.crumb + kCrumbStep * radius);
    const Place next = crumb_at(along);
    const bool is_near = is_shorter(guide.position - from.position, kArrived * radius + arrival_radius(follower));
    if (!ground.is_clear(from, next, (is_near ? kThin : kBerth) * radius)) {
      if (is_shorter(guide.position - from.position, kArrived * radius)) return false;
      break;
    }
    way.crumb = along;
    guide = next;
  }
  way.guide = guide.position;
  way.length = length(way.guide - from.position) + std::max(0.0, end - way.crumb);
  return way.length < 2 * length(way.goal - from.position) + kDetourSlack * radius;
}

// The trail leads back round the post that has come between them, where a step or two on would bring them in sight.
void cut_round_the_front(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kSlightTurn = 0.8;   // the cosine of 37 degrees
  constexpr double kTurningBack = 2.3;  // radii of walking that it is worth to avoid
  const Place from = follower.body.place();
  const Vec forward = unit_or(follower.body.velocity, kZero);
  const Vec to_guide = way.guide - from.position;
  if (dot(forward, to_guide) >= kSlightTurn * length(to_guide)) return;
  const double radius = follower.radius();
  // From far behind, it makes for their trail some way on.
  const double end = beat.live.trail_along;
  const double along = std::min(end, way.crumb + 1.5 * follower.max_gap());
  const Place target = along == end ? way.goal_place() : place_on_trail(along, radius, beat, ground);
  if (dot(forward, target.position - from.position) <= 0) return;
  for (const double radii : {2.0, 4.0, 6.5}) {
    const Vec point = from.position + forward * (radii * radius);
    const double metres = radii * radius + length(target.position - point) + end - along;
    if (metres >= way.length + kTurningBack * radius) return;
    const Hit hit = ground.sweep(from, point, radius);
    if (hit.share < 1) return;
    if (!ground.is_clear(Place{point, hit.height}, target, kBerth * radius)) continue;
    way.guide = point;
    way.length = metres;
    way.crumb = along;
    return;
  }
}

// A friend just ahead, and no larger, has found that the trail is no way.
bool is_behind_a_dead_end(const Follower& follower, const Beat& beat) {
  return follower.course.avoiding && std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
           return other->is_stuck() && other->way.has_route && other->radius() <= follower.radius() &&
                  is_shorter(other->body.position - follower.body.position, 3 * follower.radius());
         });
}

// A way that grazes one wall can be walked a little further out, but not one that grazes a wall on each hand.
bool has_leeway(const Ground& ground, const Place& from, const Place& to, double radius) {
  const Vec left = left_of(unit_or(to.position - from.position, kZero)) * ((kPassable - kSnug) * radius);
  return std::ranges::any_of(std::array{left, -left}, [&](Vec aside) {
    return ground.sweep(Place{from.position + aside, from.height}, to.position + aside, kPassable * radius).share >= 1;
  });
}

// The goal moves in strides of a beat, which may cut a corner that the player went round.
bool can_follow(const Ground& ground, const Place& from, const Place& to, double radius) {
  if (from == to || ground.is_clear(from, to, kPassable * radius)) return true;
  if (ground.is_clear(from, to, kSnug * radius)) return has_leeway(ground, from, to, radius);
  const Place halfway{mix(from.position, to.position, 0.5), mix(from.height, to.height, 0.5)};
  const std::optional<Place> middle = free_ground_near(ground, halfway, radius);
  return middle && ground.is_clear(from, *middle, kSnug * radius) && ground.is_clear(*middle, to, kSnug * radius);
}

void move_goal(Way& way, double radius, const Beat& beat, const Ground& ground, GoalMove& last) {
  if (!ground.has_walls()) {
    way.goal = beat.live.position;
    return;
  }
  if (radius != last.radius || way.goal_place() != last.from) {
    const Place player{beat.live.position, beat.player().height};
    const std::optional<Place> free = free_ground_near(ground, player, radius);
    const Place goal = free.value_or(player);
    last = {radius, way.goal_place(), goal, free.has_value(), can_follow(ground, way.goal_place(), goal, radius)};
  }
  way.goal = last.to.position;
  way.goal_height = last.to.height;
  way.has_goal = last.is_free;
  way.trail_broken = way.trail_broken || !last.is_clear;
}

void make_for_the_player(Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Place from = follower.body.place();
  const double radius = follower.radius();
  const bool is_known = way.direct && !way.trail_broken && !beat.passes(kBeat) && !beat.player().jumped();
  const double width = way.trail_broken ? kPassable : (way.direct ? kSnug : 1);
  way.direct = !follower.is_stuck() && (is_known || ground.is_clear(from, way.goal_place(), width * radius));
  if (way.direct) {
    way.guide = way.goal;
    way.length = length(way.goal - from.position);
    way.crumb = beat.live.trail_along;
    if (way.trail_broken) way.first_crumb = way.crumb;
    way.trail_broken = way.has_route = way.asking = false;
    return;
  }
  way.trail_broken = way.trail_broken || follower.is_stuck() || is_behind_a_dead_end(follower, beat) ||
                     !follow_trail(way, follower, beat, ground);
  if (way.trail_broken) return follow_route(way, way.goal_place(), follower, beat, ground);
  cut_round_the_front(way, follower, beat, ground);
}

// Those under orders are in nobody's way to the player, and come last.
bool goes_before(const Follower& one, const Follower& other) {
  const double margin = kQueueJump * one.radius();
  if (one.mind.follows()) return !other.mind.follows() || one.way.length + margin < other.way.length;
  if (!one.travels_with(other)) return one.is_on_its_errand() && other.mind.state == KITE_STATE_WAIT;
  const auto ahead = [](const Follower& member) { return unit_or(member.way.guide - member.body.position, kZero); };
  return dot(one.body.position - other.body.position, unit_or(ahead(one) + ahead(other), kZero)) > margin;
}

}  // namespace

Way unknown_way(const Place& goal) {
  Way way;
  way.goal = way.guide = goal.position;
  way.goal_height = goal.height;
  way.trail_broken = true;  // until it has seen the player, the trail may lead from anywhere
  return way;
}

void find_way(Way& way, Threshold& threshold, const Follower& follower, const Beat& beat, const Ground& ground,
              GoalMove& last) {
  move_goal(way, follower.radius(), beat, ground, last);
  if (!threshold.is_shut_out) make_for_the_player(way, follower, beat, ground);
  if (ground.has_walls()) mind_threshold(threshold, way, follower, beat, ground, last.is_clear);
  way.is_apart = !way.direct && !ground.is_one_floor(follower.body.height, beat.player().height);
}

void find_way_to_place(Way& way, const Follower& follower, const Beat& beat, const Ground& ground, GoalMove& last) {
  const Place& place = follower.order.place;
  const Place from = follower.body.place();
  move_goal(way, follower.radius(), beat, ground, last);
  way.is_apart = ground.has_storeys() && !follower.body.is_level_with(beat.player().height);
  way.trail_broken = true;
  way.direct = !follower.order.has_place ||
               (!follower.is_stuck() && ground.is_clear(from, place, (way.direct ? kSnug : 1) * follower.radius()));
  if (way.direct || !way.has_route) {
    way.guide = place.position;
    way.length = length(place.position - from.position);
  }
  if (way.direct) way.has_route = way.asking = false;
  if (!way.direct) follow_route(way, place, follower, beat, ground);
}

void look_back(Way& way, const Follower& follower, const Beat& beat, const Ground& ground, GoalMove& last) {
  move_goal(way, follower.radius(), beat, ground, last);
  way.direct = ground.is_clear(follower.body.place(), way.goal_place(), kThin * follower.radius());
  way.is_apart = !way.direct && !ground.is_one_floor(follower.body.height, beat.player().height);
  way.length = length(way.goal - follower.body.position);
}

void form_queue(Queue& queue, const Party& party) {
  for (std::size_t next = 1; next < party.size; ++next) {
    for (std::size_t place = next; place > 0 && goes_before(*party.seats[queue[place]], *party.seats[queue[place - 1]]);
         --place)
      std::swap(queue[place], queue[place - 1]);
  }
}

}  // namespace kite::follow
