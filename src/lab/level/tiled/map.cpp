#include "lab/level/tiled/map.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"
#include "lab/level/tiled/tile_layer.hpp"
#include "lab/level/usual_names.hpp"
#include "text/words.hpp"

namespace kite::lab::tiled {
namespace {

using Kind = MapPart::Kind;

// What a layer inherits from its groups.
struct Place {
  std::vector<std::string> path;
  Vec offset{};
};

struct Object {
  Json json;  // with its template's keys filled in
  std::optional<Tile> tile;

  Shapes shapes(double cell_width) const {
    const JsonObject object(json);
    return within(tr("object {}", object.number("id", 0, UINT32_MAX, 0)), [&] {
      if (object.has(kTemplateProblem)) throw UserError(object.text(kTemplateProblem));
      return tile ? tile->shapes_as(object) : outline_of(object, cell_width);
    });
  }

  std::string class_name() const { return JsonObject(json).text("class", JsonObject(json).text("type")); }

  // A template that cannot be read matters only if its object is taken.
  static constexpr const char* kTemplateProblem = "template problem";
};

Object object_of(const Json& json, const Tilesets& tilesets) {
  const JsonObject object(json);
  const auto gid = static_cast<Gid>(object.number("gid", 0, UINT32_MAX, 0));
  return {json, is_a_tile(gid) ? std::optional(tilesets.tile(gid)) : std::nullopt};
}

class MapReader {
 public:
  MapReader(const Path& folder, const Warn& warn) : folder_(folder), warn_(warn) {}

  LayeredMap read(const JsonObject& json) {
    if (const std::string type = json.text("type", "map"); type != "map")
      throw UserError(tr("this is a {}, not a Tiled map; import the map that uses it", text::abridged(type)));
    if (const std::string orientation = json.text("orientation", "orthogonal"); orientation != "orthogonal")
      throw UserError(
          tr("{} maps are not supported; the orientation should be orthogonal", text::abridged(orientation)));
    const Vec cells{json.whole("width", 0, kMaxPixels), json.whole("height", 0, kMaxPixels)};
    check_cell_count(cells.x, cells.y);
    cell_ = {json.whole("tilewidth", 1, kMaxPixels), json.whole("tileheight", 1, kMaxPixels)};
    for (const Json& entry : list_or_none(json, "tilesets")) tilesets_->add(JsonObject(entry), folder_, cell_.x, warn_);
    read_layers(json, {});
    map_.cell_width = cell_.x;
    map_.bottom = cells.y * cell_.y;
    map_.area = tile_corners_.empty() ? Box{{0, 0}, cells * cell_} : bounds_of(tile_corners_);
    std::ranges::copy(spawns_by_layer_name_, std::back_inserter(map_.spawns));
    return std::move(map_);
  }

 private:
  void read_layers(const JsonObject& parent, const Place& outer) {
    for (const Json& entry : parent.list("layers")) {
      const JsonObject layer(entry);
      Place place = outer;
      place.path.push_back(layer.text("name"));
      within(tr("layer \"{}\"", place.path.back()), [&] {
        place.offset += Vec(pixels(layer, "offsetx"), pixels(layer, "offsety"));
        const std::string type = layer.text("type");
        if (type == "group") {
          read_layers(layer, place);
        } else if (type == "tilelayer") {
          read_tile_layer(layer, place);
        } else if (type == "objectgroup") {
          read_object_layer(layer, place);
        } else if (type != "imagelayer") {
          layer.refuse("type", tr("tilelayer, objectgroup, imagelayer or group"));
        }
      });
    }
  }

  // What a layer says of itself, besides its name.
  static std::string label_of(const JsonObject& layer) {
    const std::string property = solid_property(layer);
    return property.empty() ? layer.text("class") : property;
  }

  void read_tile_layer(const JsonObject& json, const Place& place) {
    const auto layer = std::make_shared<const TileLayer>(json, cell_, bytes_held_);
    std::size_t tiles = 0;
    std::size_t shaped = 0;
    std::size_t unknown = 0;
    for (const auto& [gid, count] : layer->uses()) {
      tiles += count;
      shaped += tilesets_->tile(gid).has_shapes() ? count : 0;
      unknown += tilesets_->tile(gid).is_unreadable() ? count : 0;
    }
    const Vec offset = place.offset;
    if (tiles > 0) tile_corners_.insert(tile_corners_.end(), {layer->area().low + offset, layer->area().high + offset});
    map_.parts.push_back({Kind::kLayer, place.path, "", label_of(json),
                          tiles == 1 ? tr("tile layer, 1 tile") : tr("tile layer, {} tiles", tiles),
                          [layer, offset] { return moved(layer->cells(), offset); }});
    if (shaped + unknown == 0) return;
    map_.parts.push_back(
        {Kind::kTileShapes, place.path, "", label_of(json),
         unknown > 0 ? tr("needs a tileset that cannot be read")
                     : (shaped == 1 ? tr("the shapes of 1 tile") : tr("the shapes of {} tiles", shaped)),
         [layer, offset, tilesets = tilesets_] { return moved(layer->collision_shapes(*tilesets), offset); }});
  }

