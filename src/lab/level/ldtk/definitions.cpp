#include "lab/level/ldtk/definitions.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::lab::ldtk {
namespace {

MapMarks tags_in(const JsonObject& object, const char* key) {
  MapMarks tags;
  for (const Json& tag : list_in(object, key)) {
    if (tag.is_string()) tags.push_back(class_mark(tag.get<std::string>()));
  }
  return tags;
}

// A tile's custom data is free text: words, lines such as "solid = true", or JSON.
MapMarks marks_in_text(std::string data) {
  std::erase(data, '"');
  std::ranges::replace_if(
      data, [](char one) { return std::string_view("{}[],;").find(one) != std::string::npos; }, '\n');
  MapMarks marks;
  for (const std::string& line : text::split(data, '\n')) {
    const std::size_t sign = line.find_first_of("=:");
    const std::string name(trimmed(std::string_view(line).substr(0, sign)));
    marks.push_back(sign == std::string::npos
                        ? class_mark(name)
                        : property_mark(name, std::string(trimmed(std::string_view(line).substr(sign + 1)))));
  }
  return marks;
}

void add_field(MapMarks& marks, const JsonObject& field) {
  if (!field.has("__value")) return;
  const Json& written = field.at("__value");
  const bool is_enum = text_in(field, "__type").find("Enum") != std::string::npos;
  for (const Json& value : written.is_array() ? written : Json::array({written})) {
    if (!value.is_primitive() || value.is_null()) continue;
    const std::string spelled = value.is_string() ? value.get<std::string>() : value.dump();
    marks.push_back(property_mark(field.text("__identifier"), spelled));
    if (is_enum) marks.push_back(name_mark(spelled));
  }
}

template <typename Key>
MapMarks marks_under(const std::map<Key, MapMarks>& table, const Key& key) {
  const auto found = table.find(key);
  return found == table.end() ? MapMarks() : found->second;
}

}  // namespace

double pixels(const JsonObject& object, const std::string& key) {
  return object.number(key, -kMaxPixels, kMaxPixels, 0);
}

const Json& list_in(const JsonObject& object, const char* key) {
  static const Json none = Json::array();
  return object.has(key) && !object.at(key).is_null() ? object.list(key) : none;
}

std::string text_in(const JsonObject& object, const char* key) {
  return object.has(key) && !object.at(key).is_null() ? object.text(key) : "";
}

int id_in(const JsonObject& object, const char* key) {
  return object.has(key) && !object.at(key).is_null() ? object.whole(key, -1, kMaxPixels) : -1;
}

Definitions::Definitions(const JsonObject& project) {
  if (!project.has("defs")) return;
  const JsonObject definitions(project.at("defs"));
  for (const Json& entry : list_in(definitions, "layers")) read_layer(JsonObject(entry));
  for (const Json& entry : list_in(definitions, "tilesets")) read_tileset(JsonObject(entry));
  for (const Json& entry : list_in(definitions, "entities"))
    entity_tags_[JsonObject(entry).text("identifier")] = tags_in(JsonObject(entry), "tags");
}

void Definitions::read_layer(const JsonObject& layer) {
  const std::string name = layer.text("identifier");
  layer_tags_[name] = tags_in(layer, "uiFilterTags");
  std::map<int, MapMarks> groups;
  for (const Json& entry : list_in(layer, "intGridValuesGroups"))
    groups[id_in(JsonObject(entry), "uid")] = {layer_name_mark(text_in(JsonObject(entry), "identifier"))};
  for (const Json& entry : list_in(layer, "intGridValues")) {
    const JsonObject value(entry);
    if (!value.has("value")) continue;
    const int number = value.whole("value", 0, kMaxPixels);
    MapMarks marks{name_mark(std::to_string(number)), layer_name_mark(text_in(value, "identifier"))};
    add_place(marks, marks_under(groups, id_in(value, "groupUid")));
    values_[{name, number}] = std::move(marks);
  }
}

void Definitions::read_tileset(const JsonObject& json) {
  Tileset& tileset = tilesets_[id_in(json, "uid")];
  tileset.tile_size = pixels(json, "tileGridSize");
  tileset.pitch = std::max(1.0, tileset.tile_size + pixels(json, "spacing"));
  tileset.padding = pixels(json, "padding");
  tileset.columns = pixels(json, "__cWid");
  tileset.tags = tags_in(json, "tags");
  for (const Json& entry : list_in(json, "enumTags")) {
    const MapMark tag = class_mark(text_in(JsonObject(entry), "enumValueId"));
    for (const Json& id : list_in(JsonObject(entry), "tileIds")) {
      if (id.is_number_unsigned() && id <= kMaxPixels) tileset.tiles[id.get<int>()].push_back(tag);
    }
  }
  for (const Json& entry : list_in(json, "customData"))
    add_outside(tileset.tiles[id_in(JsonObject(entry), "tileId")], marks_in_text(text_in(JsonObject(entry), "data")));
}

MapMarks Definitions::of_value(const std::string& layer, int value) const {
  const MapMarks defined = marks_under(values_, {layer, value});
  return defined.empty() ? MapMarks{name_mark(std::to_string(value)), layer_name_mark("")} : defined;
}

MapMarks Definitions::of_layer(const std::string& layer) const {
  MapMarks marks{layer_name_mark(layer)};
  add_place(marks, marks_under(layer_tags_, layer));
  return marks;
}

MapMarks Definitions::of_tile(int tileset, int tile) const {
  MapMarks marks;
  if (!tilesets_.contains(tileset)) return marks;
  add_place(marks, marks_under(tilesets_.at(tileset).tiles, tile));
  add_place(marks, tilesets_.at(tileset).tags);
  return marks;
}

MapMarks Definitions::of_picture(const JsonObject& picture) const {
  const int uid = id_in(picture, "tilesetUid");
  if (!tilesets_.contains(uid)) return {};
  const Tileset& tileset = tilesets_.at(uid);
  const Vec cell = glm::floor((Vec(pixels(picture, "x"), pixels(picture, "y")) - tileset.padding) / tileset.pitch);
  const double tile = std::clamp<double>(cell.y * tileset.columns + cell.x, -1, kMaxPixels);
  MapMarks marks;
  add_place(marks, marks_under(tileset.tiles, static_cast<int>(tile)));
  return marks;
}

// An instance lists every field, with its default if it was not changed.
MapMarks Definitions::of_entity(const JsonObject& entity) const {
  const std::string name = entity.text("__identifier");
  MapMarks fields;
  for (const Json& field : list_in(entity, "fieldInstances")) add_field(fields, JsonObject(field));
  MapMarks marks;
  add_place(marks, std::move(fields));
  add_place(marks, entity.has("__tags") ? tags_in(entity, "__tags") : marks_under(entity_tags_, name));
  add_place(marks, {class_mark(name)});
  if (entity.has("__tile") && entity.at("__tile").is_object())
    add_outside(marks, of_picture(JsonObject(entity.at("__tile"))));
  return marks;
}

double Definitions::tile_size(int tileset, double usual) const {
  return tilesets_.contains(tileset) && tilesets_.at(tileset).tile_size > 0 ? tilesets_.at(tileset).tile_size : usual;
}

}  // namespace kite::lab::ldtk
