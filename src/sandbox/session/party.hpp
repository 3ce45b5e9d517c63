// The designer's followers, each with a preset of its own.
#pragma once

#include <map>
#include <optional>

#include "sandbox/session/preset_document.hpp"

namespace kite::sandbox {

// Never empty. Members keep their numbers when others leave.
class Party {
 public:
  int size() const { return static_cast<int>(members_.size()); }
  // Who plays when `count` are wanted: the members first, then guests under the lowest free numbers.
  std::vector<int> cast(int count) const;
  std::vector<int> numbers() const { return cast(size()); }
  // A guest shares the first member's.
  const PresetDocument& document(int number) const;
  PresetDocument& member(int number) { return members_.at(number); }
  // The members whose preset and file are the same as this one's, itself among them.
  std::vector<int> twins_of(int number) const;
  // One of `numbers` with unsaved changes that no other member has.
  std::optional<int> unsaved_among(const std::vector<int>& numbers) const;

  void grow_to(int count, const PresetDocument& newcomer);
  // The last one stays.
  void remove(int number);

 private:
  std::map<int, PresetDocument> members_{{0, PresetDocument()}};
};

}  // namespace kite::sandbox
