#include "lab/io/unknown_keys.hpp"

#include "lab/io/language.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {

// Both append, since an ordered object would search all of its keys for each new one.

std::string unknown_keys_in(const Json& object, const std::string& prefix, const std::vector<std::string>& known,
                            const Warn& warn) {
  std::string members;
  for (const auto& item : object.items()) {
    if (std::ranges::count(known, item.key()) > 0) continue;
    warn(tr("unknown key \"{}{}\" is ignored; the nearest is \"{}\"", prefix, text::abridged(item.key()),
            text::nearest(item.key(), known)));
    members += (members.empty() ? "{" : ",") + Json(item.key()).dump() + ':' + item.value().dump();
  }
  return members.empty() ? members : members + '}';
}

Json with_unknown_keys(Json object, const std::string& unknown_keys) {
  if (unknown_keys.empty()) return object;
  Json unknown = text::parse_json(unknown_keys);
  auto& members = object.get_ref<Json::object_t&>();
  for (auto& [key, value] : unknown.get_ref<Json::object_t&>()) members.emplace_back(key, std::move(value));
  return object;
}

}  // namespace kite::lab
