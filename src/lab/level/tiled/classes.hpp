// Classes and custom properties, and how one thing inherits another's.
#pragma once

#include <map>
#include <memory>

#include "lab/io/json.hpp"
#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

// What is written on one object, tile, tileset or layer.
struct Traits {
  std::string class_name;
  std::map<std::string, MapMarks> properties;  // by name; an enum's has a mark for each of its values
};

// The custom types of the Tiled project that a map belongs to. A map does not store the values that it leaves at its
// classes' defaults.
class Classes {
 public:
  // The project is the nearest in `folder` or above it.
  Classes(const Path& folder, const Warn& warn);

  // The "type" of a layer or a tileset is no class.
  Traits traits_of(const JsonObject& json, bool type_is_class) const;
  // `chain` is a thing and what it inherits from, such as an object, its template and its tile. As in Tiled, a class or
  // property that is set on one hides the same on those after it, and the class's defaults come last.
  MapMarks marks_of(std::initializer_list<const Traits*> chain) const;
  // Of what inherits nothing.
  MapMarks marks_of(const JsonObject& json, bool type_is_class) const;

 private:
  void read_types(const Path& file);
  void add_properties(Traits& traits, const Json& properties) const;
  void add_property(Traits& traits, const std::string& name, const std::string& type, const Json& value) const;
  static std::vector<std::string> enum_values(const Json& type, const Json& value);

  std::map<std::string, std::shared_ptr<const Json>> types_;  // by name
  std::map<std::string, Traits> defaults_;                    // by class
};

}  // namespace kite::lab::tiled
