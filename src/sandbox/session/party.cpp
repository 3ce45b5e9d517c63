#include "sandbox/session/party.hpp"

#include <algorithm>
#include <utility>

namespace kite::sandbox {

std::vector<int> Party::cast(int count) const {
  std::vector<int> numbers;
  for (const auto& [number, document] : members) {
    if (std::cmp_less(numbers.size(), count)) numbers.push_back(number);
  }
  for (int number = 0; std::cmp_less(numbers.size(), count); ++number) {
    if (!members.contains(number)) numbers.push_back(number);
  }
  return numbers;
}

const Party::Member& Party::stand_in(int number) const {
  const auto found = members.find(number);
  return (found != members.end() ? found : members.begin())->second;
}

std::vector<int> Party::twins_of(int number) const {
  const PresetDocument& model = document(number);
  std::vector<int> twins;
  for (const int other : numbers()) {
    const PresetDocument& candidate = document(other);
    if (candidate.preset == model.preset && candidate.path() == model.path()) twins.push_back(other);
  }
  return twins;
}

std::optional<int> Party::unsaved_among(const std::vector<int>& numbers) const {
  const auto is_among = [&](int number) { return std::ranges::count(numbers, number) > 0; };
  for (const int number : numbers) {
    if (document(number).is_modified() && std::ranges::all_of(twins_of(number), is_among)) return number;
  }
  return std::nullopt;
}

bool Party::plays_like(const Party& other) const {
  const auto alike = [](const PresetDocument& one, const PresetDocument& two) {
    return one.id() == two.id() && differences(one.preset, two.preset).empty();
  };
  return std::ranges::equal(members, other.members, [&](const auto& one, const auto& two) {
    return one.first == two.first && std::ranges::equal(one.second, two.second, alike);
  });
}

void Party::go_back_to(const Party& earlier) {
  Party restored = earlier;
  for (auto& [number, documents] : restored.members) {
    for (std::size_t index = 0; index < documents.size() && members.contains(number); ++index) {
      PresetDocument current = members.at(number).at(index);
      if (current.id() != documents.at(index).id()) continue;
      current.take_values_of(documents.at(index).preset);
      documents.at(index) = std::move(current);
    }
  }
  *this = std::move(restored);
}

void Party::grow_to(int count, int model) {
  const Member newcomer = stand_in(model);
  for (const int number : cast(count)) members.emplace(number, newcomer);
}

void Party::remove(int number) {
  if (size() > 1) members.erase(number);
}

}  // namespace kite::sandbox
