// Turns the bytes of a text file, however it was saved, into UTF-8.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kite::text {

// The message is for the user, and lacks only the file's name. It keeps its key and values, for the lab to translate.
class TextError : public std::runtime_error {
 public:
  // The key has a {} for each value. Lines count from 1, and 0 is none.
  explicit TextError(const char* key, std::vector<std::string> values = {}, std::size_t line = 0)
      : std::runtime_error(in_english(key, values, line)),
        key_(key),
        values_(std::make_shared<std::vector<std::string>>(std::move(values))),
        line_(line) {}

  const char* key() const { return key_; }
  const std::vector<std::string>& values() const { return *values_; }
  std::size_t line() const { return line_; }

 private:
  static std::string in_english(std::string_view key, const std::vector<std::string>& values, std::size_t line) {
    std::string message = line == 0 ? "" : "line " + std::to_string(line) + ": ";
    for (const std::string& value : values) {
      const std::size_t hole = key.find("{}");
      message.append(key.substr(0, hole)).append(value);
      key.remove_prefix(hole + 2);
    }
    return message.append(key);
  }

  const char* key_;
  std::shared_ptr<const std::vector<std::string>> values_;  // so that copying cannot throw
  std::size_t line_;
};

inline std::size_t line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
}

inline void append_utf8(std::string& out, std::uint32_t code) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  const unsigned trailing = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  out += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  for (unsigned left = trailing; left-- > 0;) out += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
}

inline std::string from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) throw TextError("the UTF-16 text is cut short; save the file again");
  const auto unit = [&](std::size_t at) {
    const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
    const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    std::uint32_t code = unit(at);
    if ((code & 0xFC00U) == 0xD800 && at + 2 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(out, code);
  }
  return out;
}

// The offset of the first byte that is not part of a UTF-8 character, or npos.
inline std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at]);
    if ((lead >= 0x80 && lead < 0xC2) || lead > 0xF4) return at;
    const std::size_t length = 1U + (lead >= 0xC2 ? 1U : 0U) + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    for (std::size_t next = at + 1; next < at + length; ++next) {
      if (next >= text.size() || (static_cast<unsigned char>(text[next]) & 0xC0U) != 0x80) return at;
    }
    at += length;
  }
  return std::string_view::npos;
}

// Drops byte-order marks, converts UTF-16, and ends every line with \n. Other encodings pass through unchanged.
inline std::string decode(std::string_view bytes) {
  // Without a mark, UTF-16 shows as a zero beside the first (ASCII) character.
  const bool unmarked = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  std::string text;
  if (bytes.starts_with("\xFE\xFF") || (unmarked && bytes[0] == '\0')) {
    text = from_utf16(bytes, true);
  } else if (bytes.starts_with("\xFF\xFE") || unmarked) {
    text = from_utf16(bytes, false);
  } else {
    text = bytes;
  }
  std::size_t start = 0;
  while (text.compare(start, 3, "\xEF\xBB\xBF") == 0) start += 3;
  text.erase(0, start);
  while (text.ends_with('\x1A')) text.pop_back();  // the end mark that DOS-era tools append
  if (text.find('\0') != std::string::npos) throw TextError("this is not a text file in UTF-8 or UTF-16");

  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && at + 1 < text.size() && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

}  // namespace kite::text
