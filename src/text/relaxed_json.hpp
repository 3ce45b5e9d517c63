// JSON as people type it: any usual encoding, comments and trailing commas.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "text/decode.hpp"
#include "text/json_builder.hpp"
#include "text/words.hpp"

namespace kite::text {

inline constexpr int kMaxNesting = 64;

[[noreturn]] inline void fail_at(std::string_view text, std::size_t offset, const char* key,
                                 std::vector<std::string> values = {}) {
  throw TextError(key, std::move(values), line_at(text, offset));
}

// The offset just past the string or comment that starts at `at`, or `at` if none does. A Markdown fence, pasted
// with the text, counts as a comment.
inline std::size_t skip_string_or_comment(std::string_view text, std::size_t at) {
  if (text[at] != '"' && text[at] != '/' && text[at] != '`') return at;
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//") || rest.starts_with("```")) return std::min(text.find('\n', at), text.size());
  if (rest.starts_with("/*")) {
    const std::size_t close = text.find("*/", at + 2);
    if (close == std::string_view::npos) fail_at(text, at, "this comment is never closed with */");
    return close + 2;
  }
  if (rest[0] != '"') return at;
  std::size_t end = at + 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
  return std::min(end + 1, text.size());
}

// Overwrites comments and trailing commas with spaces, so that the parser's line numbers stay true.
inline void blank_extras(std::string& text) {
  int depth = 0;
  std::size_t comma = std::string::npos;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    const std::size_t end = skip_string_or_comment(text, at);
    if (end > at) {
      if (letter == '"') comma = std::string::npos;
      for (; letter != '"' && at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
      at = end;
      continue;
    }
    if ((letter == '{' || letter == '[') && ++depth > kMaxNesting) {
      fail_at(text, at, "nested more than {} deep", {std::to_string(kMaxNesting)});
    }
    if (letter == '}' || letter == ']') {
      --depth;
      if (comma != std::string::npos) text[comma] = ' ';
    }
    if (letter != ' ' && letter != '\t' && letter != '\n') comma = letter == ',' ? at : std::string::npos;
    ++at;
  }
}

inline Json parse_json(std::string_view bytes) {
  std::string text = decode(bytes);
  blank_extras(text);
  if (const std::size_t bad = find_invalid_utf8(text); bad != std::string::npos) {
    fail_at(text, bad, "the text is not UTF-8 or UTF-16; save the file as UTF-8");
  }
  if (text.find_first_not_of(" \t\n") == std::string::npos) throw TextError("the file is empty; it should hold JSON");
  try {
    JsonBuilder builder;
    Json::sax_parse(text, &builder);
    return builder.take();
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte, text.size()) - 1;
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    const std::size_t first =
        std::min(text.find_first_not_of(" \t", std::max(start, at - std::min<std::size_t>(at, 40))), at);
    const std::string excerpt = abridged(text.substr(first, text.find('\n', first) - first));
    const std::string what = error.what();
    const std::size_t expected = what.rfind("; expected ");
    fail_at(text, at, "not valid JSON at `{}`{}. Check for a missing comma, bracket or straight double quote",
            {excerpt, expected == std::string::npos ? "" : what.substr(expected)});
  } catch (const Json::out_of_range& error) {
    const std::string number = split(error.what(), '\'').back();  // the message ends with it, in quotes
    fail_at(text, text.find(number), "the number {} is too large", {abridged(number)});
  }
}

struct NewerVersion : TextError {
  using TextError::TextError;
};

// Checks "format" and "version", either of which a typed file may omit.
inline void check_format(const Json& document, const std::string& format, int newest_version) {
  if (!document.is_object()) throw TextError("a {} file should be a JSON object: {}", {format, "{ ... }"});
  if (document.contains("format") && document["format"] != format) {
    throw TextError("format is {}; it should be \"{}\"", {abridged(document["format"].dump()), format});
  }
  if (!document.contains("version")) return;
  const Json& version = document["version"];
  if (version.is_number() && version > newest_version) {
    throw NewerVersion("this is {} version {}, and this Kite reads up to version {}; open it with a newer Kite",
                       {format, version.dump(), std::to_string(newest_version)});
  }
  if (!version.is_number() || version < 1 || version != version.get<int>()) {
    throw TextError("version is {}; it should be {}", {abridged(version.dump()), std::to_string(newest_version)});
  }
}

}  // namespace kite::text
