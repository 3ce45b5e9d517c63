#include "lab/level/tiled/tileset_reader.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"

namespace kite::lab::tiled {
namespace {

Vec anchor_of(const JsonObject& tileset, const Grid& grid) {
  const Vec usual{grid.kind() == Grid::Kind::kIsometric ? 0.5 : 0, 1};
  const std::map<std::string, Vec> anchors{{"unspecified", usual}, {"topleft", {0, 0}},    {"top", {0.5, 0}},
                                           {"topright", {1, 0}},   {"left", {0, 0.5}},     {"center", {0.5, 0.5}},
                                           {"right", {1, 0.5}},    {"bottomleft", {0, 1}}, {"bottom", {0.5, 1}},
                                           {"bottomright", {1, 1}}};
  const auto found = anchors.find(tileset.text("objectalignment", "unspecified"));
  if (found == anchors.end())
    tileset.refuse("objectalignment", tr("a corner or side, such as bottomleft, top or center"));
  return found->second;
}

Grid shape_grid_of(const JsonObject& tileset) {
  if (!tileset.has("grid") || JsonObject(tileset.at("grid")).text("orientation") != "isometric")
    return {Grid::Kind::kOrthogonal, {1, 1}};
  const JsonObject grid(tileset.at("grid"));
  return {Grid::Kind::kIsometric, {grid.number("width", 1, kMaxPixels), grid.number("height", 1, kMaxPixels)}};
}

// Before Tiled 1.2, JSON kept the tiles and their properties in two objects, by id.
Json tiles_of(const JsonObject& tileset) {
  if (tileset.has("tiles") && tileset.at("tiles").is_array()) return tileset.at("tiles");
  std::map<std::string, Json> by_id;
  for (const std::string key : {"tiles", "tileproperties"}) {
    if (!tileset.has(key)) continue;
    if (!tileset.at(key).is_object()) tileset.refuse(key, tr("a list: [ ... ]"));
    for (const auto& tile : tileset.at(key).items()) {
      Json& own = by_id.try_emplace(tile.key(), Json::object()).first->second;
      if (key == "tileproperties") own["properties"] = tile.value();
      if (key == "tiles" && tile.value().is_object()) own = tile.value();
      const std::optional<WrittenNumber> id = read_number(tile.key());
      own["id"] = id ? Json(id->value) : Json(tile.key());
    }
  }
  Json tiles = Json::array();
  for (auto& tile : by_id) tiles.push_back(std::move(tile.second));
  return tiles;
}

class TilesetReader {
 public:
  TilesetReader(const JsonObject& json, const Path& folder, const Context& context)
      : json_(json), folder_(folder), context_(context), shape_grid_(shape_grid_of(json)) {}

  Tileset read() {
    tileset_.usual.size = {json_.number("tilewidth", 1, kMaxPixels), json_.number("tileheight", 1, kMaxPixels)};
    if (json_.has("tileoffset")) {
      const JsonObject offset(json_.at("tileoffset"));
      tileset_.offset = {pixels(offset, "x"), pixels(offset, "y")};
    }
    tileset_.anchor = anchor_of(json_, context_.grid);
    tileset_.drawn_at_grid_size = json_.text("tilerendersize") == "grid";
    tileset_.keeps_aspect = json_.text("fillmode") == "preserve-aspect-fit";
    tileset_.marks = context_.classes.marks_of(json_, false);
    for (const Json& entry : tiles_of(json_)) {
      const JsonObject tile(entry);
      const auto id = static_cast<Gid>(tile.whole("id", 0, kMostTileId));
      tileset_.tiles[id] = within(tr("tile {}", id), [&] { return read_tile(tile); });
    }
    for (const Json& set : list_or_none(json_, "wangsets")) read_terrains(JsonObject(set));
    return std::move(tileset_);
  }

