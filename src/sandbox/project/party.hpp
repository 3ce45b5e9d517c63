// The designer's followers: who each is, how it looks, and its character.
#pragma once

#include <map>
#include <optional>

#include "lab/project/look.hpp"
#include "sandbox/project/preset_document.hpp"

namespace kite::sandbox {

struct Member {
  std::string name;  // empty until one is typed; it goes by its character's meanwhile
  lab::Look look;
  PresetDocument character;
  std::map<std::string, std::vector<lab::Setting>> in_contexts;  // its own changes, by the context's name
  std::string unknown_keys;

  bool operator==(const Member&) const = default;
};

// Never empty. Members keep their numbers when others leave.
class Party {
 public:
  std::map<int, Member> members{{0, Member()}};

  int size() const { return static_cast<int>(members.size()); }
  // Who plays when `count` are wanted: the members first, then guests under the lowest free numbers.
  std::vector<int> cast(int count) const;
  std::vector<int> numbers() const { return cast(size()); }
  // The first member stands in for a guest.
  const Member& operator[](int number) const;
  // The members whose character and file are the same as this one's, itself among them.
  std::vector<int> twins_of(int number) const;
  // One of `numbers` with unsaved changes to its character that no other member has.
  std::optional<int> unsaved_among(const std::vector<int>& numbers) const;

  // Newcomers are copies of `model`, with no name and a colour of their own.
  void grow_to(int count, int model);

  bool operator==(const Party&) const = default;
};

std::uint32_t usual_colour(int number);

}  // namespace kite::sandbox
