#include "follow/navigate/routing.hpp"

namespace kite::follow {
namespace {

constexpr double kStaleRoute = 5;     // radii that the player has moved since
constexpr double kStaleRefusal = 1;   // likewise, where there was no route: a step may have made one
constexpr double kRoomy = 1.35;       // radii kept from walls, where there is that much
constexpr double kTight = 1.03;       // likewise, where there is no more
constexpr double kSlimmest = 0.95;    // radii
constexpr double kAskInterval = 0.5;  // s

// What lies beyond a link is asked for on the other side.
void end_at_first_link(Directions& found, Link& link, const Follower& follower, const Ground& ground) {
  const auto corners = std::span(found.corners).first(static_cast<std::size_t>(found.count));
  const auto landing = std::ranges::find_if(corners, [](const Corner& corner) { return corner.link != 0; });
  link = {};
  if (landing == corners.end()) return;
  const auto start = landing == corners.begin() ? landing : landing - 1;
  const Place from = landing == corners.begin() ? follower.body.place() : start->place;
  // A jump that does not lead to the player may have no way back.
  if (found.status == KITE_ROUTE_FOUND) link = {landing->link, from, landing->place};
  start->place = ground.nearest(from, follower.radius(), 2 * follower.radius()).value_or(from);
  found.count = static_cast<int>(start - corners.begin()) + 1;
  if (link.id != 0) return;
  // The way ends here, so what lies beyond is not left to walk.
  link = {0, from, landing->place};
  found.length = length(corners.front().place.position - follower.body.position);
  for (auto corner = corners.begin(); corner != start; ++corner)
    found.length += length((corner + 1)->place.position - corner->place.position);
}

Route route_of(const Directions& found, Vec start) {
  Route route{found.status, std::min(found.count, Route::kCapacity), start};
  for (std::size_t index = 0; index < Route::kCapacity; ++index) {
    route.offsets[index] = found.corners[index].place.position - start;
    route.heights[index] = static_cast<float>(found.corners[index].place.height);
  }
  return route;
}

bool is_route_stale(const Way& way, const Place& target, const Follower& follower, const Ground& ground) {
  if (!way.has_route || follower.is_stuck()) return true;
  const double radius = follower.radius();
  const bool running_out = way.route.count == Route::kCapacity && way.next_corner >= Route::kCapacity - 2;
  const bool at_end = !way.is_cut_off() && way.next_corner == way.route.count - 1 &&
                      is_shorter(way.guide - follower.body.position, arrival_radius(follower));
  // A short step may have taken the player through a gap that is no way for it.
  const bool has_moved = is_longer(target.position - way.asked_for.position, radius);
  return ((running_out || at_end) && !way.has_link()) ||
         is_longer(target.position - way.asked_for.position,
                   (way.is_cut_off() ? kStaleRefusal : kStaleRoute) * radius) ||
         !ground.is_one_floor(target.height, way.asked_for.height) ||
         (has_moved && !ground.is_clear(way.asked_for, target, kSlimmest * radius)) ||
         !ground.is_clear(follower.body.place(), way.route.place(way.next_corner), kThin * radius);
}

}  // namespace

std::optional<Place> free_ground_near(const Ground& ground, const Place& point, double radius) {
  if (const std::optional<Place> roomy = ground.nearest(point, kRoomy * radius, radius)) return roomy;
  return ground.any_floor_near(point, kTight * radius, kGoalReach * radius);
}

Place place_on_trail(double along, double radius, const Beat& beat, const Ground& ground) {
  const Trail& trail = beat.player().trail;
  const Place crumb{trail.at(along), ground.has_storeys() ? trail.height_at(along) : 0};
  return free_ground_near(ground, crumb, radius).value_or(crumb);
}

bool ends_short(const Place& end, const Place& target, const Follower& follower, const Ground& ground) {
  return is_longer(end.position - target.position, kGoalReach * follower.radius()) ||
         !ground.is_clear(end, target, 0.1 * follower.radius());
}

bool may_ask_for_route(const Way& way, const Beat& beat) {
  return !beat.player().dashing && beat.now - way.asked_at >= kAskInterval - kTiny;
}

void ask_for_route(Way& way, const Place& target, const Follower& follower, const Beat& beat, const Ground& ground) {
  if (!way.asking) way.asked_for = target;
  const Vec from = follower.body.position;
  Directions found = ground.route(follower.body.place(), way.asked_for);
  way.asking = found.status == KITE_ROUTE_PENDING;
  if (way.asking) return beat.wake_at(beat.now);
  end_at_first_link(found, way.link, follower, ground);
  Route route = route_of(found, from);
  if (route.count < Route::kCapacity && way.link.id == 0 &&
      ends_short(route.place(route.count - 1), way.asked_for, follower, ground))
    route.status = KITE_ROUTE_NONE;
  way.route = route;
  way.has_route = true;
  way.asked_at = beat.now;
  way.next_corner = 0;
  way.beyond_corner = found.length - length(route.corner(0) - from);
}

void follow_route(Way& way, const Place& target, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Place from = follower.body.place();
  const double radius = follower.radius();
  const auto corner = [&](int index) { return way.route.corner(index); };
  if (way.asking || (may_ask_for_route(way, beat) && is_route_stale(way, target, follower, ground)))
    ask_for_route(way, target, follower, beat, ground);
  if (!way.has_route) return;  // it keeps to the guide that it had

  while (way.next_corner + 1 < way.route.count) {
    const bool arrived = is_shorter(corner(way.next_corner) - from.position, arrival_radius(follower));
    if (!ground.is_clear(from, way.route.place(way.next_corner + 1), arrived ? kThin * radius : radius)) break;
    way.beyond_corner -= length(corner(way.next_corner + 1) - corner(way.next_corner));
    ++way.next_corner;
  }
  way.guide = corner(way.next_corner);
  way.to_link = length(way.guide - from.position);
  way.length = way.to_link + std::max(0.0, way.beyond_corner) +
               (way.is_cut_off() ? 0 : length(target.position - way.asked_for.position));
  for (int next = way.next_corner + 1; way.has_link() && next < way.route.count; ++next)
    way.to_link += length(corner(next) - corner(next - 1));
}

}  // namespace kite::follow
