#include "follow/navigate/ground.hpp"

namespace kite::follow {

Directions Ground::route(const Place& from, const Place& to, int room) const {
  if (!has_walls()) return {KITE_ROUTE_FOUND, 1, length(to.position - from.position), {{{to, 0}}}};
  Directions found = level_.route(follower_.id, frame_.out(from), frame_.out(to), widened(follower_.radius()), room);
  for (Corner& corner : found.corners) corner.place = frame_.in(corner.place);
  return found;
}

std::optional<double> Ground::known_height(Vec point) const {
  if (point == follower_.body.position) return follower_.body.height;
  if (point == follower_.way.goal) return follower_.way.goal_height;
  for (const Place& place : std::span(found_).first(std::min(found_count_, kRemembered))) {
    if (place.position == point) return place.height;
  }
  return std::nullopt;
}

// A point that neither can walk straight to takes the height of the wall that stops the nearer.
double Ground::height_at(Vec point) const {
  constexpr double kFeeler = 0.1;  // of its radius
  if (const std::optional<double> height = known_height(point)) return *height;
  double height = follower_.body.height;
  double least_short = kNever;
  for (const Place& from : {follower_.body.place(), follower_.way.goal_place()}) {
    const Hit hit = sweep(from, point, kFeeler * follower_.radius());
    if (const double short_by = (1 - hit.share) * length(point - from.position); short_by < least_short) {
      least_short = short_by;
      height = hit.height;
    }
    if (hit.share >= 1) break;
  }
  found_[found_count_++ % kRemembered] = {point, height};
  return height;
}

}  // namespace kite::follow
