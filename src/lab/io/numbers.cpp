#include "lab/io/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace kite::lab {
namespace {

constexpr std::array<std::string_view, 6> kSpaces{" ", "\t", "\n", "\u00A0", "\u202F", "\u3000"};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Whether exactly three digits start at `at`, after one to three others that are not a lone zero.
bool is_thousands(const std::string& text, std::size_t mark_at, std::size_t mark_length) {
  std::size_t first = mark_at;
  while (first > 0 && is_digit(text[first - 1])) --first;
  std::size_t end = mark_at + mark_length;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end - mark_at - mark_length == 3 && mark_at > first && mark_at - first <= 3 && text[first] != '0';
}

// Removes `mark` if every use of it stands between thousands.
void drop_grouping(std::string& text, std::string_view mark) {
  std::string plain = text;
  for (std::size_t at = plain.rfind(mark); at != std::string::npos; at = plain.rfind(mark)) {
    std::size_t end = at + mark.size();
    while (end < plain.size() && is_digit(plain[end])) ++end;
    if (at == 0 || !is_digit(plain[at - 1]) || end == at + mark.size() || (end - at - mark.size()) % 3 != 0) return;
    plain.erase(at, mark.size());
  }
  text = plain;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string narrowed(std::string_view text) {
  constexpr std::array kMarks{std::pair{"。", '.'}, std::pair{"、", ','}, std::pair{"【", '['}, std::pair{"】", ']'},
                              std::pair{"\u3000", ' '}};
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    plain += text[at];
    if (static_cast<unsigned char>(text[at]) < 0xE3 || at + 3 > text.size()) continue;
    const std::string_view letter = text.substr(at, 3);
    const auto* mark = std::ranges::find_if(kMarks, [&](const auto& pair) { return letter == pair.first; });
    if (mark != kMarks.end()) {
      plain.back() = mark->second;
    } else if (letter >= "！" && letter <= "～") {  // these are in ASCII's order
      plain.back() = static_cast<char>((letter[1] == '\xBC' ? 0x20 : 0x60) + (letter[2] & 0x3F));
    } else {
      continue;
    }
    at += 2;
  }
  return plain;
}

std::optional<WrittenNumber> read_number(std::string_view text) {
  std::string digits = narrowed(trimmed(text));
  if (digits.size() > 400) return std::nullopt;
  if (digits.starts_with("\u2212")) digits.replace(0, 3, "-");
  if (digits.size() > 1 && digits[0] == '+' && digits[1] != '-') digits.erase(0, 1);

  const std::size_t written_length = digits.size();
  if (digits.find_first_not_of("0123456789.-") != std::string::npos) {
    for (const std::string_view space : {" ", "\u00A0", "\u202F", "'"}) drop_grouping(digits, space);
    const std::size_t last_mark = digits.find_last_of(".,");
    if (last_mark != std::string::npos) drop_grouping(digits, digits[last_mark] == '.' ? "," : ".");
  }

  WrittenNumber number{0, 0, false};
  if (const std::size_t mark = digits.find_first_of(".,"); mark != std::string::npos) {
    number.decimal_mark = digits[mark];
    number.may_be_grouped = digits.size() == written_length && is_thousands(digits, mark, 1);
    digits[mark] = '.';
  }
  const char* end = digits.data() + digits.size();
  const auto result = fast_float::from_chars(digits.data(), end, number.value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number.value)) return std::nullopt;
  return number;
}

}  // namespace kite::lab
