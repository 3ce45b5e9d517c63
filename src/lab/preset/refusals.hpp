// Why the library refused a preset's values. It speaks only English, so these say the same by key.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "lab/io/error.hpp"
#include "lab/preset/parameter.hpp"

namespace kite::lab {

inline constexpr int kPresetVersion = 1;

// Each of these throws if it finds the fault.
void explain_value(const std::string& key, double value);
// `value_of` gives the values that were refused together.
void explain_order(const std::function<double(const char* key)>& value_of);
// Of a preset file's text. It warns of unknown keys, and gives the values that the file sets.
std::map<std::string, double> explain_preset_text(std::string_view bytes, const Warn& warn);

}  // namespace kite::lab
