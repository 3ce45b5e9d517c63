#include "lab/level/level_json.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/io/unknown_keys.hpp"
#include "lab/level/json_shapes.hpp"
#include "lab/level/level_file.hpp"
#include "lab/level/parts_json.hpp"
#include "lab/level/spawn.hpp"
#include "lab/level/thin_walls.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr const char* kFormat = "kite-level";
constexpr int kVersion = 2;

std::string one_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::vector<Polygon> read_polygons(const JsonObject& document, const std::string& key, const Warn& warn) {
  constexpr double kThickness = 0.1;  // m
  constexpr std::size_t kMostWarnings = 5;
  std::vector<Polygon> polygons;
  if (!document.has(key)) return polygons;
  const Json& list = document.list(key);
  std::size_t warnings = 0;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::string where = fmt::format("{}[{}]", key, index);
    polygons.push_back(read_polygon(list[index], where));
    std::optional<std::vector<Polygon>> mended = with_width(polygons.back(), kThickness);
    if (!mended) continue;
    if (mended->front() == polygons.back()) {
      // It has an area too, and so stays. In a level that was saved since, what mends it comes next.
      mended->erase(mended->begin());
      if (index + 1 < list.size() && list[index + 1] == polygon_to_json(mended->front())) continue;
    } else {
      polygons.pop_back();
    }
    if (++warnings <= kMostWarnings)
      warn(tr("{} has no width, in whole or in part, so there it is made {} m thick", where, kThickness));
    std::ranges::move(*mended, std::back_inserter(polygons));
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

struct Placed {
  Place place;
  double detail = 0;
  std::string unknown_keys;
};

// It may have a height only on a mesh.
Placed read_placed(const Json& json, const std::string& where, const Detail& detail, const Level& level,
                   const Warn& warn) {
  const bool is_nested = json.contains("position");
  const Json& point = is_nested ? json["position"] : json;
  const std::string name = is_nested ? where + ".position" : where;
  const Place place = level.has_mesh() ? read_place(point, name, 0) : Place{read_point(point, name)};
  if (!json.is_object()) return {place, detail.fallback, {}};
  const double number = within(
      where, [&] { return JsonObject(json).number(detail.key, detail.lowest, detail.highest, detail.fallback); });
  return {place, number, unknown_keys_in(json, where + ".", {"position", "x", "y", detail.key}, warn)};
}

void read_spawn(Level& level, const Json& json, const Warn& warn) {
  Place spawn;
  if (json.contains("spawn")) {
    const Placed read = read_placed(json["spawn"], "spawn", {"facing", -3600, 3600, 0}, level, warn);
    spawn = read.place;
    level.spawn_facing = read.detail;
    level.spawn_unknown_keys = read.unknown_keys;
  } else if (level.has_mesh()) {
    spawn = find_roomy_place(level.mesh);
  }
  level.spawn = spawn.position;
  level.spawn_height = spawn.height;
}

Level read_level(const Json& json, const Warn& warn) {
  text::check_format(json, kFormat, kVersion);
  Level level;
  level.unknown_keys = unknown_keys_in(json, "",
                                       {"format", "version", "name", "notes", "walls", "hazards", "bystanders", "spawn",
                                        "mesh", "walkers", "links", "platforms"},
                                       warn);
  const JsonObject document(json);
  level.name = document.text("name");
  level.notes = document.text("notes");
  level.walls = read_polygons(document, "walls", warn);
  level.hazards = read_polygons(document, "hazards", warn);
  if (document.has("bystanders")) {
    for (const Json& entry : document.list("bystanders")) {
      const std::string where = fmt::format("bystanders[{}]", level.bystanders.size());
      const Placed read = read_placed(entry, where, {"radius", 0.01, 100, Bystander{}.radius}, level, warn);
      level.bystanders.push_back({read.place.position, read.detail, read.unknown_keys});
    }
  }
  if (document.has("mesh")) {
    if (!level.is_open_ground())
      throw UserError(tr("a level with a mesh has no walls, hazards or bystanders; bake them into the mesh"));
    level.mesh = within("mesh", [&] { return read_mesh(document.at("mesh"), warn); });
  }
  read_spawn(level, json, warn);
  read_parts(level, document, warn);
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

Json polygons_to_json(const std::vector<Polygon>& polygons) {
  Json list = Json::array();
  for (const Polygon& polygon : polygons) list.push_back(polygon_to_json(polygon));
  return list;
}

// On one line, with the shortest digits that round-trip.
std::string inline_text(const Json& json) {
  if (json.is_number_float()) return text::shortest(json.get<double>());
  if (!json.is_structured()) return one_line(json);
  std::vector<std::string> parts;
  for (const auto& item : json.items())
    parts.push_back((json.is_object() ? one_line(item.key()) + ": " : "") + inline_text(item.value()));
  return json.is_object() ? '{' + text::join(parts, ", ") + '}' : '[' + text::join(parts, ", ") + ']';
}

// A line for each key, and for each item of a list.
std::string outer_text(const Json& object, const std::string& indent) {
  const std::string inner = indent + "  ";
  std::vector<std::string> entries;
  for (const auto& item : object.items()) {
    const Json& value = item.value();
    std::string& entry = entries.emplace_back(fmt::format("{}{}: ", inner, one_line(item.key())));
    if (value.is_array() && !value.empty()) {
      std::vector<std::string> lines;
      for (const Json& element : value) lines.push_back(inner + "  " + inline_text(element));
      entry += fmt::format("[\n{}\n{}]", text::join(lines, ",\n"), inner);
    } else {
      entry += indent.empty() && item.key() == "mesh" ? outer_text(value, inner) : inline_text(value);
    }
  }
  return fmt::format("{{\n{}\n{}}}", text::join(entries, ",\n"), indent);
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
    throw UserError(message_of(error));
  }
}

Json level_to_json(const Level& level) {
  Json bystanders = Json::array();
  for (const Bystander& bystander : level.bystanders)
    bystanders.push_back(with_unknown_keys(
        {{"position", point_to_json(bystander.position)}, {"radius", bystander.radius}}, bystander.unknown_keys));
  // A level that release 0.1 could hold stays in its version, so that it still opens there.
  const int version = level.needs_terrain() || level.has_moving_parts() ? kVersion : 1;
  Json document{{"format", kFormat}, {"version", version}, {"name", level.name}, {"notes", level.notes}};
  document = with_unknown_keys(std::move(document), level.unknown_keys);
  document["spawn"] = with_unknown_keys(
      {{"position", place_to_json(level.spawn_place(), level.has_mesh())}, {"facing", level.spawn_facing}},
      level.spawn_unknown_keys);
  write_parts(document, level);
  // An ordered object copies its values as it grows, so the longest goes in last.
  if (level.has_mesh()) {
    document["mesh"] = mesh_to_json(level.mesh);
    return document;
  }
  document["bystanders"] = std::move(bystanders);
  document["hazards"] = polygons_to_json(level.hazards);
  document["walls"] = polygons_to_json(level.walls);
  return document;
}

std::string level_file_text(const Level& level) { return outer_text(level_to_json(level), "") + '\n'; }

}  // namespace kite::lab
