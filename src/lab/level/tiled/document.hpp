// Tiled saves maps, tilesets and templates as XML or as JSON. Both are read into the JSON form, so that one reader
// serves the two.
#pragma once

#include <string_view>

#include "lab/io/json.hpp"

namespace kite::lab::tiled {

inline constexpr int kMaxPixels = 1'000'000'000;

// A layer's XML tiles become CSV text, with "encoding": "csv".
Json parse_document(std::string_view bytes);

// A length or position; 0 if it is not given.
double pixels(const JsonObject& object, const std::string& key);
// The list under `key`; empty if it is not given.
const Json& list_or_none(const JsonObject& object, const char* key);

}  // namespace kite::lab::tiled
