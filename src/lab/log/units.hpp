// The units that a log's columns may be in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kite::lab {

enum class Quantity { kTime, kLength, kAngle, kLabel };

// What turns it into seconds, metres or degrees; nothing if `name` is no unit of that quantity.
std::optional<double> unit_scale(Quantity quantity, std::string_view name);
// Such as "m, cm, mm".
std::string unit_names(Quantity quantity);
// Their length is the user's to say.
bool means_frames(std::string_view name);
bool is_unit(std::string_view name);

// From what the user gave to `option`: a unit, or its size. None if that is empty.
std::optional<double> given_scale(const char* option, const std::string& unit, Quantity quantity);

}  // namespace kite::lab
