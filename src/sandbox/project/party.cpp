#include "sandbox/project/party.hpp"

#include <algorithm>
#include <utility>

namespace kite::sandbox {

std::vector<int> Party::cast(int count) const {
  std::vector<int> numbers;
  for (const auto& [number, member] : members) {
    if (std::cmp_less(numbers.size(), count)) numbers.push_back(number);
  }
  for (int number = 0; std::cmp_less(numbers.size(), count); ++number) {
    if (!members.contains(number)) numbers.push_back(number);
  }
  return numbers;
}

const Member& Party::operator[](int number) const {
  const auto found = members.find(number);
  return (found != members.end() ? found : members.begin())->second;
}

std::vector<int> Party::twins_of(int number) const {
  const PresetDocument& model = (*this)[number].character;
  std::vector<int> twins;
  for (const auto& [other, member] : members) {
    if (member.character.preset == model.preset && member.character.path() == model.path()) twins.push_back(other);
  }
  return twins;
}

std::optional<int> Party::unsaved_among(const std::vector<int>& numbers) const {
  const auto is_among = [&](int number) { return std::ranges::count(numbers, number) > 0; };
  for (const int number : numbers) {
    if ((*this)[number].character.is_modified() && std::ranges::all_of(twins_of(number), is_among)) return number;
  }
  return std::nullopt;
}

void Party::grow_to(int count, int model) {
  Member newcomer = (*this)[model];
  newcomer.name.clear();
  for (const int number : cast(count)) {
    newcomer.look.colour = usual_colour(number);
    members.emplace(number, newcomer);
  }
}

std::uint32_t usual_colour(int number) {
  return lab::kMemberColours.at(static_cast<std::size_t>(number) % lab::kMemberColours.size());
}

}  // namespace kite::sandbox
