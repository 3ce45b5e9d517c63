// The designer's followers, each with a preset of its own for each context.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "sandbox/session/preset_document.hpp"

namespace kite::sandbox {

// Situations in which a game would switch presets. All but the first start as the shipped preset of that name.
inline constexpr std::array kContexts{"Explore", "Town", "Sneak", "Combat"};

// Never empty. Members keep their numbers when others leave.
class Party {
 public:
  using Member = std::array<PresetDocument, kContexts.size()>;

  std::size_t context = 0;  // the one that documents are taken from
  std::map<int, Member> members{{0, Member()}};

  int size() const { return static_cast<int>(members.size()); }
  // Who plays when `count` are wanted: the members first, then guests under the lowest free numbers.
  std::vector<int> cast(int count) const;
  std::vector<int> numbers() const { return cast(size()); }
  // A guest shares the first member's.
  const PresetDocument& document(int number) const { return stand_in(number).at(context); }
  PresetDocument& member(int number) { return members.at(number).at(context); }
  // The members whose preset and file are the same as this one's, itself among them.
  std::vector<int> twins_of(int number) const;
  // One of `numbers` with unsaved changes that no other member has.
  std::optional<int> unsaved_among(const std::vector<int>& numbers) const;
  // The same members, documents and values. Names, files and the context may differ.
  bool plays_like(const Party& other) const;

  // Newcomers are copies of `model`.
  void grow_to(int count, int model);
  // The last one stays.
  void remove(int number);
  // Becomes like `earlier`, except that a document keeps the name and file that it has since been given.
  void go_back_to(const Party& earlier);

 private:
  const Member& stand_in(int number) const;
};

}  // namespace kite::sandbox
