#include "lab/level/json_shapes.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "text/words.hpp"

namespace kite::lab {

void refuse_value(const std::string& where, const Json& value, const std::string& should_be) {
  const std::string written = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  throw UserError(tr("{} is {}; it should be {}", where, text::abridged(written), should_be));
}

Vec read_point(const Json& json, const std::string& where) {
  const bool is_pair = json.is_array() && json.size() == 2;
  if (is_pair || (json.contains("x") && json.contains("y"))) {
    const Json& x = is_pair ? json[0] : json["x"];
    const Json& y = is_pair ? json[1] : json["y"];
    if (x.is_number() && y.is_number()) {
      const Vec point{x.get<double>(), y.get<double>()};
      if (std::abs(point.x) <= kMaxCoordinate && std::abs(point.y) <= kMaxCoordinate) return point;
      refuse_value(where, json, tr("within {} m of the origin", kMaxCoordinate));
    }
  }
  refuse_value(where, json, tr("a point, two numbers in metres: [x, y]"));
}

bool has_height(const Json& place) { return place.is_array() && place.size() == 3; }

Place read_place(const Json& json, const std::string& where, double usual_height) {
  if (!has_height(json)) return {read_point(json, where), usual_height};
  if (!std::ranges::all_of(
          json, [](const Json& one) { return one.is_number() && std::abs(one.get<double>()) <= kMaxCoordinate; }))
    refuse_value(where, json, tr("[x, y, height], in metres and within {} of the origin", kMaxCoordinate));
  return {{json[0].get<double>(), json[1].get<double>()}, json[2].get<double>()};
}

Polygon read_polygon(const Json& json, const std::string& where) {
  const std::string should_be = tr("a polygon of 3 or more points: [[x, y], [x, y], [x, y]]");
  if (!json.is_array()) refuse_value(where, json, should_be);
  Polygon polygon;
  for (const Json& point : json) polygon.push_back(read_point(point, fmt::format("{}[{}]", where, polygon.size())));
  while (polygon.size() > 1 && polygon.front() == polygon.back()) polygon.pop_back();
  if (polygon.size() < 3) refuse_value(where, json, should_be);
  return polygon;
}

Json point_to_json(Vec point) { return Json::array({point.x, point.y}); }

Json place_to_json(const Place& place, bool with_height) {
  Json json = point_to_json(place.position);
  if (with_height) json.push_back(place.height);
  return json;
}

Json polygon_to_json(const Polygon& polygon) {
  Json points = Json::array();
  for (const Vec point : polygon) points.push_back(point_to_json(point));
  return points;
}

}  // namespace kite::lab
