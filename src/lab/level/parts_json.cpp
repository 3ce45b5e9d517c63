#include "lab/level/parts_json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/unknown_keys.hpp"
#include "lab/level/json_shapes.hpp"
#include "lab/level/level_limits.hpp"

namespace kite::lab {
namespace {

std::vector<std::uint32_t> read_face(const Json& json, std::size_t number, std::size_t vertex_count) {
  const auto is_vertex = [&](const Json& one) {
    return one.is_number() && one >= 0 && one < vertex_count && one == std::floor(one.get<double>());
  };
  if (!json.is_array() || json.size() < 3 || json.size() > kMaxFaceCorners || !std::ranges::all_of(json, is_vertex)) {
    refuse_value(
        fmt::format("faces[{}]", number), json,
        fmt::format("a list of 3 to {} vertices, by their numbers from 0 and under {}", kMaxFaceCorners, vertex_count));
  }
  return json.get<std::vector<std::uint32_t>>();
}

class PartReader {
 public:
  explicit PartReader(const Level& level) : level_(level) {}

  Walker walker(const JsonObject& object) const {
    return {path(object), object.number("speed", 0, 30, Walker{}.speed),
            object.number("radius", 0.01, 10, Walker{}.radius)};
  }

  Link link(const JsonObject& object) const {
    if (object.has("two_way") && !object.at("two_way").is_boolean()) object.refuse("two_way", tr("true or false"));
    return {place(object.at("from"), "from"), place(object.at("to"), "to"),
            object.has("two_way") && object.at("two_way").get<bool>()};
  }

  Platform platform(const JsonObject& object) const {
    const Platform usual;
    return {read_polygon(object.at("deck"), "deck"), path(object), object.number("speed", 0.01, 50, usual.speed),
            object.number("wait", 0, kMaxSeconds, usual.wait), object.number("turn", -3600, 3600, usual.turn)};
  }

 private:
  Place place(const Json& json, const std::string& where) const {
    const Place found = read_place(json, where, level_.spawn_height);
    if (found.height != 0 && !level_.has_mesh())
      refuse_value(where, json, tr("[x, y], since only a level with a mesh has heights"));
    return found;
  }

  std::vector<Place> path(const JsonObject& object) const {
    std::vector<Place> places;
    for (const Json& point : object.list("path"))
      places.push_back(place(point, fmt::format("path[{}]", places.size())));
    if (places.empty()) object.refuse("path", tr("a list of points: [[x, y], [x, y]]"));
    return places;
  }

  const Level& level_;
};

Json places_to_json(const std::vector<Place>& places, bool with_height) {
  Json list = Json::array();
  for (const Place& place : places) list.push_back(place_to_json(place, with_height));
  return list;
}

}  // namespace

NavMesh read_mesh(const Json& json, const Warn& warn) {
  const JsonObject object(json);
  NavMesh mesh;
  mesh.unknown_keys = unknown_keys_in(json, "mesh.", {"radius", "vertices", "faces"}, warn);
  mesh.radius = object.number("radius", kLeastMeshRadius, kMostMeshRadius, mesh.radius);
  check_face_count(object.list("faces").size());
  for (const Json& vertex : object.list("vertices"))
    mesh.vertices.push_back(read_place(vertex, fmt::format("vertices[{}]", mesh.vertices.size()), 0));
  for (const Json& face : object.list("faces"))
    mesh.faces.push_back(read_face(face, mesh.faces.size(), mesh.vertices.size()));
  if (mesh.faces.empty()) object.refuse("faces", tr("at least one face, such as [[0, 1, 2]]"));
  return mesh;
}

void read_parts(Level& level, const JsonObject& document, const Warn& warn) {
  const PartReader reader(level);
  const auto read_list = [&](const char* key, auto& parts, auto read, const std::vector<std::string>& keys) {
    if (!document.has(key)) return;
    for (const Json& entry : document.list(key)) {
      const std::string where = fmt::format("{}[{}]", key, parts.size());
      parts.push_back(within(where, [&] { return (reader.*read)(JsonObject(entry)); }));
      parts.back().unknown_keys = unknown_keys_in(entry, where + ".", keys, warn);
    }
  };
  read_list("walkers", level.walkers, &PartReader::walker, {"path", "speed", "radius"});
  read_list("links", level.links, &PartReader::link, {"from", "to", "two_way"});
  read_list("platforms", level.platforms, &PartReader::platform, {"deck", "path", "speed", "wait", "turn"});
  if (level.platforms.size() > kMaxPlatforms)
    throw UserError(tr("the level has {} platforms; the limit is {}", level.platforms.size(), kMaxPlatforms));
}

Json mesh_to_json(const NavMesh& mesh) {
  Json json = with_unknown_keys({{"radius", mesh.radius}}, mesh.unknown_keys);
  json["vertices"] = places_to_json(mesh.vertices, true);
  json["faces"] = mesh.faces;
  return json;
}

void write_parts(Json& document, const Level& level) {
  const bool with_height = level.has_mesh();
  for (const Walker& walker : level.walkers) {
    document["walkers"].push_back(with_unknown_keys(
        {{"path", places_to_json(walker.path, with_height)}, {"speed", walker.speed}, {"radius", walker.radius}},
        walker.unknown_keys));
  }
  for (const Link& link : level.links) {
    document["links"].push_back(with_unknown_keys({{"from", place_to_json(link.from, with_height)},
                                                   {"to", place_to_json(link.to, with_height)},
                                                   {"two_way", link.two_way}},
                                                  link.unknown_keys));
  }
  for (const Platform& platform : level.platforms) {
    document["platforms"].push_back(with_unknown_keys({{"deck", polygon_to_json(platform.deck)},
                                                       {"path", places_to_json(platform.path, with_height)},
                                                       {"speed", platform.speed},
                                                       {"wait", platform.wait},
                                                       {"turn", platform.turn}},
                                                      platform.unknown_keys));
  }
}

}  // namespace kite::lab
