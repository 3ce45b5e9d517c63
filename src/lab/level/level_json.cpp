#include "lab/level/level_json.hpp"

#include <fmt/format.h>

#include "lab/io/large_json.hpp"
#include "lab/level/level_file.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/spawn.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr const char* kFormat = "kite-level";
constexpr int kVersion = 1;

std::string one_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

[[noreturn]] void refuse(const std::string& where, const Json& value, const std::string& should_be) {
  throw UserError(fmt::format("{} is {}; it should be {}", where, text::abridged(one_line(value)), should_be));
}

void warn_of_unknown_keys(const Json& object, const std::string& prefix, const std::vector<std::string>& keys,
                          const Warn& warn) {
  for (const auto& item : object.items()) {
    if (std::ranges::count(keys, item.key()) > 0) continue;
    warn(fmt::format("unknown key \"{}{}\" is ignored; the nearest is \"{}\"", prefix, text::abridged(item.key()),
                     text::nearest(item.key(), keys)));
  }
}

Vec read_point(const Json& json, const std::string& where) {
  const bool is_pair = json.is_array() && json.size() == 2;
  if (is_pair || (json.contains("x") && json.contains("y"))) {
    const Json& x = is_pair ? json[0] : json["x"];
    const Json& y = is_pair ? json[1] : json["y"];
    if (x.is_number() && y.is_number()) {
      const Vec point{x.get<double>(), y.get<double>()};
      if (std::abs(point.x) <= kMaxCoordinate && std::abs(point.y) <= kMaxCoordinate) return point;
      refuse(where, json, fmt::format("within {} m of the origin", kMaxCoordinate));
    }
  }
  refuse(where, json, "a point, two numbers in metres: [x, y]");
}

std::vector<Polygon> read_polygons(const JsonObject& document, const std::string& key) {
  std::vector<Polygon> polygons;
  if (!document.has(key)) return polygons;
  for (const Json& points : document.list(key)) {
    const std::string where = fmt::format("{}[{}]", key, polygons.size());
    const char* should_be = "a polygon of 3 or more points: [[x, y], [x, y], [x, y]]";
    if (!points.is_array()) refuse(where, points, should_be);
    Polygon& polygon = polygons.emplace_back();
    for (const Json& point : points) polygon.push_back(read_point(point, fmt::format("{}[{}]", where, polygon.size())));
    while (polygon.size() > 1 && polygon.front() == polygon.back()) polygon.pop_back();
    if (polygon.size() < 3) refuse(where, points, should_be);
  }
  return polygons;
}

// The one number that goes with a position.
struct Detail {
  const char* key;
  double lowest;
  double highest;
  double fallback;
};

std::pair<Vec, double> read_placed(const Json& json, const std::string& where, const Detail& detail, const Warn& warn) {
  const Vec position =
      json.contains("position") ? read_point(json["position"], where + ".position") : read_point(json, where);
  if (!json.is_object()) return {position, detail.fallback};
  warn_of_unknown_keys(json, where + ".", {"position", "x", "y", detail.key}, warn);
  return {position, within(where, [&] {
            return JsonObject(json).number(detail.key, detail.lowest, detail.highest, detail.fallback);
          })};
}

Level read_level(const Json& json, const Warn& warn) {
  text::check_format(json, kFormat, kVersion);
  warn_of_unknown_keys(json, "", {"format", "version", "name", "notes", "walls", "hazards", "bystanders", "spawn"},
                       warn);
  const JsonObject document(json);
  Level level;
  level.name = document.text("name");
  level.notes = document.text("notes");
  level.walls = read_polygons(document, "walls");
  level.hazards = read_polygons(document, "hazards");
  if (document.has("bystanders")) {
    for (const Json& entry : document.list("bystanders")) {
      const std::string where = fmt::format("bystanders[{}]", level.bystanders.size());
      const auto [position, radius] = read_placed(entry, where, {"radius", 0.01, 100, Bystander{}.radius}, warn);
      level.bystanders.push_back({position, radius});
    }
  }
  if (document.has("spawn"))
    std::tie(level.spawn, level.spawn_facing) = read_placed(json["spawn"], "spawn", {"facing", -3600, 3600, 0}, warn);
  return level;
}

Vec spawn_among_walls(const Level& level) {
  Polygon points;
  for (const auto* polygons : {&level.walls, &level.hazards}) {
    for (const Polygon& polygon : *polygons) points.insert(points.end(), polygon.begin(), polygon.end());
  }
  const Box area = bounds_of(points);
  const std::optional<Vec> spot = find_roomy_spot(level, area, 1);
  return spot && is_free_ground(level, *spot) ? *spot : area.low - 1.0;
}

Json point_to_json(Vec point) { return Json::array({point.x, point.y}); }

Json polygons_to_json(const std::vector<Polygon>& polygons) {
  Json list = Json::array();
  for (const Polygon& polygon : polygons) {
    Json& points = list.emplace_back(Json::array());
    for (const Vec point : polygon) points.push_back(point_to_json(point));
  }
  return list;
}

// On one line, with the shortest digits that round-trip.
std::string inline_text(const Json& json) {
  if (json.is_number_float()) return text::shortest(json.get<double>());
  if (!json.is_structured()) return one_line(json);
  std::vector<std::string> parts;
  for (const auto& item : json.items())
    parts.push_back((json.is_object() ? '"' + item.key() + "\": " : "") + inline_text(item.value()));
  return json.is_object() ? '{' + text::join(parts, ", ") + '}' : '[' + text::join(parts, ", ") + ']';
}

}  // namespace

Level read_level_json(std::string_view bytes, const Warn& warn) {
  const LargeJson document(text::parse_json(bytes));
  Level level = read_level(*document, warn);
  if (!(*document).contains("spawn") && !is_free_ground(level, level.spawn)) level.spawn = spawn_among_walls(level);
  return level;
}

Level level_from_json(const Json& document) {
  try {
    return read_level(document, ignore_warning);
  } catch (const text::TextError& error) {
    throw UserError(error.what());
  }
}

Json level_to_json(const Level& level) {
  Json bystanders = Json::array();
  for (const Bystander& bystander : level.bystanders)
    bystanders.push_back({{"position", point_to_json(bystander.position)}, {"radius", bystander.radius}});
  Json document{{"format", kFormat}, {"version", kVersion}, {"name", level.name}, {"notes", level.notes}};
  document["spawn"] = {{"position", point_to_json(level.spawn)}, {"facing", level.spawn_facing}};
  // An ordered object copies its values as it grows, so the longest goes in last.
  document["bystanders"] = std::move(bystanders);
  document["hazards"] = polygons_to_json(level.hazards);
  document["walls"] = polygons_to_json(level.walls);
  return document;
}

std::string level_file_text(const Level& level) {
  const Json document = level_to_json(level);
  std::vector<std::string> entries;
  for (const auto& item : document.items()) {
    std::vector<std::string> lines;
    if (item.value().is_array()) {
      for (const Json& element : item.value()) lines.push_back(inline_text(element));
    }
    const std::string value =
        lines.empty() ? inline_text(item.value()) : "[\n    " + text::join(lines, ",\n    ") + "\n  ]";
    entries.push_back(fmt::format("  \"{}\": {}", item.key(), value));
  }
  return "{\n" + text::join(entries, ",\n") + "\n}\n";
}

}  // namespace kite::lab
