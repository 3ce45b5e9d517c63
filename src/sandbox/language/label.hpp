// What a widget shows.
#pragma once

#include <string>
#include <utility>

#include "lab/io/language.hpp"

namespace kite::sandbox {

class Label {
 public:
  // A key, which is translated.
  Label(const char* key) : id_(key), is_key_(true) {}  // NOLINT(*-explicit-*)
  // Finished text, such as tr() gives or a user typed, which is shown as it is.
  Label(std::string words) : id_(std::move(words)) {}  // NOLINT(*-explicit-*)

  // For ImGui and for landmarks. A key's is the same in every language.
  const std::string& id() const { return id_; }
  // In a key, "##" starts a part that only tells ids apart.
  std::string shown() const { return is_key_ ? lab::tr(id_.substr(0, id_.find("##")).c_str()) : id_; }

 private:
  std::string id_;
  bool is_key_ = false;
};

}  // namespace kite::sandbox
