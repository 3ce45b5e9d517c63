#include "lab/level/level_file.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/level/ldtk/project.hpp"
#include "lab/level/level_format.hpp"
#include "lab/level/level_json.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/map_import.hpp"
#include "lab/level/moving_ai.hpp"
#include "lab/level/navmesh_import.hpp"
#include "lab/level/tiled/map.hpp"
#include "lab/level/tiled/world.hpp"
#include "lab/level/wall_sources.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

std::optional<LayeredMap> read_layers(LevelFormat format, std::string_view bytes, const Path& path, const Warn& warn) {
  MapBudget budget;
  if (format == LevelFormat::kTiled) return tiled::read_map(bytes, path.parent_path(), budget, warn);
  if (format == LevelFormat::kTiledWorld) return tiled::read_world(bytes, path.parent_path(), budget, warn);
  if (format == LevelFormat::kLdtk) return ldtk::read_project(bytes, path.parent_path(), budget, warn);
  return std::nullopt;
}

OpenedLevel read_level_file(const Path& path, const ImportOptions& options, const Warn& warn) {
  const std::string bytes = read_file(path, kMaxLevelBytes);
  const LevelFormat format = format_of_level(bytes, path);
  const double cell_size = options.cell_size.value_or(1);
  OpenedLevel opened;
  if (format == LevelFormat::kObj) {
    if (!options.walls.empty() || cell_size != 1)
      warn("--walls and --cell-size are ignored for a navmesh; see --mesh-unit");
    opened = import_navmesh(bytes, options.mesh, warn);
    opened.level.name = to_text(path.stem());
    opened.level.notes = fmt::format("Imported from {}.", to_text(path.filename()));
    return opened;
  }
  if (options.mesh.is_given()) warn(tr("the options for a navmesh are ignored, because this is no OBJ file"));
  if (const std::optional<LayeredMap> map = read_layers(format, bytes, path, warn)) {
    opened = to_level(*map, options, warn);
  } else if (format == LevelFormat::kMovingAi) {
    if (!options.walls.empty()) warn("--walls is ignored, because a Moving AI map has no layers");
    opened.level = read_moving_ai(bytes, cell_size);
    opened.report = tr("Walls: every cell but . G and S, and the outside.");
  } else if (format == LevelFormat::kUnknown && text::lower_case(to_text(path.extension())) != ".json") {
    throw UserError(tr(
        "this is not a Kite level, nor a navmesh (.obj), nor a map from Tiled (.tmx, .tmj), LDtk (.ldtk) or Moving AI "
        "(.map)"));
  } else {
    opened.level = read_level_json(bytes, warn);
    if (!options.walls.empty()) warn("--walls is ignored, because a Kite level has no layers");
    if (cell_size != 1) warn("--cell-size is ignored, because a Kite level is in metres already");
    return opened;
  }
  opened.level.name = to_text(path.stem());
  opened.level.notes = fmt::format("Imported from {}, at {} m a cell.", to_text(path.filename()), cell_size);
  return opened;
}

}  // namespace

Path shipped_levels() { return shipped_folder() / "assets" / "levels"; }

OpenedLevel open_level(const std::string& name_or_file, const ImportOptions& options, const Warn& warn,
                       const Path& base) {
  const double cell_size = options.cell_size.value_or(1);
  if (std::isnan(cell_size) || cell_size < kMinCellSize || cell_size > kMaxCellSize) {
    throw UserError(tr("--cell-size is {}; it should be from {} to {} metres", cell_size, kMinCellSize, kMaxCellSize));
  }
  const Path path = find_named_file(name_or_file, base, shipped_levels(), "level");

  return within(to_text(path), [&] { return read_level_file(path, options, warn_within(to_text(path), warn)); });
}

std::vector<WallSource> list_wall_sources(const Path& path) {
  try {
    const std::string bytes = read_file(path, kMaxLevelBytes);
    const auto map = read_layers(format_of_level(bytes, path), bytes, path, ignore_warning);
    return map ? sources_of(*map, guess_roles(*map)) : std::vector<WallSource>{};
  } catch (const std::runtime_error&) {
    return {};  // open_level says why
  }
}

bool is_level_file(const Path& path) {
  try {
    return format_of_level_file(path) != LevelFormat::kUnknown;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace kite::lab
