// A document that may fill most of memory. Json's own destructor first copies its longest list, and aborts if it
// cannot.
#pragma once

#include <nlohmann/json.hpp>

#include "lab/io/json.hpp"

namespace kite::lab {

class LargeJson {
 public:
  explicit LargeJson(Json document) : document_(std::move(document)) {}
  ~LargeJson() { empty(document_); }
  LargeJson(const LargeJson&) = delete;
  LargeJson& operator=(const LargeJson&) = delete;

  const Json& operator*() const { return document_; }

 private:
  // The parser has bounded the depth.
  static void empty(Json& value) noexcept {
    if (auto* list = value.get_ptr<Json::array_t*>()) {
      for (Json& item : *list) empty(item);
      list->clear();
    } else if (auto* members = value.get_ptr<Json::object_t*>()) {
      for (auto& member : *members) empty(member.second);
    }
  }

  Json document_;
};

}  // namespace kite::lab
