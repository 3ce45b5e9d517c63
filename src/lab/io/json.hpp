// Typed reads from JSON, whose errors name the key, the value and what would be right.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "lab/geometry.hpp"
#include "lab/io/error.hpp"

namespace kite::lab {

using Json = nlohmann::ordered_json;

// Indented, with the shortest digits that round-trip, and a final newline.
std::string pretty(const Json& document);

class JsonObject {
 public:
  // Throws unless `json` is an object. `json` must outlive this.
  explicit JsonObject(const Json& json);

  bool has(const std::string& key) const;
  const Json& at(const std::string& key) const;
  // Without a fallback, the key is required.
  double number(const std::string& key, double lowest, double highest) const;
  double number(const std::string& key, double lowest, double highest, double fallback) const;
  int whole(const std::string& key, int lowest, int highest) const;
  std::string text(const std::string& key, const std::string& fallback = "") const;
  // One of a few fixed words, however it was typed: in lower case, without spaces round it. Empty if it is no text.
  std::string word(const std::string& key) const;
  Vec point(const std::string& key, Vec fallback) const;
  const Json& list(const std::string& key) const;
  // A mistyped key would otherwise be skipped in silence.
  void allow_only(const std::vector<std::string>& keys) const;

  [[noreturn]] void refuse(const std::string& key, const std::string& should_be) const;

 private:
  const Json& json_;
};

}  // namespace kite::lab
