// What an LDtk project says once about its layers, tiles and entities, as the marks that their uses inherit.
#pragma once

#include <map>

#include "lab/io/json.hpp"
#include "lab/level/marks.hpp"

namespace kite::lab::ldtk {

inline constexpr int kMaxPixels = 1'000'000'000;

// A length or position; 0 if it is not given.
double pixels(const JsonObject& object, const std::string& key);
// LDtk writes null for what is not set. These give nothing then, as for a key that is not there.
const Json& list_in(const JsonObject& object, const char* key);
std::string text_in(const JsonObject& object, const char* key);
int id_in(const JsonObject& object, const char* key);

class Definitions {
 public:
  explicit Definitions(const JsonObject& project);

  // By layer and value.
  const std::map<std::pair<std::string, int>, MapMarks>& values() const { return values_; }
  MapMarks of_value(const std::string& layer, int value) const;
  MapMarks of_layer(const std::string& layer) const;
  MapMarks of_tile(int tileset, int tile) const;
  MapMarks of_entity(const JsonObject& entity) const;
  double tile_size(int tileset, double usual) const;

 private:
  struct Tileset {
    double tile_size = 0;
    double pitch = 1;
    double padding = 0;
    double columns = 0;
    MapMarks tags;
    std::map<int, MapMarks> tiles;
  };

  void read_layer(const JsonObject& layer);
  void read_tileset(const JsonObject& json);
  MapMarks of_picture(const JsonObject& picture) const;

  std::map<std::pair<std::string, int>, MapMarks> values_;
  std::map<std::string, MapMarks> layer_tags_;
  std::map<std::string, MapMarks> entity_tags_;
  std::map<int, Tileset> tilesets_;  // by uid
};

}  // namespace kite::lab::ldtk
