// A number in a struct of settings, described once for its file and for its slider.
#pragma once

#include <span>

#include "lab/io/json.hpp"

namespace kite::lab {

template <typename Owner>
struct NumberField {
  const char* key;
  const char* label;
  const char* unit;
  const char* help;
  double Owner::* member;
  double lowest, highest;
  double slider_high = highest;
};

template <typename Object, typename Owner>
Object fields_to(const Owner& owner, std::span<const NumberField<Owner>> fields) {
  Object object;
  for (const NumberField<Owner>& field : fields) object[field.key] = owner.*field.member;
  return object;
}

// A key that the object lacks keeps its value in `owner`.
template <typename Owner>
Owner with_fields_from(const JsonObject& object, Owner owner, std::span<const NumberField<Owner>> fields) {
  for (const NumberField<Owner>& field : fields)
    owner.*field.member = object.number(field.key, field.lowest, field.highest, owner.*field.member);
  return owner;
}

}  // namespace kite::lab
