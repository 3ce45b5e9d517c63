// Steering keeps clear of walls within the caps. Where it could not, the wall wins.
#include "follow/walls/walls.hpp"

namespace kite::follow {

namespace {

constexpr double kRoomToSidestep = 0.7;  // m from a wall

}  // namespace

void slide(Follower& follower, const Ground& ground, double dt) {
  Body& body = follower.body;
  Vec stride = body.velocity * dt;
  if (follower.way.has_elbow_room && is_shorter(stride, kRoomToSidestep)) {
    body.position += stride;
    return;
  }
  for (int wall = 0; wall < 3 && stride != kZero; ++wall) {
    const Ground::Hit hit = ground.sweep(body.position, body.position + stride, follower.values->distance_body_radius);
    body.position += stride * hit.share;
    stride *= 1 - hit.share;
    stride -= hit.normal * dot(stride, hit.normal);
    body.velocity -= hit.normal * std::min(0.0, dot(body.velocity, hit.normal));
  }
}

// After a wall is built on top of it, or its body grows.
void step_out_of_walls(Follower& follower, const Tick& tick) {
  constexpr double kReach = 2;  // m
  const Vec from = follower.body.position;
  const double radius = follower.values->distance_body_radius;
  follower.way.has_elbow_room = tick.ground.fits(from, radius + kRoomToSidestep);
  if (follower.way.has_elbow_room || tick.ground.fits(from, 0.9 * radius)) return;
  if (const std::optional<Vec> free = tick.ground.nearest(from, radius + 0.01, kReach)) {
    follower.body.position = follower.spot.position = *free;
  } else {
    put_on_free_ground(follower, tick);
  }
  follower.body.velocity = kZero;
  const double moved = length(follower.body.position - from);
  if (moved > 0) tick.events.add({follower.id, KITE_EVENT_WARP, 0, 0, {KITE_REASON_WARPED, moved, 0}});
}

}  // namespace kite::follow
