#include "lab/navigation/navigator.hpp"

#include <algorithm>
#include <list>
#include <map>

#include "lab/navigation/route_plan.hpp"
#include "lab/terrain/terrain.hpp"

namespace kite::lab {
namespace {

using navigation::Mesh;
using navigation::Obstacles;
using navigation::Region;
using navigation::RoutePlan;

constexpr std::size_t kStepsPerTick = 6000;  // triangles crossed by all searches together
constexpr std::size_t kPatience = 120;       // ticks for which a search that nobody asks about is kept
constexpr double kRadiusStep = 0.01;         // m; radii are rounded up to this, so that similar bodies share a mesh

Region solids_of(const Level& level, const Region& walls) {
  if (level.hazards.empty()) return walls;
  if (walls.corner_count() + level.hazards.size() <= Region::kCornersAtOnce) return walls.joined(Region(level.hazards));
  std::vector<Polygon> all = level.walls;
  all.insert(all.end(), level.hazards.begin(), level.hazards.end());
  return Region(all);
}

double mesh_radius(double radius) {
  // The allowance keeps a radius that was once a float from being rounded a whole step up.
  return std::max(0.0, std::ceil(radius / kRadiusStep - 0.01)) * kRadiusStep;
}

}  // namespace

struct Navigator::Geometry {
  Geometry(const Level& level, const Region& wall_region)
      : solids(solids_of(level, wall_region)),
        bystanders(level.bystanders),
        walls(wall_region.rings(), {}),
        everything(solids.rings(), bystanders),
        terrain(level.needs_terrain() ? std::make_unique<Terrain>(level) : nullptr),
        has_mesh(level.has_mesh()),
        platforms(level.platforms) {}

  const Obstacles& obstacles(Blockers blockers) const { return blockers == Blockers::kWalls ? walls : everything; }

  const Mesh& mesh(double radius) {
    const double size = mesh_radius(radius);
    return meshes.try_emplace(size, solids, bystanders, everything.bounds(), size).first->second;
  }

  // Those of the last few levels that this thread used, the latest first.
  using Entry = std::pair<std::shared_ptr<const Level>, std::shared_ptr<Geometry>>;
  static std::list<Entry>& recent() {
    thread_local std::list<Entry> entries;
    return entries;
  }

  Region solids;  // walls and hazards
  std::vector<Bystander> bystanders;
  Obstacles walls;
  Obstacles everything;
  std::unique_ptr<Terrain> terrain;
  bool has_mesh;
  std::vector<Platform> platforms;
  std::map<double, Mesh> meshes;  // by radius
};

struct Navigator::Searches {
  struct Asker {
    RoutePlan plan;
    std::size_t steps_this_tick = 0;
    std::size_t ticks_unasked = 0;
  };

  RoutePlan plan(Geometry& geometry, Vec from, Vec to, double radius) {
    RoutePlan result(geometry.everything, [&]() -> const Mesh& { return geometry.mesh(radius); }, from, to, radius);
    if (result.is_searching()) ++begun;
    return result;
  }

  std::map<std::uint64_t, Asker> pending;
  std::size_t steps_left = kStepsPerTick;
  std::size_t steps_each = kStepsPerTick / 2;
  std::size_t begun = 0;
};

Navigator::Navigator(const Level& level)
    : geometry_(std::make_shared<Geometry>(level, Region(level.walls))), searches_(std::make_unique<Searches>()) {}

Navigator::Navigator(const std::shared_ptr<const Level>& level) : searches_(std::make_unique<Searches>()) {
  const auto found = std::ranges::find(Geometry::recent(), level, &Geometry::Entry::first);
  geometry_ =
      found != Geometry::recent().end() ? found->second : std::make_shared<Geometry>(*level, Region(level->walls));
  remember(level);
}

void Navigator::share_on_this_thread(const std::shared_ptr<const Level>& level) const {
  const auto found = std::ranges::find(Geometry::recent(), level, &Geometry::Entry::first);
  if (found == Geometry::recent().end()) return remember(level);
  found->second->meshes.merge(geometry_->meshes);
}

void Navigator::remember(const std::shared_ptr<const Level>& level) const {
  constexpr std::size_t kRemembered = 4;
  std::list<Geometry::Entry>& recent = Geometry::recent();
  std::erase_if(recent, [&](const Geometry::Entry& entry) { return entry.first == level; });
  recent.emplace_front(level, geometry_);
  if (recent.size() > kRemembered) recent.pop_back();
}

void Navigator::prepare(double radius) const {
  if (!is_prepared(radius)) geometry_->mesh(radius);
}

bool Navigator::is_prepared(double radius) const {
  return geometry_->terrain || geometry_->everything.bounds().is_empty() ||
         geometry_->meshes.contains(mesh_radius(radius));
}

Navigator::~Navigator() = default;

Hit Navigator::sweep(Vec from, Vec to, double radius, Blockers blockers) const {
  return geometry_->obstacles(blockers).sweep(from, to, radius);
}

std::optional<Vec> Navigator::nearest_free(Vec point, double radius, double reach, Blockers blockers) const {
  return geometry_->obstacles(blockers).nearest_free(point, radius, reach);
}

// Equal shares for those who were left waiting on the last tick, and one more for newcomers.
void Navigator::begin_tick() {
  std::size_t waiting = 0;
  for (auto& [id, asker] : searches_->pending) {
    if (asker.ticks_unasked++ == 0) ++waiting;
    asker.steps_this_tick = 0;
  }
  std::erase_if(searches_->pending, [](const auto& entry) { return entry.second.ticks_unasked > kPatience; });
  searches_->steps_left = kStepsPerTick;
  searches_->steps_each = std::max<std::size_t>(1, kStepsPerTick / std::max<std::size_t>(2, waiting + 1));
}

Route Navigator::route(std::uint64_t asker, Vec from, Vec to, double radius) {
  auto found = searches_->pending.find(asker);
  if (found == searches_->pending.end())
    found = searches_->pending.emplace(asker, Searches::Asker{searches_->plan(*geometry_, from, to, radius)}).first;
  Searches::Asker& state = found->second;
  const std::size_t taken =
      state.plan.advance(std::min(searches_->steps_left, searches_->steps_each - state.steps_this_tick));
  searches_->steps_left -= taken;
  state.steps_this_tick += taken;
  state.ticks_unasked = 0;
  Route result = state.plan.route();
  if (!state.plan.is_searching()) searches_->pending.erase(found);
  return result;
}

Route Navigator::route_now(Vec from, Vec to, double radius) const {
  RoutePlan plan = searches_->plan(*geometry_, from, to, radius);
  plan.advance(std::numeric_limits<std::size_t>::max());
  return plan.route();
}

bool Navigator::is_searching() const { return !searches_->pending.empty(); }

std::size_t Navigator::searches() const { return searches_->begun; }

Terrain* Navigator::terrain() const { return geometry_->terrain.get(); }

bool Navigator::has_mesh() const { return geometry_->has_mesh; }

const std::vector<Platform>& Navigator::platforms() const { return geometry_->platforms; }

const std::vector<Polygon>& Navigator::walkable_outlines(double radius) const {
  static const std::vector<Polygon> no_outlines;
  return geometry_->everything.bounds().is_empty() ? no_outlines : geometry_->mesh(radius).outlines();
}

}  // namespace kite::lab
