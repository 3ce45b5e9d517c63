#include "lab/level/map_import.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/map_spawn.hpp"
#include "lab/level/spawn.hpp"
#include "lab/level/thin_walls.hpp"
#include "lab/level/wall_rule.hpp"
#include "lab/level/wall_sources.hpp"
#include "lab/progress.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

class ToMetres {
 public:
  ToMetres(const LayeredMap& map, double cell_size)
      : cell(cell_size), projection_(map.projection), scale_(cell_size / projection_.cell_width) {
    Polygon frame = map.frame;
    for (Vec& point : frame) point = projection_(point);
    frame_ = bounds_of(frame);
  }

  Vec operator()(Vec pixels) const {
    const Vec ground = projection_(pixels);
    const Vec metres = Vec(ground.x - frame_.low.x, frame_.high.y - ground.y) * scale_;
    if (!(glm::length(metres) <= kMaxCoordinate))
      throw UserError(tr("a shape lies more than {} m from the origin", kMaxCoordinate));
    return rounded(metres);
  }

  double cell;  // m

 private:
  Projection projection_;
  double scale_;
  Box frame_;
};

bool comes_first(const Polygon& first, const Polygon& second) {
  return std::ranges::lexicographical_compare(first, second,
                                              [](Vec a, Vec b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
}

void add_shapes(Shapes& all, const MapLayer& layer, const std::vector<bool>& chosen, const ToMetres& to_metres) {
  if (std::ranges::count(chosen, true) == 0) return;
  for (Polygon& shape : within(tr("layer \"{}\"", layer.path.back()), [&] { return layer.shapes(chosen); })) {
    for (Vec& point : shape) point = to_metres(point + layer.offset);
    shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
    while (shape.size() > 1 && shape.front() == shape.back()) shape.pop_back();
    if (auto mended = with_width(shape, 0.1 * to_metres.cell)) {
      std::ranges::move(*mended, std::back_inserter(all));
    } else if (shape.size() >= 3) {
      all.push_back(std::move(shape));
    }
  }
  check_polygon_count(all.size());
}

Shapes gather(const LayeredMap& map, const Roles& roles, Role wanted, const ToMetres& to_metres) {
  Shapes all;
  for (std::size_t index = 0; index < roles.size(); ++index) {
    report_progress(tr_key("Gathering the walls"), index, roles.size());
    std::vector<bool> chosen;
    for (const Role role : roles[index]) chosen.push_back(role == wanted);
    add_shapes(all, map.layers[index], chosen, to_metres);
  }
  std::ranges::sort(all, comes_first);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

Roles choose_roles(const LayeredMap& map, const std::string& rule) {
  Roles roles = guess_roles(map);
  if (rule.empty()) {
    if (!names_any_walls(map, roles))
      refuse_with_choices("no layer's name says that it is the walls", sources_of(map, roles));
    return roles;
  }
  for (std::vector<Role>& own : roles) std::ranges::replace(own, Role::kWall, Role::kNone);
  for (const std::string& term : text::split(rule, ',')) {
    if (!apply_term(map, term, roles))
      refuse_with_choices(fmt::format("--walls \"{}\" matches nothing", text::abridged(term)), sources_of(map, roles));
  }
  return roles;
}

Vec choose_spawn(const LayeredMap& map, const OpenedLevel& opened, const ToMetres& to_metres, const Warn& warn) {
  const Level& level = opened.level;
  const std::vector<Vec> spawns = marked_spawns(map);
  for (const Vec marked : spawns) {
    if (is_free_ground(level, to_metres(marked))) return to_metres(marked);
  }
  if (!spawns.empty()) warn(tr("there is no room to stand at the map's spawn point, so another was chosen"));
  if (const std::optional<Vec> spot = find_roomy_spot(level, opened.floors, to_metres.cell)) {
    if (!is_free_ground(level, *spot)) warn(tr("the open ground is too narrow to stand in; try a larger --cell-size"));
    return *spot;
  }
  warn(tr("walls and hazards cover the whole map, so the spawn is outside it; choose other layers with --walls"));
  Vec outside = bounds_of_all(opened.floors).low - 1.0;
  for (const auto* polygons : {&level.walls, &level.hazards}) {
    for (const Polygon& polygon : *polygons) outside.x = std::min(outside.x, bounds_of(polygon).low.x - 1);
  }
  return outside;
}

// What is drawn over walls that were taken, as trees are over a collision layer, is not left out.
void look_for_left_out(const LayeredMap& map, const Roles& roles, OpenedLevel& opened, const ToMetres& to_metres,
                       const Warn& warn) {
  constexpr double kMuch = 0.2;  // of the walls' area
  constexpr double kLeastCells = 2;
  std::vector<std::string> names;
  std::vector<Shapes> groups;
  for (std::size_t index = 0; index < roles.size(); ++index) {
    const MapLayer& layer = map.layers[index];
    std::vector<bool> chosen(layer.items.size());
    for (std::size_t item = 0; item < layer.items.size(); ++item)
      chosen[item] = roles[index][item] == Role::kNone && looks_solid(layer, layer.items[item]);
    Shapes shapes;
    try {
      add_shapes(shapes, layer, chosen, to_metres);
    } catch (const UserError&) {
      continue;  // what cannot be read matters only if it is taken
    }
    if (shapes.empty() || opened.left_out.size() > kMaxPolygons) continue;
    opened.left_out.insert(opened.left_out.end(), shapes.begin(), shapes.end());
    names.push_back(term_for(layer));
    groups.push_back(std::move(shapes));
  }
  if (groups.empty()) return;
  const Coverage coverage = measure_coverage(opened.level, groups, opened.floors, to_metres.cell);
  double missing = 0;
  std::vector<std::string> where;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    missing += coverage.added[index];
    if (coverage.added[index] > 0 && std::ranges::count(where, names[index]) == 0) where.push_back(names[index]);
  }
  if (missing < std::max(kMuch * coverage.walls, kLeastCells * to_metres.cell * to_metres.cell)) return;
  warn(
      tr("{:.0f} square metres that look solid are not walls, against {:.0f} that are; if they should be, add them "
         "with --walls. They are in {}",
         missing, coverage.walls, text::join(where, ", ")));
}

}  // namespace

OpenedLevel to_level(const LayeredMap& map, const ImportOptions& options, const Warn& warn) {
  const Roles roles = choose_roles(map, options.walls);
  const ToMetres to_metres(map, options.cell_size.value_or(1));
  OpenedLevel opened;
  opened.floors = map.floors;
  for (Polygon& floor : opened.floors) std::ranges::transform(floor, floor.begin(), to_metres);
  opened.level.walls = gather(map, roles, Role::kWall, to_metres);
  opened.level.hazards = gather(map, roles, Role::kHazard, to_metres);
  opened.level.spawn = choose_spawn(map, opened, to_metres, warn);
  const bool wants_walls = text::lower_case(options.walls) != "none";
  if (opened.level.walls.empty() && wants_walls)
    warn(tr("the layers taken as walls hold nothing solid; choose others with --walls"));
  look_for_left_out(map, roles, opened, to_metres, wants_walls ? warn : ignore_warning);
  opened.sources = sources_of(map, roles);
  opened.report = report_of(opened.sources, options.walls.empty());
  return opened;
}

}  // namespace kite::lab
