#include "lab/level/tiled/map.hpp"

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/object_layer.hpp"
#include "lab/level/tiled/tile_layer.hpp"
#include "lab/progress.hpp"
#include "text/words.hpp"

namespace kite::lab::tiled {
namespace {

class MapReader {
 public:
  MapReader(const Path& folder, const Context& context)
      : folder_(folder), context_(context), objects_(folder, tilesets_, context) {}

  LayeredMap read(const JsonObject& json) {
    const Grid& grid = context_.grid;
    for (const Json& entry : list_or_none(json, "tilesets")) tilesets_.add(JsonObject(entry), folder_, context_);
    read_layers(json, {});
    map_.projection = grid.projection();
    map_.frame = grid.frame_of(grid.cells());
    if (map_.floors.empty()) map_.floors.push_back(grid.outline_of(grid.cells()));
    if (grid.kind() == Grid::Kind::kOrthogonal) map_.floors = {corners_of(bounds_of_all(map_.floors))};
    return std::move(map_);
  }

 private:
  // `group` has what its layers inherit.
  void read_layers(const JsonObject& parent, const MapLayer& group) {
    const Json& entries = parent.list("layers");
    for (std::size_t index = 0; index < entries.size(); ++index) {
      if (group.path.empty()) report_progress(tr_key("Reading the map"), index, entries.size());
      const JsonObject json(entries[index]);
      MapLayer layer{.path = group.path, .marks = {}};
      layer.path.push_back(json.text("name"));
      within(tr("layer \"{}\"", layer.path.back()), [&] {
        layer.offset = group.offset + Vec(pixels(json, "offsetx"), pixels(json, "offsety"));
        layer.marks = context_.classes.marks_of(json, false);
        layer.marks.push_back(layer_name_mark(layer.path.back()));
        add_outside(layer.marks, group.marks);
        context_.budget.spend_on(layer.marks);
        read_layer(json, std::move(layer));
      });
    }
  }

  void read_layer(const JsonObject& json, MapLayer layer) {
    const std::string type = json.text("type");
    if (type == "group") return read_layers(json, layer);
    if (type == "imagelayer") return;
    if (type == "tilelayer") {
      if (const std::optional<Box> cells = read_tile_layer(json, tilesets_, context_, layer))
        map_.floors.push_back(moved({context_.grid.outline_of(*cells)}, layer.offset)[0]);
    } else if (type == "objectgroup") {
      layer.kind = MapLayer::Kind::kObjects;
      objects_.read_layer(json, layer);
    } else {
      json.refuse("type", tr("tilelayer, objectgroup, imagelayer or group"));
    }
    map_.layers.push_back(std::move(layer));
  }

  const Path& folder_;
  const Context& context_;
  Tilesets tilesets_;
  ObjectReader objects_;
  LayeredMap map_;
};

}  // namespace

LayeredMap read_map(std::string_view bytes, const Path& folder, MapBudget& budget, const Warn& warn) {
  const LargeJson document(parse_document(bytes));
  const JsonObject json(*document);
  if (const std::string type = json.text("type", "map"); type != "map")
    throw UserError(tr("this is a {}, not a Tiled map; import the map that uses it", text::abridged(type)));
  const Grid grid(json);
  const Classes classes(folder, warn);
  return MapReader(folder, {grid, classes, budget, warn}).read(json);
}

}  // namespace kite::lab::tiled
