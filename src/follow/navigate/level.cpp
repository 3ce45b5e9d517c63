#include "follow/navigate/level.hpp"

namespace kite::follow {

Directions Level::route(kite_follower_id follower, const Place& from, const Place& to, double radius, int room) const {
  if (!gives_routes_) return {.status = KITE_ROUTE_PENDING};
  Directions found{.length = length(to.position - from.position)};
  std::array<kite_corner, Directions::kCapacity> corners{{{to_c(to), 0}}};
  int32_t count = 0;
  if (has_storeys_) {
    found.status = terrain_.route(terrain_.user, follower, to_c(from), to_c(to), radius, corners.data(), room + 1,
                                  &count, &found.length);
  } else {
    std::array<kite_vec2, Directions::kCapacity> points{to_c(to.position)};
    found.status = flat_.route(flat_.user, follower, to_c(from.position), to_c(to.position), radius, points.data(),
                               room, &count, &found.length);
    count = std::min(count, room);
    for (std::size_t index = 0; index < points.size(); ++index)
      corners[index].place = {points[index].x, points[index].y, from.height};
  }
  found.length = checked(found.length, 0);
  found.count = std::clamp(count, 1, room + 1);
  for (std::size_t index = 0; index < corners.size(); ++index)
    found.corners[index] =
        count > 0 ? Corner{checked(corners[index].place, from), corners[index].link} : Corner{from, 0};
  if (watcher.note != nullptr) watcher.note(watcher.user, follower, from, to, radius, found);
  return found;
}

}  // namespace kite::follow
