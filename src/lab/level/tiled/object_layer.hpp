// Layers of objects, and the templates that those are made from.
#pragma once

#include <nlohmann/json.hpp>

#include "lab/level/tiled/tileset.hpp"

namespace kite::lab::tiled {

struct Object {
  Json json;  // with its template's keys filled in
  std::optional<Tile> tile;
  std::string problem{};  // with its template, which matters only if the object is taken
};

class ObjectReader {
 public:
  // Templates are looked for from `folder`.
  ObjectReader(const Path& folder, const Tilesets& tilesets, const Context& context)
      : folder_(folder), tilesets_(tilesets), context_(context) {}

  // Gives `layer` its items and their shapes.
  void read_layer(const JsonObject& json, MapLayer& layer);

 private:
  const Object& template_of(const std::string& file);
  Object read_object(const Json& json, MapMarks& marks);

  const Path& folder_;
  const Tilesets& tilesets_;
  const Context& context_;
  std::map<std::string, Object> templates_;
};

}  // namespace kite::lab::tiled
