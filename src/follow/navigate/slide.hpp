// A course keeps clear of walls within the caps. Where it could not, the wall wins.
#pragma once

#include "follow/navigate/ground.hpp"

namespace kite::follow {

struct Slide {
  Vec position;
  Vec velocity;
  double height;
};

// Where a stride ends, and what the walls leave of the velocity.
inline Slide slide(const Ground& ground, Slide from, Vec stride, double radius) {
  if (!ground.has_walls()) return {from.position + stride, from.velocity, from.height};
  for (int wall = 0; wall < 3 && stride != kZero; ++wall) {
    const Hit hit = ground.sweep(Place{from.position, from.height}, from.position + stride, radius);
    from.height = hit.height;
    from.position += stride * hit.share;
    stride *= 1 - hit.share;
    stride -= hit.normal * dot(stride, hit.normal);
    from.velocity -= hit.normal * std::min(0.0, dot(from.velocity, hit.normal));
  }
  return from;
}

}  // namespace kite::follow
