// What a map's author has said about a layer, a tile or an object: its names, classes and properties.
#pragma once

#include <span>
#include <vector>

#include "lab/level/usual_names.hpp"

namespace kite::lab {

struct MapMark {
  enum class Kind : std::uint8_t {
    kClass,     // or a tag
    kProperty,  // or a field
    kName,      // which --walls can match, and which means nothing by itself
    kSubject,   // the main word of an object's name
    kLayerName
  };

  Kind kind;
  Meaning meaning;
  std::string name;
  std::string value{};  // of a property; "true" if it is ticked

  bool is_ticked() const { return kind == Kind::kProperty && value == "true"; }
};

// The innermost first.
using MapMarks = std::vector<MapMark>;

MapMark class_mark(const std::string& name);
MapMark property_mark(const std::string& name, const std::string& value);
MapMark name_mark(const std::string& name);
MapMark layer_name_mark(const std::string& name);
// Of an object.
MapMarks marks_of_name(const std::string& name);

// Adds the marks of one place, such as a tile, outside those that there are. Properties come before classes.
void add_place(MapMarks& marks, MapMarks place);
void add_outside(MapMarks& marks, const MapMarks& outer);

// That of the innermost mark that has one and is not denied further in. It is never kNotWall or kNotHazard.
Meaning meaning_of(std::span<const MapMark> inner, std::span<const MapMark> outer = {});

}  // namespace kite::lab
