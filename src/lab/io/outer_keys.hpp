// Telling what kind of JSON file this is, without parsing it all.
#pragma once

#include <map>
#include <string_view>

namespace kite::lab {

// Each key of the outermost object, with its value if that is a string, and otherwise the value's first letter.
std::map<std::string_view, std::string_view> outer_keys(std::string_view json);

}  // namespace kite::lab
