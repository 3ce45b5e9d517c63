#include "lab/level/ldtk.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/usual_names.hpp"
#include "text/relaxed_json.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr int kMaxPixels = 1'000'000'000;

double pixels(const JsonObject& object, const std::string& key) {
  return object.number(key, -kMaxPixels, kMaxPixels, 0);
}

// One IntGrid layer of one level.
struct IntGrid {
  Vec origin;
  double cell;
  std::size_t columns;
  std::size_t rows;
  std::vector<int> values;
};

// The cells of one value of one layer, across the levels.
struct ValueCells {
  std::string name;
  std::size_t count = 0;
  std::vector<std::shared_ptr<const IntGrid>> grids;

  Shapes shapes(int value) const {
    Shapes all;
    for (const auto& grid : grids) {
      CellGrid cells(grid->columns, grid->rows);
      std::ranges::transform(grid->values, cells.solid.begin(), [&](int held) { return held == value; });
      std::ranges::move(merge_cells(std::move(cells), grid->origin, Vec(grid->cell)), std::back_inserter(all));
      check_polygon_count(all.size());
    }
    return all;
  }
};

class ProjectReader {
 public:
  ProjectReader(const Path& folder, const Warn& warn) : folder_(folder), warn_(warn) {}

  LayeredMap read(const JsonObject& project) {
    if (project.has("layerInstances"))
      throw UserError(tr("this is one level of an LDtk project; import the .ldtk file"));
    map_.cell_width = project.number("defaultGridSize", 1, kMaxPixels, 16);
    if (project.has("defs")) read_value_names(JsonObject(project.at("defs")));
    const std::size_t worlds = project.has("worlds") ? project.list("worlds").size() : 0;
    if (worlds > 1) throw UserError(tr("multi-worlds are not supported, and this project has {} worlds", worlds));
    read_world(worlds == 1 ? JsonObject(project.list("worlds")[0]) : project);
    map_.area = bounds_of(level_corners_);
    map_.bottom = map_.area.high.y;
    for (const auto& [key, cells] : values_) {
      const std::string called = cells.name.empty() ? "" : " \"" + cells.name + '"';
      map_.parts.push_back({MapPart::Kind::kValue,
                            {key.first},
                            std::to_string(key.second),
                            cells.name,
                            cells.count == 1 ? tr("IntGrid value{}, 1 cell", called)
                                             : tr("IntGrid value{}, {} cells", called, cells.count),
                            [found = cells, value = key.second] { return found.shapes(value); }});
    }
    return std::move(map_);
  }

 private:
  void read_value_names(const JsonObject& definitions) {
    for (const Json& entry : definitions.list("layers")) {
      const JsonObject layer(entry);
      if (!layer.has("intGridValues")) continue;
      for (const Json& value_entry : layer.list("intGridValues")) {
        const JsonObject value(value_entry);
        if (!value.has("value")) continue;
        ValueCells& cells = values_[{layer.text("identifier"), value.whole("value", 0, kMaxPixels)}];
        if (value.has("identifier") && !value.at("identifier").is_null()) cells.name = value.text("identifier");
      }
    }
  }

  void read_world(const JsonObject& world) {
    const Json& levels = world.list("levels");
    if (levels.empty()) throw UserError(tr("the project has no levels"));
    const bool in_a_row = world.has("worldLayout") && world.at("worldLayout") == "LinearHorizontal";
    const bool in_a_column = world.has("worldLayout") && world.at("worldLayout") == "LinearVertical";
    double ground_depth = kMaxPixels;
    for (const Json& entry : levels) {
      const double depth = pixels(JsonObject(entry), "worldDepth");
      if (std::abs(depth) < std::abs(ground_depth)) ground_depth = depth;
    }
    Vec next{};  // linear layouts store no positions
    for (const Json& entry : levels) {
      const JsonObject level(entry);
      const std::string where = tr("level \"{}\"", level.text("identifier"));
      if (pixels(level, "worldDepth") != ground_depth) {
        warn_(fmt::format("{} is left out: stacked levels are not supported, and only depth {} is read", where,
                          ground_depth));
        continue;
      }
      within(where, [&] {
        const Vec size{level.number("pxWid", 1, kMaxPixels), level.number("pxHei", 1, kMaxPixels)};
        const Vec origin = in_a_row || in_a_column ? next : Vec(pixels(level, "worldX"), pixels(level, "worldY"));
        next += in_a_row ? Vec(size.x, 0) : Vec(0, size.y);
        level_corners_.insert(level_corners_.end(), {origin, origin + size});
        read_level(level, origin);
      });
    }
  }