  void read_object_layer(const JsonObject& json, const Place& place) {
    std::vector<Object> solid;
    std::vector<Object> shaped;
    std::map<std::string, std::vector<Object>> by_class;
    for (const Json& entry : list_or_none(json, "objects")) {
      const Object object = read_object(entry);
      if (names_spawn(JsonObject(object.json).text("name")) || names_spawn(object.class_name())) {
        map_.spawns.push_back(middle_of(object) + place.offset);
        if (!names_walls(JsonObject(object.json).text("name") + ' ' + object.class_name())) continue;
      }
      if (names_spawn(place.path.back())) spawns_by_layer_name_.push_back(middle_of(object) + place.offset);
      solid.push_back(object);
      if (object.tile && object.tile->has_shapes()) shaped.push_back(object);
      const std::string kind = object.class_name();
      if (names_walls(kind) || names_hazards(kind)) by_class[kind].push_back(object);
    }
    add_objects({Kind::kLayer,
                 place.path,
                 "",
                 label_of(json),
                 solid.size() == 1 ? tr("object layer, 1 object") : tr("object layer, {} objects", solid.size()),
                 {}},
                solid, place);
    if (!shaped.empty()) {
      add_objects(
          {Kind::kObjectShapes,
           place.path,
           "",
           label_of(json),
           shaped.size() == 1 ? tr("the shapes of 1 tile object") : tr("the shapes of {} tile objects", shaped.size()),
           {}},
          shaped, place);
    }
    for (const auto& [kind, objects] : by_class)
      add_objects({Kind::kValue,
                   place.path,
                   kind,
                   kind,
                   objects.size() == 1 ? tr("1 object of that class") : tr("{} objects of that class", objects.size()),
                   {}},
                  objects, place);
  }

  void add_objects(MapPart part, const std::vector<Object>& objects, const Place& place) {
    part.shapes = [objects, offset = place.offset, cell_width = cell_.x] {
      Shapes all;
      for (const Object& object : objects) {
        std::ranges::move(object.shapes(cell_width), std::back_inserter(all));
        check_polygon_count(all.size());
      }
      return moved(std::move(all), offset);
    };
    map_.parts.push_back(std::move(part));
  }

  Vec middle_of(const Object& object) const {
    const bool is_known =
        !object.json.contains(Object::kTemplateProblem) && !(object.tile && object.tile->is_unreadable());
    Shapes shapes = is_known ? object.shapes(cell_.x) : Shapes{};
    if (shapes.empty()) shapes = place_as(JsonObject(object.json), {Polygon{Vec{}}});
    const Box box = bounds_of(shapes[0]);
    return (box.low + box.high) / 2.0;
  }

  Object read_object(const Json& json) {
    Object own = object_of(json, *tilesets_);
    const std::string file = JsonObject(json).text("template");
    if (file.empty()) return own;
    if (!templates_.contains(file)) templates_.emplace(file, read_template(file));
    Object object = templates_.at(file);
    object.json.update(json);
    if (own.tile) object.tile = own.tile;
    return object;
  }

  Object read_template(const std::string& file) const {
    try {
      const Path path = folder_ / to_path(file);
      const Json json = parse_document(read_linked_file(path));
      const JsonObject document(json);
      Tilesets tilesets;
      if (document.has("tileset")) tilesets.add(JsonObject(document.at("tileset")), path.parent_path(), cell_.x, warn_);
      return object_of(document.at("object"), tilesets);
    } catch (const std::runtime_error& error) {
      const std::string problem = tr("template \"{}\": {}", file, message_of(error));
      warn_(problem);
      return {Json{{Object::kTemplateProblem, problem}}, std::nullopt};
    }
  }

  const Path& folder_;
  const Warn& warn_;
  LayeredMap map_;
  Vec cell_{};
  std::shared_ptr<Tilesets> tilesets_ = std::make_shared<Tilesets>();
  std::map<std::string, Object> templates_;
  Polygon tile_corners_;
  std::vector<Vec> spawns_by_layer_name_;  // second best to an object that is itself named so
  std::size_t bytes_held_ = 0;
};

}  // namespace

LayeredMap read_map(std::string_view bytes, const Path& folder, const Warn& warn) {
  const LargeJson document(parse_document(bytes));
  return MapReader(folder, warn).read(JsonObject(*document));
}

}  // namespace kite::lab::tiled
