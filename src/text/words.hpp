// Small helpers for messages. None depends on the locale.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace kite::text {

// The shortest digits that read back as the same double.
inline std::string shortest(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

inline std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

inline std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) joined += separator;
    joined += parts[index];
  }
  return joined;
}

// Keeps a quoted value from flooding a message.
inline std::string abridged(std::string_view text) {
  std::size_t end = 60;
  if (text.size() <= end) return std::string(text);
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  return std::string(text.substr(0, end)) + "...";
}

inline std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0U : 1U);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

// The known name most like a mistyped one. A dotted key with a wrong or missing group matches by its last part.
inline std::string nearest(std::string_view typed, const std::vector<std::string>& known) {
  const std::string wanted = lower_case(abridged(typed));
  const auto last_part = [](std::string_view key) { return key.substr(key.rfind('.') + 1); };
  const auto cost = [&](const std::string& name) {
    // Of two that are as near, it is likelier the one whose letters were swapped.
    return std::pair(std::min(edit_distance(wanted, name), 2 * edit_distance(last_part(wanted), last_part(name)) + 1),
                     !std::ranges::is_permutation(wanted, name));
  };
  return known.empty() ? std::string() : *std::ranges::min_element(known, {}, cost);
}

}  // namespace kite::text
