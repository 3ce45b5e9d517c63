#include "lab/preset/parameter.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

std::vector<Parameter> read_table() {
  std::vector<Parameter> table;
  for (int32_t index = 0; index < kite_param_count(); ++index) {
    kite_param_info info{};
    info.size = sizeof info;
    kite_param_describe(index, &info);
    const std::vector<std::string> halves = text::split(info.key, '.');
    table.push_back({table.size(), info, info.key, halves[0], halves[1],
                     text::split(info.kind == KITE_PARAM_SWITCH ? "false|true" : info.choices, '|')});
  }
  return table;
}

}  // namespace

std::string Parameter::format(double value) const {
  return choices.empty() ? text::shortest(value) : choices.at(static_cast<std::size_t>(value));
}

double Parameter::parse(std::string_view typed) const {
  std::string word = text::lower_case(trimmed(typed));
  if (choices.empty()) {
    if (const auto number = read_number(word)) return number->value;
    throw UserError(
        tr("{} is \"{}\"; it should be a number from {} to {}", key, text::abridged(typed), info.lowest, info.highest));
  }
  if (info.kind == KITE_PARAM_SWITCH && (word == "on" || word == "1")) word = "true";
  if (info.kind == KITE_PARAM_SWITCH && (word == "off" || word == "0")) word = "false";
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end()) {
    throw UserError(tr("{} is \"{}\"; it should be {}", key, text::abridged(typed), text::join(choices, tr(" or "))));
  }
  return static_cast<double>(found - choices.begin());
}

const std::vector<Parameter>& parameters() {
  static const std::vector<Parameter> table = read_table();
  return table;
}

std::string unknown_key_text(std::string_view key) {
  std::vector<std::string> keys;
  for (const Parameter& known : parameters()) keys.push_back(known.key);
  return tr("unknown key \"{}\"; the nearest is \"{}\"", text::abridged(key), text::nearest(key, keys));
}

const Parameter& parameter(std::string_view key) {
  const auto found = std::ranges::find(parameters(), key, &Parameter::key);
  if (found == parameters().end()) throw UserError(unknown_key_text(key));
  return *found;
}

std::string group_title(const std::string& group) {
  std::string title = group;
  std::ranges::replace(title, '_', ' ');
  title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

}  // namespace kite::lab
