#include "lab/level/tiled/document.hpp"

#include <pugixml.hpp>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/level/layered_map.hpp"
#include "lab/level/level_limits.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab::tiled {
namespace {

using Node = pugi::xml_node;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

// What is no number stays text, for the reader to refuse by its key.
Json number_or_text(const std::string& written) {
  const std::optional<WrittenNumber> number = read_number(written);
  if (!number) return written;
  const bool is_whole = number->value == std::floor(number->value) && std::abs(number->value) < 1e15;
  return is_whole ? Json(static_cast<std::int64_t>(number->value)) : Json(number->value);
}

Json value_of(Node property, const char* attribute, int depth) {
  if (depth > text::kMaxNesting) throw UserError(tr("properties are nested more than {} deep", text::kMaxNesting));
  const std::string_view type = property.attribute("type").value();
  if (type != "class") {
    const std::string written = property.attribute(attribute).as_string(property.text().get());
    return type == "int" ? number_or_text(written) : Json(written);
  }
  Json members = Json::object();
  for (const Node member : property.child("properties").children("property"))
    members[member.attribute("name").value()] = value_of(member, attribute, depth + 1);
  return members;
}

Json property_of(Node property, const char* value_attribute) {
  return {{"name", property.attribute("name").value()},
          {"propertytype", property.attribute("propertytype").value()},
          {"value", value_of(property, value_attribute, 1)}};
}

Json attributes_of(Node node) {
  Json json = Json::object();
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string name = attribute.name();
    if (is_one_of(name, {"name", "type", "class", "source", "template", "orientation", "objectalignment",
                         "tilerendersize", "fillmode", "staggeraxis", "staggerindex"}))
      json[name] = attribute.value();
    if (is_one_of(name, {"id", "gid", "firstgid", "x", "y", "width", "height", "tilewidth", "tileheight", "offsetx",
                         "offsety", "rotation", "hexsidelength", "tileid"}))
      json[name] = number_or_text(attribute.value());
  }
  for (const Node property : node.child("properties").children("property"))
    json["properties"].push_back(property_of(property, "value"));
  return json;
}

Json points_of(Node shape) {
  Json points = Json::array();
  for (const std::string& pair : text::split(shape.attribute("points").value(), ' ')) {
    if (pair.empty()) continue;
    const std::size_t comma = pair.find(',');
    points.push_back({{"x", number_or_text(pair.substr(0, comma))},
                      {"y", number_or_text(comma == std::string::npos ? "" : pair.substr(comma + 1))}});
  }
  return points;
}

Json object_of(Node node) {
  Json object = attributes_of(node);
  for (const Node shape : node.children()) {
    const std::string name = shape.name();
    if (is_one_of(name, {"polygon", "polyline"})) {
      object[name] = points_of(shape);
    } else if (is_one_of(name, {"ellipse", "capsule", "point", "text"})) {
      object[name] = true;
    } else if (!is_one_of(name, {"properties", ""})) {
      throw UserError(tr("the object shape <{}> is not supported", text::abridged(name)));
    }
  }
  return object;
}

Json object_group_of(Node node) {
  Json group = attributes_of(node);
  group["type"] = "objectgroup";
  Json& objects = group["objects"] = Json::array();
  for (const Node object : node.children("object")) objects.push_back(object_of(object));
  return group;
}

std::string tiles_in(Node holder, bool is_encoded) {
  if (is_encoded) return holder.text().get();
  std::string csv;
  for (const Node tile : holder.children("tile")) (csv += tile.attribute("gid").as_string("0")) += ',';
  return csv;
}

Json tile_layer_of(Node node) {
  Json layer = attributes_of(node);
  const Node data = node.child("data");
  const bool is_encoded = !data.attribute("encoding").empty();
  layer["type"] = "tilelayer";
  layer["encoding"] = data.attribute("encoding").as_string("csv");
  layer["compression"] = data.attribute("compression").value();
  if (node.root().child("map").attribute("infinite").as_bool() || !data.child("chunk").empty()) {
    Json& chunks = layer["chunks"] = Json::array();
    for (const Node chunk : data.children("chunk"))
      chunks.emplace_back(attributes_of(chunk))["data"] = tiles_in(chunk, is_encoded);
  } else {
    layer["data"] = tiles_in(data, is_encoded);
  }
  return layer;
}

