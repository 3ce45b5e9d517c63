#include "lab/run/game_routes.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

GameRoutes& routes_of(void* user) { return *static_cast<GameRoutes*>(user); }

template <typename Corner, typename Convert>
int32_t give_route(const Capture::Route& route, Corner* corners, int32_t capacity, int32_t& count, double& length,
                   const Convert& convert) {
  count = std::min(capacity, static_cast<int32_t>(route.way.size()));
  std::transform(route.way.begin(), route.way.begin() + count, corners, convert);
  length = route.length;
  return route.status;
}

}  // namespace

const Capture::Route* GameRoutes::find(const kite_place& from, const kite_place& to, double radius,
                                       bool has_heights) const {
  constexpr double kSameSpot = 0.05;  // m
  constexpr double kSameWhile = 0.3;  // s
  const auto is_same = [&](const kite_place& one, const kite_place& other) {
    return std::hypot(one.x - other.x, one.y - other.y) < kSameSpot &&
           (!has_heights || is_one_floor(one.height, other.height));
  };
  const Capture::Route* best = nullptr;
  const std::vector<Capture::Route>& routes = capture_->routes;
  for (auto route = std::ranges::lower_bound(routes, time - kSameWhile, {}, &Capture::Route::time);
       route != routes.end() && route->time < time + kSameWhile; ++route) {
    if (is_same(route->from, from) && is_same(route->to, to) && std::abs(route->radius - radius) < 0.1 * kSameSpot &&
        (best == nullptr || std::abs(route->time - time) < std::abs(best->time - time)))
      best = &*route;
  }
  return best;
}

kite_terrain GameRoutes::over(const kite_terrain& lab) {
  terrain_ = lab;
  return {
      sizeof lab,
      this,
      lab.baked_radius,
      [](void* user, auto... asked) { return routes_of(user).terrain_.sweep(routes_of(user).terrain_.user, asked...); },
      [](void* user, auto... asked) {
        return routes_of(user).terrain_.nearest(routes_of(user).terrain_.user, asked...);
      },
      [](void* user, kite_follower_id follower, kite_place from, kite_place to, double radius, kite_corner* corners,
         int32_t capacity, int32_t* count, double* length) {
        const GameRoutes& self = routes_of(user);
        if (const Capture::Route* route = self.find(from, to, radius, true))
          return give_route(*route, corners, capacity, *count, *length, std::identity());
        return self.terrain_.route(self.terrain_.user, follower, from, to, radius, corners, capacity, count, length);
      }};
}

kite_ground GameRoutes::over(const kite_ground& lab) {
  ground_ = lab;
  return {
      sizeof lab, this,
      [](void* user, auto... asked) { return routes_of(user).ground_.sweep(routes_of(user).ground_.user, asked...); },
      [](void* user, auto... asked) { return routes_of(user).ground_.nearest(routes_of(user).ground_.user, asked...); },
      [](void* user, kite_follower_id follower, kite_vec2 from, kite_vec2 to, double radius, kite_vec2* corners,
         int32_t capacity, int32_t* count, double* length) {
        const GameRoutes& self = routes_of(user);
        const auto flat = [](const kite_corner& corner) { return kite_vec2{corner.place.x, corner.place.y}; };
        if (const Capture::Route* route = self.find({from.x, from.y, 0}, {to.x, to.y, 0}, radius, false))
          return give_route(*route, corners, capacity, *count, *length, flat);
        return self.ground_.route(self.ground_.user, follower, from, to, radius, corners, capacity, count, length);
      }};
}

}  // namespace kite::lab
