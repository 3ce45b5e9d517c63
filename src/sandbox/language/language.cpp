#include "sandbox/language/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/limits.hpp"
#include "sandbox/language/catalogue.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

std::string& language_asked_for() {
  static std::string code = "en";
  return code;
}

lab::Path file_of(const std::string& code, const lab::Path& folder) { return folder / lab::to_path(code + ".json"); }

Catalogue read_catalogue(const lab::Path& file) { return Catalogue(lab::read_file(file, lab::kMaxDocumentBytes)); }

}  // namespace

std::string typed_name(const std::string& name, std::size_t most_letters) {
  std::string line;
  std::size_t letters = 0;
  for (const char part : name) {
    const auto byte = static_cast<unsigned char>(part);
    const bool starts_letter = (byte & 0xC0U) != 0x80;
    if (starts_letter && ++letters > most_letters) return line + "…";
    line += byte < ' ' ? ' ' : part;
  }
  return line;
}

lab::Path translations_folder() { return lab::shipped_folder() / "assets" / "translations"; }

std::vector<Language> languages_in(const lab::Path& folder) {
  std::vector<Language> languages{{"en", "English"}};
  for (const std::string& code : lab::json_names_in(folder)) {
    try {
      languages.push_back({code, read_catalogue(file_of(code, folder)).name});
    } catch (const std::runtime_error&) {
      languages.push_back({code, code});  // choosing it tells what is wrong
    }
  }
  return languages;
}

std::string best_language(const std::vector<std::string>& locales, const std::vector<Language>& languages) {
  const auto cut = [](const std::string& code, const char* ends) {
    std::string part = text::lower_case(code.substr(0, code.find_first_of(ends)));
    std::ranges::replace(part, '_', '-');
    return part;
  };
  for (const std::string& locale : locales) {
    for (const char* ends : {".@", ".@-_"}) {
      for (const Language& known : languages) {
        if (cut(known.code, ends) == cut(locale, ends)) return known.code;
      }
    }
  }
  return "en";
}

void set_language(const std::string& code, const lab::Path& folder, const lab::Warn& warn) {
  language_asked_for() = code;
  lab::use_translations({});
  if (code == "en") return;
  const lab::Path file = file_of(code, folder);
  try {
    lab::use_translations(read_catalogue(file).entries);
  } catch (const std::runtime_error& error) {
    warn(fmt::format("{}: {}; showing English", lab::to_text(file), error.what()));
  }
}

const std::string& language() { return language_asked_for(); }

}  // namespace kite::sandbox
