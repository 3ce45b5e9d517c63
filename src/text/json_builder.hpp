// Builds a document from the JSON parser's events. The library's own builder settles a key given twice in silence,
// copies an ordered object's values as it grows, and with a callback takes quadratic time on a long list.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::text {

using Json = nlohmann::ordered_json;

class JsonBuilder {
 public:
  Json take() { return std::move(open_.front().values.front()); }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(double value, const std::string& /*written*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }

  bool start_array(std::size_t /*size*/) {
    open_.emplace_back();
    return true;
  }
  bool end_array() {
    Json array(std::move(open_.back().values));
    open_.pop_back();
    return add(std::move(array));
  }

  bool start_object(std::size_t size) { return start_array(size); }
  bool key(std::string& name) {
    Open& object = open_.back();
    if (!object.seen.insert(name).second)
      throw TextError("the key {} is given twice; keep one", {abridged(Json(name).dump())});
    if (object.seen.size() > kMaxKeys) throw TextError("an object has more than {} keys", {std::to_string(kMaxKeys)});
    object.keys.push_back(std::move(name));
    bytes_ += kHeapBlock;
    return true;
  }
  bool end_object() {
    Open& open = open_.back();
    Json::object_t members;
    members.reserve(open.keys.size());
    for (std::size_t index = 0; index < open.keys.size(); ++index)
      members.emplace_back(std::move(open.keys[index]), std::move(open.values[index]));
    open_.pop_back();
    return add(Json(std::move(members)));
  }

  template <typename Error>
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Error& error) {
    throw Error(error);
  }

 private:
  static constexpr std::size_t kMaxKeys = 1000;  // an ordered object is searched from end to end
  static constexpr std::size_t kHeapBlock = 64;  // bytes that a string, list or object takes besides its contents
  static constexpr std::size_t kMaxBytes = 560U << 20U;
  static constexpr std::size_t kMaxValues = std::size_t{4096} * 4096;  // a value for each cell of the largest level

  struct Open {
    Json::array_t values;
    std::vector<std::string> keys;
    std::set<std::string> seen;
  };

  bool add(Json value) {
    bytes_ += sizeof value + (value.is_structured() || value.is_string() ? kHeapBlock : 0);
    if (bytes_ > kMaxBytes) throw TextError("it holds too many values to open; save a part of it");
    if (open_.back().values.size() == kMaxValues) throw TextError("a list is longer than the limit of 4096 x 4096");
    open_.back().values.push_back(std::move(value));
    return true;
  }

  std::vector<Open> open_{1};
  std::size_t bytes_ = 0;
};

}  // namespace kite::text
