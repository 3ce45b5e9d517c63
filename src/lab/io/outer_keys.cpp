#include "lab/io/outer_keys.hpp"

#include "text/relaxed_json.hpp"

namespace kite::lab {

std::map<std::string_view, std::string_view> outer_keys(std::string_view json) {
  std::map<std::string_view, std::string_view> keys;
  std::string_view key;
  std::string_view previous;
  int depth = 0;
  for (std::size_t at = 0; at < json.size();) {
    const std::size_t end = std::max(text::skip_string_or_comment(json, at), at + 1);
    const std::string_view token = json.substr(at, end - at);
    at = end;
    if (token[0] == '/' || token[0] == ' ' || token[0] == '\t' || token[0] == '\n') continue;
    if (depth == 1 && token == ":" && previous.size() >= 2) key = previous.substr(1, previous.size() - 2);
    if (depth == 1 && previous == ":") keys[key] = token;
    if (token == "{" || token == "[") ++depth;
    if (token == "}" || token == "]") --depth;
    previous = token;
  }
  return keys;
}

}  // namespace kite::lab
