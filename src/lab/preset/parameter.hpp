// The library's parameter table, in C++ dress.
#pragma once

#include <string>
#include <vector>

#include "kite/kite.h"

namespace kite::lab {

struct Parameter {
  std::size_t index;
  kite_param_info info;
  std::string key;
  std::string group;  // the key's two halves
  std::string name;
  std::vector<std::string> choices;  // "false" and "true" for a switch; none for a number

  // As it is typed after --set: "0.42", "trail", "true".
  std::string format(double value) const;
  // The reverse. Throws a UserError for words that are no value of this kind; the range is the preset's to check.
  double parse(std::string_view typed) const;
};

const std::vector<Parameter>& parameters();
// Throws a UserError that names the nearest real key.
const Parameter& parameter(std::string_view key);
std::string unknown_key_text(std::string_view key);
// "catch_up" gives "Catch up".
std::string group_title(const std::string& group);

}  // namespace kite::lab
