#include "lab/navigation/level_at.hpp"

#include "lab/terrain/terrain.hpp"

namespace kite::lab {

Terrain* LevelAt::terrain() const {
  Terrain* terrain = navigator_ == nullptr ? nullptr : navigator_->terrain();
  if (terrain != nullptr) terrain->set_time(time_);
  return terrain;
}

Walked LevelAt::sweep(const Place& from, Vec to, double radius, Blockers blockers) const {
  Terrain* mesh = terrain();
  if (mesh == nullptr) return {is_open_ground() ? Hit() : navigator_->sweep(from.position, to, radius, blockers)};
  kite_vec2 normal{};
  double height = 0;
  const double share = mesh->sweep(to_c(from), to_c(to), std::max(radius, mesh->baked_radius()), normal, height);
  return {{share, to_vec(normal)}, height};
}

std::optional<Place> LevelAt::nearest_free(const Place& point, double radius, double reach, Blockers blockers) const {
  if (Terrain* mesh = terrain()) {
    kite_place found{};
    if (!mesh->nearest(to_c(point), std::max(radius, mesh->baked_radius()), reach, found)) return std::nullopt;
    return to_place(found);
  }
  if (is_open_ground()) return Place{point.position};
  const std::optional<Vec> found = navigator_->nearest_free(point.position, radius, reach, blockers);
  return found ? std::optional(Place{*found}) : std::nullopt;
}

bool LevelAt::is_clear(const Place& from, const Place& to, double radius) const {
  const Walked walked = sweep(from, to.position, radius, Blockers::kAll);
  return walked.hit.share >= 1 && is_one_floor(walked.height, to.height);
}

// A mesh does not say what is a wall and what is a drop, so there sight is along the floor.
bool LevelAt::sees(const Place& from, const Place& to) const {
  if (is_open_ground()) return true;
  if (!navigator_->has_mesh()) return navigator_->sweep(from.position, to.position, 0, Blockers::kWalls).share >= 1;
  kite_vec2 normal{};
  double height = 0;
  Terrain& mesh = *terrain();
  return mesh.sweep(to_c(from), to_c(to.position), 0.1 * mesh.baked_radius(), normal, height) >= 1 &&
         is_one_floor(height, to.height);
}

Directions LevelAt::route(const Place& from, const Place& to, double radius) const {
  constexpr int32_t kMostCorners = 512;
  if (is_open_ground()) return {true, {{to_c(to), 0}}};
  Directions found;
  if (Terrain* mesh = terrain()) {
    found.corners.resize(kMostCorners);
    int32_t count = 0;
    double length = 0;
    found.arrives = mesh->route(to_c(from), to_c(to), std::max(radius, mesh->baked_radius()), found.corners.data(),
                                kMostCorners, count, length) == KITE_ROUTE_FOUND;
    found.corners.resize(static_cast<std::size_t>(count));
    return found;
  }
  const Route route = navigator_->route_now(from.position, to.position, radius);
  found.arrives = route.status == Route::Status::kFound;
  for (const Vec corner : route.corners) found.corners.push_back({to_c(Place{corner}), 0});
  return found;
}

std::vector<Link> LevelAt::links() const {
  Terrain* mesh = terrain();
  return mesh == nullptr ? std::vector<Link>{} : mesh->usable_links();
}

kite_motion LevelAt::motion_under(const Place& place, double dt) const {
  return is_open_ground() ? kite_motion{} : ground_motion(navigator_->platforms(), place, time_ - dt, dt);
}

}  // namespace kite::lab
