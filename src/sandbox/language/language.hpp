// The window's language. The code is written in English, which is the key to every translation.
#pragma once

#include <string>
#include <vector>

#include "lab/io/error.hpp"
#include "lab/io/files.hpp"
#include "lab/io/language.hpp"

namespace kite::sandbox {

using lab::tr;
using lab::tr_key;

// What a user typed, as a label: on one line, and cut short with an ellipsis after so many letters.
std::string typed_name(const std::string& name, std::size_t most_letters = 40);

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
