#include "lab/level/layered_map.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/spawn.hpp"
#include "lab/level/wall_choice.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

struct ToMetres {
  double scale;
  double bottom;

  Vec operator()(Vec pixels) const {
    const Vec metres = Vec(pixels.x, bottom - pixels.y) * scale;
    if (!(glm::length(metres) <= kMaxCoordinate))
      throw UserError(tr("a shape lies more than {} m from the origin", kMaxCoordinate));
    return rounded(metres);
  }
};

bool comes_first(const Polygon& first, const Polygon& second) {
  return std::ranges::lexicographical_compare(first, second,
                                              [](Vec a, Vec b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
}

Shapes gather(const LayeredMap& map, const std::vector<Role>& roles, Role wanted, const ToMetres& to_metres) {
  Shapes all;
  for (std::size_t index = 0; index < roles.size(); ++index) {
    if (roles[index] != wanted) continue;
    const MapPart& part = map.parts[index];
    for (Polygon& shape : within(tr("layer \"{}\"", part.path.back()), part.shapes)) {
      for (Vec& point : shape) point = to_metres(point);
      shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
      while (shape.size() > 1 && shape.front() == shape.back()) shape.pop_back();
      if (shape.size() >= 3) all.push_back(std::move(shape));
    }
    check_polygon_count(all.size());
  }
  // A tile object comes twice if both its layer and its shapes are taken.
  std::ranges::sort(all, comes_first);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

Vec choose_spawn(const LayeredMap& map, const Level& level, const ToMetres& to_metres, const Warn& warn) {
  for (const Vec marked : map.spawns) {
    if (is_free_ground(level, to_metres(marked))) return to_metres(marked);
  }
  if (!map.spawns.empty()) warn(tr("there is no room to stand at the map's spawn point, so another was chosen"));
  const Box area = bounds_of({to_metres(map.area.low), to_metres(map.area.high)});
  if (const std::optional<Vec> spot = find_roomy_spot(level, area, map.cell_width * to_metres.scale)) {
    if (!is_free_ground(level, *spot)) warn(tr("the open ground is too narrow to stand in; try a larger --cell-size"));
    return *spot;
  }
  warn(tr("walls and hazards cover the whole map, so the spawn is outside it; choose other layers with --walls"));
  Vec outside = area.low - 1.0;
  for (const auto* polygons : {&level.walls, &level.hazards}) {
    for (const Polygon& polygon : *polygons) outside.x = std::min(outside.x, bounds_of(polygon).low.x - 1);
  }
  return outside;
}

// "Trees=tile-shapes" was not left out if all of "Trees" was taken.
bool is_in_a_taken_layer(const WallSource& part, const std::vector<WallSource>& sources) {
  return std::ranges::any_of(
      sources, [&](const WallSource& layer) { return layer.taken && part.rule.starts_with(layer.rule + '='); });
}

std::string report_of(const std::vector<WallSource>& sources, const std::vector<Role>& roles, bool guessed) {
  std::vector<std::string> lines;
  for (const auto& [role, title] :
       {std::pair{Role::kWall, guessed ? tr_key("Walls, guessed: {}") : tr_key("Walls: {}")},
        std::pair{Role::kHazard, tr_key("Hazards, guessed: {}")}, std::pair{Role::kNone, tr_key("Not taken: {}")}}) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < roles.size(); ++index) {
      const WallSource& source = sources[index];
      if (roles[index] == role && (role != Role::kNone || !is_in_a_taken_layer(source, sources)))
        names.push_back(source.rule + (role == Role::kNone ? "" : " (" + source.summary + ")"));
    }
    const std::string listed = text::join(names, ", ");
    if (!names.empty()) lines.push_back(tr_with(title, fmt::make_format_args(listed)));
  }
  return text::join(lines, "\n");
}

}  // namespace

std::string read_linked_file(const Path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) throw UserError(tr("there is no such file"));
  return read_file(path, kMaxLevelBytes);
}

OpenedLevel to_level(const LayeredMap& map, const ImportOptions& options, const Warn& warn) {
  const std::vector<Role> roles = choose_roles(map.parts, options.walls);
  const ToMetres to_metres{options.cell_size.value_or(1) / map.cell_width, map.bottom};
  OpenedLevel opened;
  opened.level.walls = gather(map, roles, Role::kWall, to_metres);
  opened.level.hazards = gather(map, roles, Role::kHazard, to_metres);
  opened.level.spawn = choose_spawn(map, opened.level, to_metres, warn);
  if (opened.level.walls.empty() && std::ranges::count(roles, Role::kWall) > 0)
    warn(tr("the layers taken as walls hold nothing solid; choose others with --walls"));
  opened.sources = sources_of(map.parts, roles);
  opened.report = report_of(opened.sources, roles, options.walls.empty());
  return opened;
}

}  // namespace kite::lab
