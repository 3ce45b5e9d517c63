#include "sandbox/language/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "lab/limits.hpp"
#include "sandbox/language/catalogue.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

constexpr char kOpen = '\x02';  // round verbatim text
constexpr char kClose = '\x03';

struct Translator {
  std::string code = "en";
  std::optional<Catalogue> catalogue;
  std::unordered_map<std::string, std::string> recent;

  std::string translate(const std::string& english) {
    constexpr std::size_t kMostRecent = 4096;  // sentences with numbers in them never stop coming
    constexpr std::size_t kLongest = 4096;     // bytes; anything longer came from a user's file
    if (!catalogue || english.size() > kLongest) return english;
    if (const auto found = recent.find(english); found != recent.end()) return found->second;
    if (recent.size() >= kMostRecent) recent.clear();
    return recent[english] = catalogue->translate(english);
  }
};

Translator& translator() {
  static Translator current;
  return current;
}

// Replaces each marked part, with its marks, by what `change` makes of it.
template <typename Change>
std::string with_marked_parts(const std::string& words, const Change& change) {
  std::string result;
  std::size_t from = 0;
  for (std::size_t open = words.find(kOpen); open != std::string::npos; open = words.find(kOpen, from)) {
    const std::size_t close = words.find(kClose, open);
    if (close == std::string::npos) break;
    result += words.substr(from, open - from) + change(words.substr(open + 1, close - open - 1));
    from = close + 1;
  }
  return result + words.substr(from);
}

lab::Path file_of(const std::string& code, const lab::Path& folder) { return folder / lab::to_path(code + ".json"); }

Catalogue read_catalogue(const lab::Path& file) { return Catalogue(lab::read_file(file, lab::kMaxDocumentBytes)); }

}  // namespace

std::string tr(const std::string& english) {
  if (english.find(kOpen) == std::string::npos) return translator().translate(english);
  // The catalogue sees a number in place of each marked part, wherever the translation then moves it.
  std::map<std::string, std::string> parts;
  const std::string outline = with_marked_parts(english, [&](const std::string& part) {
    const std::string number = std::to_string(parts.size());
    parts[number] = part;
    return verbatim(number);
  });
  return with_marked_parts(translator().translate(outline), [&](const std::string& number) { return parts[number]; });
}

std::string verbatim(const std::string& words) { return kOpen + unmarked(words) + kClose; }

std::string typed_name(const std::string& name, std::size_t most_letters) {
  std::string line;
  std::size_t letters = 0;
  for (const char part : name) {
    const auto byte = static_cast<unsigned char>(part);
    const bool starts_letter = (byte & 0xC0U) != 0x80;
    if (starts_letter && ++letters > most_letters) return verbatim(line + "…");
    line += byte < ' ' ? ' ' : part;
  }
  return verbatim(line);
}

std::string unmarked(std::string words) {
  std::erase_if(words, [](char c) { return c == kOpen || c == kClose; });
  return words;
}

lab::Path translations_folder() { return lab::shipped_folder() / "assets" / "translations"; }

std::vector<Language> languages_in(const lab::Path& folder) {
  std::vector<Language> languages{{"en", "English"}};
  for (const std::string& code : lab::json_names_in(folder)) {
    try {
      languages.push_back({code, read_catalogue(file_of(code, folder)).name()});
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
  translator() = {code, std::nullopt, {}};
  if (code == "en") return;
  const lab::Path file = file_of(code, folder);
  try {
    translator().catalogue = read_catalogue(file);
  } catch (const std::runtime_error& error) {
    warn(fmt::format("{}: {}; showing English", lab::to_text(file), error.what()));
  }
}

const std::string& language() { return translator().code; }

}  // namespace kite::sandbox