Json layers_in(Node parent, int depth) {
  if (depth > text::kMaxNesting) throw UserError(tr("groups are nested more than {} deep", text::kMaxNesting));
  Json layers = Json::array();
  for (const Node node : parent.children()) {
    const std::string_view kind = node.name();
    if (kind == "layer") layers.push_back(tile_layer_of(node));
    if (kind == "objectgroup") layers.push_back(object_group_of(node));
    if (kind != "group") continue;
    Json& group = layers.emplace_back(attributes_of(node));
    group["type"] = "group";
    group["layers"] = layers_in(node, depth + 1);
  }
  return layers;
}

Json terrain_set_of(Node node) {
  Json set = attributes_of(node);
  for (const Node colour : node.children("wangcolor")) set["colors"].push_back(attributes_of(colour));
  for (const Node tile : node.children("wangtile")) {
    Json& parts = set["wangtiles"].emplace_back(attributes_of(tile))["wangid"];
    for (const std::string& part : text::split(tile.attribute("wangid").value(), ','))
      parts.push_back(number_or_text(part));
  }
  return set;
}

Json object_types_of(Node root) {
  Json types = Json::array();
  for (const Node node : root.children("objecttype")) {
    Json& type = types.emplace_back(attributes_of(node));
    for (const Node property : node.children("property")) type["members"].push_back(property_of(property, "default"));
  }
  return types;
}

Json tileset_of(Node node) {
  Json tileset = attributes_of(node);
  tileset["type"] = "tileset";
  tileset["tileoffset"] = attributes_of(node.child("tileoffset"));
  tileset["grid"] = attributes_of(node.child("grid"));
  for (const Node set : node.child("wangsets").children("wangset")) tileset["wangsets"].push_back(terrain_set_of(set));
  for (const Node tile_node : node.children("tile")) {
    Json& tile = tileset["tiles"].emplace_back(attributes_of(tile_node));
    const Json image = attributes_of(tile_node.child("image"));
    if (image.contains("width")) tile["imagewidth"] = image["width"];
    if (image.contains("height")) tile["imageheight"] = image["height"];
    tile["objectgroup"] = object_group_of(tile_node.child("objectgroup"));
  }
  return tileset;
}

// Before parsing, since an element takes many times its own length in memory.
void check_element_count(std::string_view xml) {
  std::size_t count = 0;
  for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1)) {
    const std::string_view rest = xml.substr(at + 1);
    if (!rest.starts_with('/') && !rest.starts_with("tile gid") && !rest.starts_with("tile/")) ++count;
  }
  if (count > kMaxPolygons)
    throw UserError(tr("the map has more than {} objects and layers; import a part of it", kMaxPolygons));
}

Json document_of(Node root) {
  const std::string kind = root.name();
  if (kind == "tileset") return tileset_of(root);
  if (kind == "objecttypes") return object_types_of(root);
  Json document = attributes_of(root);
  document["type"] = kind;
  if (kind == "template") {
    if (!root.child("tileset").empty()) document["tileset"] = tileset_of(root.child("tileset"));
    document["object"] = object_of(root.child("object"));
    return document;
  }
  for (const Node tileset : root.children("tileset")) document["tilesets"].push_back(tileset_of(tileset));
  document["layers"] = layers_in(root, 1);
  return document;
}

}  // namespace

Json parse_document(std::string_view bytes) {
  const std::string content = text::decode(bytes);
  if (trimmed(content).empty()) throw UserError(tr("the file is empty; it should hold what Tiled saves"));
  if (!trimmed(content).starts_with('<')) return text::parse_json(content);
  check_element_count(content);
  pugi::xml_document xml;
  const pugi::xml_parse_result result =
      xml.load_buffer(content.data(), content.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    text::fail_at(content, static_cast<std::size_t>(result.offset), "not valid XML ({}); save it again from Tiled",
                  {text::lower_case(result.description())});
  }
  return document_of(xml.document_element());
}

double pixels(const JsonObject& object, const std::string& key) {
  return object.number(key, -kMaxPixels, kMaxPixels, 0);
}

const Json& list_or_none(const JsonObject& object, const char* key) {
  static const Json none = Json::array();
  return object.has(key) ? object.list(key) : none;
}

}  // namespace kite::lab::tiled
