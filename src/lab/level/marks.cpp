#include "lab/level/marks.hpp"

#include <algorithm>

namespace kite::lab {

MapMark class_mark(const std::string& name) { return {MapMark::Kind::kClass, meaning_of_class(name), name}; }

// A member of a property, such as "physics.solid", goes by its own name.
MapMark property_mark(const std::string& name, const std::string& value) {
  return {MapMark::Kind::kProperty, meaning_of_property(name.substr(name.rfind('.') + 1), value), name, value};
}

MapMark name_mark(const std::string& name) { return {MapMark::Kind::kName, Meaning::kNothing, name}; }

MapMark layer_name_mark(const std::string& name) {
  return {MapMark::Kind::kLayerName, meaning_of_layer_name(name), name};
}

MapMarks marks_of_name(const std::string& name) {
  if (name.empty()) return {};
  const std::string subject = subject_of(name);
  const Meaning meaning = meaning_of_subject(subject);
  if (meaning == Meaning::kNothing) return {name_mark(name)};
  return {name_mark(name), {MapMark::Kind::kSubject, meaning, subject}};
}

void add_place(MapMarks& marks, MapMarks place) {
  std::erase_if(place, [](const MapMark& mark) { return mark.name.empty(); });
  std::ranges::stable_sort(
      place, {}, [](const MapMark& mark) { return std::pair(mark.kind != MapMark::Kind::kProperty, mark.meaning); });
  add_outside(marks, place);
}

void add_outside(MapMarks& marks, const MapMarks& outer) { marks.insert(marks.end(), outer.begin(), outer.end()); }

Meaning meaning_of(std::span<const MapMark> inner, std::span<const MapMark> outer) {
  bool may_be_wall = true;
  bool may_be_hazard = true;
  for (const std::span<const MapMark> marks : {inner, outer}) {
    for (const MapMark& mark : marks) {
      may_be_wall = may_be_wall && mark.meaning != Meaning::kNotWall;
      may_be_hazard = may_be_hazard && mark.meaning != Meaning::kNotHazard;
      if (mark.meaning == Meaning::kPassable || (mark.meaning == Meaning::kWall && may_be_wall) ||
          (mark.meaning == Meaning::kHazard && may_be_hazard))
        return mark.meaning;
      if (mark.meaning == Meaning::kGround) return may_be_wall ? Meaning::kGround : Meaning::kPassable;
    }
  }
  return may_be_wall ? Meaning::kNothing : Meaning::kPassable;
}

}  // namespace kite::lab
