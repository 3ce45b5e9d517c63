// One route in the making, from any two points to its corners.
#pragma once

#include "lab/navigation/obstacles.hpp"
#include "lab/navigation/search.hpp"

namespace kite::lab::navigation {

class RoutePlan {
 public:
  // `get_mesh` is called only if the way is not straight. The mesh and the obstacles must outlive the plan.
  RoutePlan(const Obstacles& obstacles, const std::function<const Mesh&()>& get_mesh, Vec from, Vec to, double radius);

  bool is_searching() const { return search_.has_value(); }
  // Takes at most `steps` of the search, and says how many it took.
  std::size_t advance(std::size_t steps);
  const Route& route() const { return route_; }

 private:
  std::optional<MeshPoint> way_onto(const Mesh& mesh, Vec point, const std::optional<MeshPoint>& connected_to) const;

  const Obstacles* obstacles_;
  double radius_;
  Vec start_;
  Vec end_;
  Vec mesh_start_{};
  Vec mesh_end_{};
  Route::Status outcome_ = Route::Status::kFound;
  std::optional<Search> search_;
  Route route_;
};

}  // namespace kite::lab::navigation