 private:
  TileKind read_tile(const JsonObject& tile) {
    // A tile in a collection of images may be a part of its image.
    const auto extent = [&](const std::string& key, double usual) {
      return tile.number(key, 1, kMaxPixels, tile.number("image" + key, 1, kMaxPixels, usual));
    };
    TileKind kind{{extent("width", tileset_.usual.size.x), extent("height", tileset_.usual.size.y)},
                  context_.classes.traits_of(tile, true)};
    if (!tile.has("objectgroup")) return kind;
    const JsonObject group(tile.at("objectgroup"));
    const MapMarks groups = context_.classes.marks_of(group, false);
    for (const Json& entry : list_or_none(group, "objects")) {
      CollisionShape shape = read_shape(entry, kind.size);
      add_outside(shape.marks, groups);
      context_.budget.spend_on(shape.marks);
      if (!shape.shapes.empty()) kind.shapes.push_back(std::move(shape));
    }
    return kind;
  }

  CollisionShape read_shape(const Json& entry, Vec tile_size) {
    const Traits own = context_.classes.traits_of(JsonObject(entry), true);
    Json whole = template_of(JsonObject(entry).text("template"));
    const Traits inherited = context_.classes.traits_of(JsonObject(whole), true);
    whole.update(entry);
    const JsonObject object(whole);
    CollisionShape shape{outline_of(object, shape_grid_, context_.grid.line_thickness()),
                         context_.classes.marks_of({&own, &inherited})};
    // The cell lies at the foot of the tile's picture.
    if (shape_grid_.has_diamonds()) shape.shapes = moved(shape.shapes, {0, tile_size.y - shape_grid_.tile().y});
    // A shape that is named "collision" says no more than any other.
    MapMarks named = marks_of_name(object.text("name"));
    std::erase_if(named, [](const MapMark& mark) { return mark.meaning == Meaning::kWall; });
    add_outside(shape.marks, named);
    return shape;
  }

  const Json& template_of(const std::string& file) {
    if (!templates_.contains(file)) {
      templates_[file] = within(tr("template \"{}\"", file), [&] {
        return JsonObject(parse_document(read_linked_file(folder_ / to_path(file)))).at("object");
      });
    }
    return templates_[file];
  }

  // A tile is of a terrain that has more than half of its corners and edges.
  void read_terrains(const JsonObject& set) {
    std::vector<MapMarks> terrains;
    for (const Json& entry : list_or_none(set, "colors")) {
      MapMarks& marks = terrains.emplace_back(context_.classes.marks_of(JsonObject(entry), false));
      add_place(marks, {name_mark(JsonObject(entry).text("name"))});
      add_outside(marks, context_.classes.marks_of(set, false));
      context_.budget.spend_on(marks);
    }
    for (const Json& entry : list_or_none(set, "wangtiles")) {
      const JsonObject tile(entry);
      if (!tile.has("wangid") || !tile.at("wangid").is_array() || tile.at("wangid").size() != 8) continue;
      const Json& parts = tile.at("wangid");
      const std::ptrdiff_t places = set.text("type") == "corner" || set.text("type") == "edge" ? 4 : 8;
      const auto most = std::find_if(parts.begin(), parts.end(), [&](const Json& part) {
        return part.is_number_integer() && part > 0 && part <= terrains.size() &&
               2 * std::count(parts.begin(), parts.end(), part) > places;
      });
      if (most == parts.end()) continue;
      const auto id = static_cast<Gid>(tile.whole("tileid", 0, kMostTileId));
      const MapMarks& marks = terrains[most->get<std::size_t>() - 1];
      context_.budget.spend_on(marks);
      add_outside(tileset_.tiles.try_emplace(id, tileset_.usual).first->second.terrains, marks);
    }
  }

  const JsonObject& json_;
  const Path& folder_;
  const Context& context_;
  Grid shape_grid_;
  Tileset tileset_;
  std::map<std::string, Json> templates_{{"", Json::object()}};
};

}  // namespace

Tileset read_tileset(const JsonObject& json, const Path& folder, const Context& context) {
  return TilesetReader(json, folder, context).read();
}

}  // namespace kite::lab::tiled
