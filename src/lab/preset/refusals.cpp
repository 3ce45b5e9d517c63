#include "lab/preset/refusals.hpp"

#include <algorithm>
#include <cmath>

#include "lab/io/json.hpp"
#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

[[noreturn]] void refuse_given(const Parameter& which, const std::string& written) {
  const kite_param_info& info = which.info;
  const std::string given = text::abridged(written);
  if (info.kind == KITE_PARAM_SWITCH) throw UserError(tr("{} is {}; it should be true or false", which.key, given));
  if (info.kind == KITE_PARAM_CHOICE) {
    const std::string choices = '"' + text::join(which.choices, tr("\" or \"")) + '"';
    throw UserError(tr("{} is {}; it should be {}", which.key, given, choices));
  }
  const std::string lowest = text::shortest(info.lowest);
  const std::string highest = text::shortest(info.highest);
  throw UserError(
      *info.unit == '\0'
          ? tr("{} is {}; it should be a number from {} to {}", which.key, given, lowest, highest)
          : tr("{} is {}; it should be a number from {} to {} ({})", which.key, given, lowest, highest, info.unit));
}

double value_given(const Parameter& which, const Json& given) {
  const auto kind = which.info.kind;
  if (kind == KITE_PARAM_NUMBER && given.is_number()) return given.get<double>();
  if (kind == KITE_PARAM_SWITCH && given.is_boolean()) return given.get<bool>() ? 1 : 0;
  const auto found =
      std::ranges::find(which.choices, given.is_string() ? text::lower_case(given.get<std::string>()) : "");
  if (kind != KITE_PARAM_CHOICE || found == which.choices.end()) refuse_given(which, given.dump());
  return static_cast<double>(found - which.choices.begin());
}

bool names_a_parameter(const std::string& key) { return std::ranges::count(parameters(), key, &Parameter::key) > 0; }

}  // namespace

void explain_value(const std::string& key, double value) {
  const Parameter& which = parameter(key);
  const bool is_in_range = value >= which.info.lowest && value <= which.info.highest;
  if (!is_in_range || (!which.choices.empty() && value != std::floor(value)))
    refuse_given(which, text::shortest(value));
}

void explain_order(const std::function<double(const char* key)>& value_of) {
  for (const auto& [lower, upper] : {std::pair{"distance.min", "distance.max"}, {"distance.max", "recover.distance"}}) {
    if (value_of(lower) <= value_of(upper)) continue;
    throw UserError(tr("{} is {}, above {} {}; lower the first or raise the second", lower,
                       text::shortest(value_of(lower)), upper, text::shortest(value_of(upper))));
  }
}

std::map<std::string, double> explain_preset_text(std::string_view bytes, const Warn& warn) {
  constexpr std::size_t kMostWarnings = 20;
  if (bytes.size() > kMegabyte) throw UserError(tr("a preset may be 1 MB at most"));
  const Json document = text::parse_json(bytes);
  text::check_format(document, "kite-preset", kPresetVersion);
  std::map<std::string, double> values;
  std::size_t unknown = 0;
  const auto read = [&](const std::string& key, const Json& given) {
    if (!names_a_parameter(key)) {
      if (++unknown <= kMostWarnings) warn(unknown_key_text(key));
      return;
    }
    if (values.contains(key)) throw UserError(tr("{} is given twice; keep one", key));
    values[key] = value_given(parameter(key), given);
    explain_value(key, values[key]);
  };
  for (const auto& entry : document.items()) {
    const std::string& name = entry.key();
    if (name == "format" || name == "version" || name == "$schema") continue;
    if (name == "name" || name == "notes" || name == "extends") {
      JsonObject(document).text(name);
    } else if (entry.value().is_object() && !names_a_parameter(name)) {
      for (const auto& member : entry.value().items()) read(name + '.' + member.key(), member.value());
    } else if (std::ranges::count(parameters(), name, &Parameter::group) > 0) {
      JsonObject(document).refuse(name, tr("a group of values: { ... }"));
    } else {
      read(name, entry.value());
    }
  }
  if (unknown > kMostWarnings) warn(tr("and {} more unknown keys", unknown - kMostWarnings));
  return values;
}

}  // namespace kite::lab
