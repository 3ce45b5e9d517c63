#include "lab/level/ldtk/project.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/level/ldtk/layers.hpp"
#include "lab/progress.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab::ldtk {
namespace {

constexpr double kCellsBetweenWorlds = 10;

// Each world has coordinates of its own. The first keeps them, and the rest follow it in a row.
void add_world(LayeredMap& map, LayeredMap world, const std::string& name, const Warn& warn) {
  Vec shift{};
  if (!map.floors.empty()) {
    const Box before = bounds_of_all(map.floors);
    const Box own = bounds_of_all(world.floors);
    const double cell = map.projection.cell_width;
    shift = {before.high.x + kCellsBetweenWorlds * cell - own.low.x, before.high.y - own.high.y};
    warn(tr("world \"{}\" is placed beside the others, from {:g} cells along x", name, (own.low.x + shift.x) / cell));
  }
  for (MapLayer& layer : world.layers) {
    layer.offset += shift;
    if (!name.empty()) layer.path.insert(layer.path.begin(), name);
    map.layers.push_back(std::move(layer));
  }
  std::ranges::move(moved(std::move(world.floors), shift), std::back_inserter(map.floors));
}

struct WorldReader {
  const Path& folder;
  const Definitions& definitions;
  MapBudget& budget;
  const Warn& warn;
  LayeredMap map{};

  LayeredMap read(const JsonObject& world) {
    const Json& levels = list_in(world, "levels");
    const bool in_a_row = text_in(world, "worldLayout") == "LinearHorizontal";
    const bool in_a_column = text_in(world, "worldLayout") == "LinearVertical";
    double ground_depth = kMaxPixels;
    for (const Json& entry : levels) {
      const double depth = pixels(JsonObject(entry), "worldDepth");
      if (std::abs(depth) < std::abs(ground_depth)) ground_depth = depth;
    }
    Vec next{};  // linear layouts store no positions
    for (const Json& entry : levels) {
      report_progress(tr_key("Reading the map"), map.floors.size(), levels.size());
      const JsonObject level(entry);
      const std::string where = tr("level \"{}\"", level.text("identifier"));
      if (pixels(level, "worldDepth") != ground_depth) {
        warn(fmt::format("{} is left out: stacked levels are not supported, and only depth {} is read", where,
                         ground_depth));
        continue;
      }
      within(where, [&] {
        const Vec size{level.number("pxWid", 1, kMaxPixels), level.number("pxHei", 1, kMaxPixels)};
        const Vec origin = in_a_row || in_a_column ? next : Vec(pixels(level, "worldX"), pixels(level, "worldY"));
        next += in_a_row ? Vec(size.x, 0) : Vec(0, size.y);
        map.floors.push_back(corners_of({origin, origin + size}));
        read_level(level, origin);
      });
    }
    return std::move(map);
  }

  void read_level(const JsonObject& level, Vec origin) {
    if (level.has("layerInstances") && !level.at("layerInstances").is_null()) return read_layers(level, origin);
    const std::string file = level.text("externalRelPath");
    within(file, [&] {
      const LargeJson own(text::parse_json(read_linked_file(folder / to_path(file))));
      read_layers(JsonObject(*own), origin);
    });
  }

  void read_layers(const JsonObject& level, Vec origin) {
    for (const Json& entry : level.list("layerInstances")) {
      const JsonObject layer(entry);
      map.layers.push_back(within(tr("layer \"{}\"", layer.text("__identifier")),
                                  [&] { return read_layer(layer, definitions, budget); }));
      map.layers.back().offset += origin;
    }
  }
};

}  // namespace

LayeredMap read_project(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn) {
  const LargeJson document(text::parse_json(bytes));
  const JsonObject project(*document);
  if (project.has("layerInstances")) throw UserError(tr("this is one level of an LDtk project; import the .ldtk file"));
  const Definitions definitions(project);
  LayeredMap map;
  map.projection.cell_width = project.number("defaultGridSize", 1, kMaxPixels, 16);
  const Json& worlds = list_in(project, "worlds");
  for (std::size_t index = 0; index < std::max<std::size_t>(1, worlds.size()); ++index) {
    const JsonObject json(worlds.empty() ? *document : worlds[index]);
    const std::string name = worlds.size() > 1 ? json.text("identifier", fmt::format("World {}", index + 1)) : "";
    const auto read = [&] { return WorldReader{folder, definitions, budget, warn}.read(json); };
    LayeredMap world = name.empty() ? read() : within(tr("world \"{}\"", name), read);
    if (!world.floors.empty()) add_world(map, std::move(world), name, warn);
  }
  if (map.floors.empty()) throw UserError(tr("the project has no levels"));
  map.frame = {{0, bounds_of_all(map.floors).high.y}};  // x stays the world's own
  return map;
}

}  // namespace kite::lab::ldtk
