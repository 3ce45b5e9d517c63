#include "sandbox/session/party.hpp"

#include <algorithm>
#include <utility>

namespace kite::sandbox {

std::vector<int> Party::cast(int count) const {
  std::vector<int> numbers;
  for (const auto& [number, document] : members_) {
    if (std::cmp_less(numbers.size(), count)) numbers.push_back(number);
  }
  for (int number = 0; std::cmp_less(numbers.size(), count); ++number) {
    if (!members_.contains(number)) numbers.push_back(number);
  }
  return numbers;
}

const PresetDocument& Party::document(int number) const {
  const auto found = members_.find(number);
  return (found != members_.end() ? found : members_.begin())->second;
}

std::vector<int> Party::twins_of(int number) const {
  const PresetDocument& model = document(number);
  std::vector<int> twins;
  for (const auto& [other, candidate] : members_) {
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

void Party::grow_to(int count, const PresetDocument& newcomer) {
  for (const int number : cast(count)) members_.emplace(number, newcomer);
}

void Party::remove(int number) {
  if (size() > 1) members_.erase(number);
}

}  // namespace kite::sandbox
