// Points, places and outlines as level and scenario files write them. `where` names the value in messages.
#pragma once

#include "lab/io/json.hpp"
#include "lab/level/level.hpp"

namespace kite::lab {

[[noreturn]] void refuse_value(const std::string& where, const Json& value, const std::string& should_be);

Vec read_point(const Json& json, const std::string& where);
bool has_height(const Json& place);
// A point, which is at `usual_height` unless it has a third number.
Place read_place(const Json& json, const std::string& where, double usual_height);
Polygon read_polygon(const Json& json, const std::string& where);

Json point_to_json(Vec point);
Json place_to_json(const Place& place, bool with_height);
Json polygon_to_json(const Polygon& polygon);

}  // namespace kite::lab
