// Messages in the window's language. The English is the key, and is looked up before its values are filled in.
// Any thread may translate. What goes into a file must not come through here.
#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

namespace kite::lab {

// By key. Each has its key's holes, by number or name.
using Translations = std::map<std::string, std::string, std::less<>>;

// Until this is called, and for any key that it lacks, messages are in English.
void use_translations(Translations translations);

// It takes no std::string, so that what a user typed is not looked up by mistake.
std::string tr(const char* key);

// For a key out of a table, whose holes the compiler cannot check.
std::string tr_with(std::string_view key, fmt::format_args values);

template <typename First, typename... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> key, const First& first, const Rest&... rest) {
#if FMT_VERSION >= 100000
  const fmt::string_view letters = key.get();
#else
  const fmt::string_view letters = key;
#endif
  return tr_with({letters.data(), letters.size()}, fmt::make_format_args(first, rest...));
}

// Marks a key that is translated later, where the test of the catalogues would not know it for one.
constexpr const char* tr_key(const char* key) { return key; }

}  // namespace kite::lab
