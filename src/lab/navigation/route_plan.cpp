// Routes are short, but not always the shortest: among random spiky obstacles, about one in a thousand differs from its
// own reverse by over 15%. Building the mesh is outside the tick's budget; walkable_outlines() has it done early.
#include "lab/navigation/route_plan.hpp"

#include "lab/navigation/corridor.hpp"

namespace kite::lab::navigation {
namespace {

constexpr double kWayOntoMesh = 5;  // m besides the radius: how far a disc in a tight spot looks for roomier ground

}  // namespace

RoutePlan::RoutePlan(const Obstacles& obstacles, const std::function<const Mesh&()>& get_mesh, Vec from, Vec to,
                     double radius)
    : obstacles_(&obstacles), radius_(radius), start_(from), end_(to) {
  if (!is_finite(from) || !is_finite(to) || !std::isfinite(radius)) {
    route_.status = Route::Status::kUnreachable;
    return;
  }
  start_ = obstacles.nearest_free(from, radius, kEndless).value_or(from);
  end_ = obstacles.nearest_free(to, radius, kEndless).value_or(to);
  if (obstacles.is_clear(start_, end_, radius)) {
    route_ = {Route::Status::kFound, {end_}};
    return;
  }

  const Mesh& mesh = get_mesh();
  std::optional<MeshPoint> first = way_onto(mesh, start_, std::nullopt);
  if (!first) {
    route_ = {Route::Status::kUnreachable, {start_}};
    return;
  }
  std::optional<MeshPoint> last = way_onto(mesh, end_, first);
  if (!last) {
    // A start in a narrow gap may have a way out on the goal's side as well.
    const std::optional<MeshPoint> by_goal = way_onto(mesh, end_, std::nullopt);
    if (const auto other_way = by_goal ? way_onto(mesh, start_, by_goal) : std::nullopt) {
      first = other_way;
      last = by_goal;
    }
  }
  if (!last) {
    outcome_ = Route::Status::kUnreachable;
    last = mesh.nearest(to, kEndless, [&](const MeshPoint& place) { return mesh.are_connected(*first, place); })
               .value_or(*first);
    end_ = last->position;
    if (obstacles.is_clear(start_, end_, radius)) {
      route_ = {outcome_, {end_}};
      return;
    }
  }
  mesh_start_ = first->position;
  mesh_end_ = last->position;
  search_.emplace(mesh, *first, *last);
}

std::size_t RoutePlan::advance(std::size_t steps) {
  if (!search_) return 0;
  const std::size_t taken = search_->advance(steps);
  if (!search_->is_done()) return taken;
  std::vector<Vec> line = pull_taut(mesh_start_, search_->corridor(), mesh_end_);
  line.insert(line.begin(), start_);
  line.push_back(end_);
  line.erase(std::unique(line.begin(), line.end()), line.end());
  route_ = {outcome_, cut_corners(line, *obstacles_, radius_)};
  search_.reset();
  return taken;
}

// A disc that fits may still be off the mesh: close to a wall, or out beyond the field.
std::optional<MeshPoint> RoutePlan::way_onto(const Mesh& mesh, Vec point,
                                             const std::optional<MeshPoint>& connected_to) const {
  return mesh.nearest(mesh.field().nearest_to(point), kWayOntoMesh + radius_, [&](const MeshPoint& place) {
    return (!connected_to || mesh.are_connected(*connected_to, place)) &&
           obstacles_->is_clear(point, place.position, radius_);
  });
}

}  // namespace kite::lab::navigation
