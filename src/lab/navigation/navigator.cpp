#include "lab/navigation/navigator.hpp"

#include <map>

#include "lab/navigation/route_plan.hpp"

namespace kite::lab {
namespace {

using navigation::Mesh;
using navigation::Obstacles;
using navigation::Region;
using navigation::RoutePlan;

constexpr std::size_t kStepsPerTick = 6000;  // triangles crossed by all searches together
constexpr double kRadiusStep = 0.01;         // m; radii are rounded up to this, so that similar bodies share a mesh

struct Asker {
  RoutePlan plan;
  std::size_t steps_this_tick = 0;
  bool asked_this_tick = false;
};

}  // namespace

struct Navigator::Parts {
  Parts(const Level& level, const Region& wall_region)
      : solids(wall_region.joined(Region(level.hazards))),
        bystanders(level.bystanders),
        walls(wall_region.rings(), {}),
        everything(solids.rings(), bystanders) {}

  const Obstacles& obstacles(Blockers blockers) const { return blockers == Blockers::kWalls ? walls : everything; }

  const Mesh& mesh(double radius) {
    // The allowance keeps a radius that was once a float from being rounded a whole step up.
    const double size = std::max(0.0, std::ceil(radius / kRadiusStep - 0.01)) * kRadiusStep;
    return meshes.try_emplace(size, solids, bystanders, everything.bounds(), size).first->second;
  }

  RoutePlan plan(Vec from, Vec to, double radius) {
    RoutePlan result(everything, [&]() -> const Mesh& { return mesh(radius); }, from, to, radius);
    if (result.is_searching()) ++searches;
    return result;
  }

  Region solids;  // walls and hazards
  std::vector<Bystander> bystanders;
  Obstacles walls;
  Obstacles everything;
  std::map<double, Mesh> meshes;  // by radius
  std::map<std::uint64_t, Asker> pending;
  std::size_t steps_left = kStepsPerTick;
  std::size_t steps_each = kStepsPerTick / 2;
  std::size_t searches = 0;
};

Navigator::Navigator(const Level& level) : parts_(std::make_unique<Parts>(level, Region(level.walls))) {}

Navigator::~Navigator() = default;

Hit Navigator::sweep(Vec from, Vec to, double radius, Blockers blockers) const {
  return parts_->obstacles(blockers).sweep(from, to, radius);
}

std::optional<Vec> Navigator::nearest_free(Vec point, double radius, double reach, Blockers blockers) const {
  return parts_->obstacles(blockers).nearest_free(point, radius, reach);
}

// Equal shares for those who were left waiting on the last tick, and one more for newcomers.
void Navigator::begin_tick() {
  std::size_t waiting = 0;
  for (auto& [id, asker] : parts_->pending) {
    if (std::exchange(asker.asked_this_tick, false)) ++waiting;
    asker.steps_this_tick = 0;
  }
  parts_->steps_left = kStepsPerTick;
  parts_->steps_each = std::max<std::size_t>(1, kStepsPerTick / std::max<std::size_t>(2, waiting + 1));
}

Route Navigator::route(std::uint64_t asker, Vec from, Vec to, double radius) {
  auto found = parts_->pending.find(asker);
  if (found == parts_->pending.end())
    found = parts_->pending.emplace(asker, Asker{parts_->plan(from, to, radius)}).first;
  Asker& state = found->second;
  const std::size_t taken =
      state.plan.advance(std::min(parts_->steps_left, parts_->steps_each - state.steps_this_tick));
  parts_->steps_left -= taken;
  state.steps_this_tick += taken;
  state.asked_this_tick = true;
  Route result = state.plan.route();
  if (!state.plan.is_searching()) parts_->pending.erase(found);
  return result;
}

Route Navigator::route_now(Vec from, Vec to, double radius) {
  RoutePlan plan = parts_->plan(from, to, radius);
  plan.advance(std::numeric_limits<std::size_t>::max());
  return plan.route();
}

std::size_t Navigator::searches() const { return parts_->searches; }

const std::vector<Polygon>& Navigator::walkable_outlines(double radius) const {
  static const std::vector<Polygon> no_outlines;
  return parts_->everything.bounds().is_empty() ? no_outlines : parts_->mesh(radius).outlines();
}

}  // namespace kite::lab
