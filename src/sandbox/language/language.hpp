// The window's language. The code is written in English, which is the key to every translation.
#pragma once

#include <string>
#include <vector>

#include "lab/io/error.hpp"
#include "lab/io/files.hpp"

namespace kite::sandbox {

// The widgets call this themselves; use it for text that goes straight to Dear ImGui.
std::string tr(const std::string& english);
// Marks a path, a key or what a user typed, alone or within a sentence, so that tr() passes it through as it is.
std::string verbatim(const std::string& words);
// Likewise for a label: on one line, and cut short with an ellipsis after so many letters.
std::string typed_name(const std::string& name, std::size_t most_letters = 40);
// English text with verbatim()'s marks taken off.
std::string unmarked(std::string words);

struct Language {
  std::string code;  // "zh-CN"
  std::string name;  // in that language
};

lab::Path translations_folder();
// English, and one for each catalogue.
std::vector<Language> languages_in(const lab::Path& folder);
// For the first of `locales` ("zh_TW.UTF-8", "en") that has a language: that of its region, or else of any region.
std::string best_language(const std::vector<std::string>& locales, const std::vector<Language>& languages);
// A catalogue that is missing or broken gives English and a warning.
void set_language(const std::string& code, const lab::Path& folder, const lab::Warn& warn);
// The code that was last asked for.
const std::string& language();

}  // namespace kite::sandbox
