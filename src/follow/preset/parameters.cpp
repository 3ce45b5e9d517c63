#include "follow/preset/parameters.hpp"

#include <array>
#include <cmath>

#include "text/words.hpp"

namespace kite::follow {
namespace {

constexpr double last_choice(std::string_view choices) { return static_cast<double>(std::ranges::count(choices, '|')); }

#define KITE_ROW(kind, group, name, ...) \
  Parameter{{sizeof(kite_param_info), kind, #group "." #name, __VA_ARGS__}, &Parameters::group##_##name},
#define KITE_NUMBER(group, name, label, unit, initial, lowest, highest, low, high, help) \
  KITE_ROW(KITE_PARAM_NUMBER, group, name, label, unit, help, "", initial, lowest, highest, low, high)
#define KITE_CHOICE(group, name, label, choices, help)                                              \
  KITE_ROW(KITE_PARAM_CHOICE, group, name, label, "", help, choices, 0, 0, last_choice(choices), 0, \
           last_choice(choices))
#define KITE_SWITCH(group, name, label, initial, help) \
  KITE_ROW(KITE_PARAM_SWITCH, group, name, label, "", help, "", initial, 0, 1, 0, 1)
constexpr std::array kParameters{KITE_PARAMETERS(KITE_NUMBER, KITE_CHOICE, KITE_SWITCH)};

std::string allowed_values(const kite_param_info& info) {
  if (info.kind == KITE_PARAM_SWITCH) return "true or false";
  if (info.kind == KITE_PARAM_CHOICE) return '"' + text::join(text::split(info.choices, '|'), "\" or \"") + '"';
  const std::string range = "a number from " + text::shortest(info.lowest) + " to " + text::shortest(info.highest);
  return *info.unit == '\0' ? range : range + " (" + info.unit + ")";
}

void check_order(const std::string& lower_key, double lower, const std::string& upper_key, double upper) {
  if (lower <= upper) return;
  throw Refusal{KITE_ERROR_VALUE, lower_key + " is " + text::shortest(lower) + ", above " + upper_key + " " +
                                      text::shortest(upper) + "; lower the first or raise the second"};
}

}  // namespace

std::span<const Parameter> all_parameters() { return kParameters; }

const Parameter* find_parameter(std::string_view key) {
  for (const Parameter& parameter : kParameters) {
    if (parameter.info.key == key) return &parameter;
  }
  return nullptr;
}

std::string unknown_key_message(std::string_view key) {
  std::vector<std::string> keys;
  keys.reserve(kParameters.size());
  for (const Parameter& parameter : kParameters) keys.emplace_back(parameter.info.key);
  return "unknown key \"" + text::abridged(key) + "\"; the nearest is \"" + text::nearest(key, keys) + '"';
}

Refusal wrong_value(const Parameter& parameter, std::string_view given) {
  return {KITE_ERROR_VALUE, std::string(parameter.info.key) + " is " + text::abridged(given) + "; it should be " +
                                allowed_values(parameter.info)};
}

void assign(Parameters& values, const Parameter& parameter, double value) {
  const kite_param_info& info = parameter.info;
  const bool in_range = value >= info.lowest && value <= info.highest;
  if (!in_range || (info.kind != KITE_PARAM_NUMBER && value != std::floor(value))) {
    throw wrong_value(parameter, text::shortest(value));
  }
  values.*parameter.field = value + 0.0;  // -0 becomes 0
}

void check_together(const Parameters& values) {
  check_order("distance.min", values.distance_min, "distance.max", values.distance_max);
  check_order("distance.max", values.distance_max, "recover.distance", values.recover_distance);
}

}  // namespace kite::follow
