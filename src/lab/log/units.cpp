#include "lab/log/units.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

struct Unit {
  Quantity quantity;
  std::string_view names;
  double scale;
};

constexpr std::array kUnits{Unit{Quantity::kTime, "s|sec|secs|second|seconds|秒", 1},
                            Unit{Quantity::kTime, "ms|msec|millis|millisecond|milliseconds|毫秒", 0.001},
                            Unit{Quantity::kTime, "us|µs|μs|usec|microsecond|microseconds|微秒", 1e-6},
                            Unit{Quantity::kLength, "m|metre|metres|meter|meters|米", 1},
                            Unit{Quantity::kLength, "cm|centimetre|centimetres|centimeter|centimeters|厘米", 0.01},
                            Unit{Quantity::kLength, "mm|millimetre|millimetres|millimeter|millimeters|毫米", 0.001},
                            Unit{Quantity::kAngle, "deg|degree|degrees|°|度", 1},
                            Unit{Quantity::kAngle, "rad|radian|radians|弧度", 180 / std::numbers::pi}};

bool is_among(std::string_view names, std::string_view name) {
  return std::ranges::count(text::split(names, '|'), name) > 0;
}

}  // namespace

std::optional<double> unit_scale(Quantity quantity, std::string_view name) {
  for (const Unit& unit : kUnits) {
    if (unit.quantity == quantity && is_among(unit.names, name)) return unit.scale;
  }
  return std::nullopt;
}

std::string unit_names(Quantity quantity) {
  std::vector<std::string> names;
  for (const Unit& unit : kUnits) {
    if (unit.quantity == quantity) names.push_back(text::split(unit.names, '|').front());
  }
  return text::join(names, ", ");
}

bool means_frames(std::string_view name) { return is_among("frame|frames|tick|ticks|帧", name); }

bool is_unit(std::string_view name) {
  return means_frames(name) ||
         std::ranges::any_of(kUnits, [&](const Unit& unit) { return is_among(unit.names, name); });
}

std::optional<double> given_scale(const char* option, const std::string& unit, Quantity quantity) {
  if (unit.empty()) return std::nullopt;
  if (const std::optional<double> scale = unit_scale(quantity, text::lower_case(unit))) return scale;
  // For pixels, feet and engines' own units.
  if (const std::optional<WrittenNumber> number = read_number(unit);
      number && number->value >= 1e-12 && number->value <= 1e6)
    return number->value;
  throw UserError(tr("{} is \"{}\"; it should be one of {}, or the unit's size in the first of those", option,
                     text::abridged(unit), unit_names(quantity)));
}

}  // namespace kite::lab