  void read_level(const JsonObject& level, Vec origin) {
    if (level.has("layerInstances") && !level.at("layerInstances").is_null()) {
      read_layers(level, origin);
      return;
    }
    const std::string file = level.text("externalRelPath");
    within(file, [&] {
      const LargeJson own(text::parse_json(read_linked_file(folder_ / to_path(file))));
      read_layers(JsonObject(*own), origin);
    });
  }

  void read_layers(const JsonObject& level, Vec level_origin) {
    for (const Json& entry : level.list("layerInstances")) {
      const JsonObject layer(entry);
      within(tr("layer \"{}\"", layer.text("__identifier")), [&] {
        const Vec origin = level_origin + Vec(pixels(layer, "__pxTotalOffsetX"), pixels(layer, "__pxTotalOffsetY"));
        if (layer.text("__type") == "IntGrid") read_int_grid(layer, origin);
        if (layer.text("__type") == "Entities") read_spawns(layer, origin);
      });
    }
  }

  void read_int_grid(const JsonObject& layer, Vec origin) {
    if (!layer.has("intGridCsv"))
      throw UserError(tr("projects from before LDtk 0.8 are not supported; save it with a newer LDtk"));
    const int columns = layer.whole("__cWid", 1, kMaxPixels);
    const int rows = layer.whole("__cHei", 1, kMaxPixels);
    check_cell_count(columns, rows);
    const auto grid = std::make_shared<IntGrid>(IntGrid{origin,
                                                        layer.number("__gridSize", 1, kMaxPixels),
                                                        static_cast<std::size_t>(columns),
                                                        static_cast<std::size_t>(rows),
                                                        {}});
    const Json& values = layer.list("intGridCsv");
    if (values.size() != grid->columns * grid->rows)
      layer.refuse("intGridCsv", tr("{} x {} values, not {}", columns, rows, values.size()));
    bytes_held_ += values.size() * sizeof(int);
    if (bytes_held_ > kMaxLevelBytes)
      throw UserError(tr("the grids are larger than the limit of {} MB", kMaxLevelBytes / kMegabyte));
    std::map<int, std::size_t> counts;
    for (const Json& value : values) {
      if (!value.is_number_unsigned() || value > kMaxPixels) {
        throw UserError(tr("intGridCsv[{}] is {}; it should be a whole number, 0 or more", grid->values.size(),
                           text::abridged(value.dump())));
      }
      ++counts[grid->values.emplace_back(value.get<int>())];
    }
    counts.erase(0);  // an empty cell
    for (const auto& [value, count] : counts) {
      ValueCells& cells = values_[{layer.text("__identifier"), value}];
      cells.count += count;
      cells.grids.push_back(grid);
    }
  }

  void read_spawns(const JsonObject& layer, Vec origin) {
    for (const Json& entry : layer.list("entityInstances")) {
      const JsonObject entity(entry);
      if (!names_spawn(entity.text("__identifier"))) continue;
      const Vec size{pixels(entity, "width"), pixels(entity, "height")};
      map_.spawns.push_back(origin + entity.point("px", {}) + (0.5 - entity.point("__pivot", {})) * size);
    }
  }

  const Path& folder_;
  const Warn& warn_;
  LayeredMap map_;
  Polygon level_corners_;
  std::map<std::pair<std::string, int>, ValueCells> values_;  // by layer and value
  std::size_t bytes_held_ = 0;
};

}  // namespace

LayeredMap read_ldtk(std::string_view bytes, const Path& folder, const Warn& warn) {
  const LargeJson project(text::parse_json(bytes));
  return ProjectReader(folder, warn).read(JsonObject(*project));
}

}  // namespace kite::lab
