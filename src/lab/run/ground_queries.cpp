#include "lab/run/ground_queries.hpp"

#include "lab/terrain/terrain.hpp"

namespace kite::lab {
namespace {

double sweep(void* user, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* normal) {
  const Hit hit = static_cast<Navigator*>(user)->sweep(to_vec(from), to_vec(to), radius, Blockers::kAll);
  *normal = {hit.normal.x, hit.normal.y};
  return hit.share;
}

int32_t nearest(void* user, kite_vec2 point, double radius, double reach, kite_vec2* found) {
  const std::optional<Vec> place =
      static_cast<Navigator*>(user)->nearest_free(to_vec(point), radius, reach, Blockers::kAll);
  if (place) *found = {place->x, place->y};
  return place ? 1 : 0;
}

int32_t route(void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* corners,
              int32_t capacity, int32_t* count, double* length) {
  const Route found = static_cast<Navigator*>(user)->route(follower, to_vec(from), to_vec(to), radius);
  if (found.status == Route::Status::kPending) return KITE_ROUTE_PENDING;
  *count = 0;
  *length = 0;
  Vec last = to_vec(from);
  for (const Vec corner : found.corners) {
    if (*count < capacity) corners[(*count)++] = {corner.x, corner.y};
    *length += glm::length(corner - last);
    last = corner;
  }
  return found.status == Route::Status::kFound ? KITE_ROUTE_FOUND : KITE_ROUTE_NONE;
}

}  // namespace

kite_ground ground_queries(Navigator* navigator) { return {sizeof(kite_ground), navigator, sweep, nearest, route}; }

kite_terrain terrain_queries(Terrain* terrain) {
  return {sizeof(kite_terrain),
          terrain,
          terrain->baked_radius(),
          [](void* user, kite_place from, kite_vec2 to, double radius, kite_vec2* normal, double* height) {
            return static_cast<Terrain*>(user)->sweep(from, to, radius, *normal, *height);
          },
          [](void* user, kite_place point, double radius, double reach, kite_place* found) -> int32_t {
            return static_cast<Terrain*>(user)->nearest(point, radius, reach, *found) ? 1 : 0;
          },
          [](void* user, kite_follower_id /*follower*/, kite_place from, kite_place to, double radius,
             kite_corner* corners, int32_t capacity, int32_t* count, double* length) {
            return static_cast<Terrain*>(user)->route(from, to, radius, corners, capacity, *count, *length);
          }};
}

}  // namespace kite::lab
