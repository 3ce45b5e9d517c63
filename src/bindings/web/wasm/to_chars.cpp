// The library writes numbers only in its messages. libc++ does that with tables that would be a quarter of the package,
// so these two, made from printf, are linked in their place.
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

using Digits = std::array<char, 512>;

Digits printed(const char* format, int precision, double value) {
  Digits digits{};
  std::snprintf(digits.data(), digits.size(), format, precision, value);
  return digits;
}

std::to_chars_result copied(const Digits& digits, char* first, char* last) {
  const std::size_t length = std::strlen(digits.data());
  if (length > static_cast<std::size_t>(last - first)) return {last, std::errc::value_too_large};
  std::memcpy(first, digits.data(), length);
  return {first + length, std::errc()};
}

}  // namespace

// NOLINTBEGIN(bugprone-std-namespace-modification): libc++ declares them, and its version is pinned.
// The fewest digits that read back as the value, with an exponent only where that is shorter.
std::to_chars_result std::to_chars(char* first, char* last, double value) {
  if (!std::isfinite(value)) return copied(printed("%.*f", 0, value), first, last);
  int decimals = 0;
  while (std::strtod(printed("%.*e", decimals, value).data(), nullptr) != value) ++decimals;
  const Digits scientific = printed("%.*e", decimals, value);
  const auto exponent = static_cast<int>(std::strtol(std::strchr(scientific.data(), 'e') + 1, nullptr, 10));
  const Digits plain = printed("%.*f", decimals > exponent ? decimals - exponent : 0, value);
  return copied(std::strlen(plain.data()) <= std::strlen(scientific.data()) ? plain : scientific, first, last);
}

std::to_chars_result std::to_chars(char* first, char* last, double value, std::chars_format format, int precision) {
  const bool is_fixed = format == std::chars_format::fixed;
  const char* other = format == std::chars_format::scientific ? "%.*e" : "%.*g";
  return copied(printed(is_fixed ? "%.*f" : other, precision, value), first, last);
}
// NOLINTEND(bugprone-std-namespace-modification)
