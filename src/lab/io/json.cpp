#include "lab/io/json.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/limits.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

std::string quoted(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

// The JSON library's own digits round-trip, but are not always the shortest.
void print(const Json& json, const std::string& indent, std::string& out) {
  if (json.is_number_float()) {
    out += text::shortest(json.get<double>());
    return;
  }
  if (!json.is_structured() || json.empty()) {
    out += quoted(json);
    return;
  }
  const bool on_one_line = json.is_array() && json.front().is_primitive();
  out += json.is_object() ? '{' : '[';
  bool first = true;
  for (const auto& item : json.items()) {
    if (!std::exchange(first, false)) out += on_one_line ? ", " : ",";
    if (!on_one_line) out += "\n  " + indent;
    if (json.is_object()) out += quoted(Json(item.key())) + ": ";
    print(item.value(), indent + "  ", out);
  }
  if (!on_one_line) out += '\n' + indent;
  out += json.is_object() ? '}' : ']';
}

}  // namespace

std::string pretty(const Json& document) {
  std::string out;
  print(document, "", out);
  return out + '\n';
}

JsonObject::JsonObject(const Json& json) : json_(json) {
  if (!json.is_object()) throw UserError(tr("{} should be an object: {{ ... }}", text::abridged(quoted(json))));
}

bool JsonObject::has(const std::string& key) const { return json_.contains(key); }

const Json& JsonObject::at(const std::string& key) const {
  if (!has(key)) throw UserError(tr("the key \"{}\" is missing", key));
  return json_[key];
}

double JsonObject::number(const std::string& key, double lowest, double highest) const {
  const Json& value = at(key);
  if (!value.is_number() || value < lowest || value > highest)
    refuse(key, tr("a number from {} to {}", lowest, highest));
  return value.get<double>();
}

double JsonObject::number(const std::string& key, double lowest, double highest, double fallback) const {
  return has(key) ? number(key, lowest, highest) : fallback;
}

int JsonObject::whole(const std::string& key, int lowest, int highest) const {
  const double value = number(key, lowest, highest);
  if (value != std::floor(value)) refuse(key, tr("a whole number"));
  return static_cast<int>(value);
}

std::string JsonObject::text(const std::string& key, const std::string& fallback) const {
  if (!has(key)) return fallback;
  if (!at(key).is_string()) refuse(key, tr("text in quotes"));
  return at(key).get<std::string>();
}

std::string JsonObject::word(const std::string& key) const {
  return at(key).is_string() ? text::lower_case(narrowed(trimmed(text(key)))) : "";
}

Vec JsonObject::point(const std::string& key, Vec fallback) const {
  if (!has(key)) return fallback;
  const Json& value = at(key);
  const auto is_coordinate = [](const Json& part) {
    return part.is_number() && std::abs(part.get<double>()) <= kMaxCoordinate;
  };
  if (!value.is_array() || value.size() != 2 || !is_coordinate(value[0]) || !is_coordinate(value[1]))
    refuse(key, tr("a point in metres: [x, y]"));
  return {value[0].get<double>(), value[1].get<double>()};
}

const Json& JsonObject::list(const std::string& key) const {
  if (!at(key).is_array()) refuse(key, tr("a list: [ ... ]"));
  return at(key);
}

void JsonObject::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& item : json_.items()) {
    if (std::ranges::count(keys, item.key()) > 0) continue;
    throw UserError(
        tr("unknown key \"{}\"; the nearest is \"{}\"", text::abridged(item.key()), text::nearest(item.key(), keys)));
  }
}

void JsonObject::refuse(const std::string& key, const std::string& should_be) const {
  throw UserError(tr("{} is {}; it should be {}", key, text::abridged(quoted(at(key))), should_be));
}

}  // namespace kite::lab
