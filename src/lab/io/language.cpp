#include "lab/io/language.hpp"

#include <fmt/args.h>

#include <mutex>

#include "lab/io/error.hpp"
#include "text/decode.hpp"

namespace kite::lab {
namespace {

struct LanguageInUse {
  std::mutex mutex;
  Translations translations;
};

LanguageInUse& language_in_use() {
  static LanguageInUse language;
  return language;
}

std::string looked_up(std::string_view key) {
  LanguageInUse& language = language_in_use();
  const std::scoped_lock lock(language.mutex);
  const auto found = language.translations.find(key);
  return found == language.translations.end() ? std::string(key) : found->second;
}

}  // namespace

void use_translations(Translations translations) {
  LanguageInUse& language = language_in_use();
  const std::scoped_lock lock(language.mutex);
  language.translations = std::move(translations);
}

std::string tr(const char* key) { return looked_up(key); }

std::string tr_with(std::string_view key, fmt::format_args values) { return fmt::vformat(looked_up(key), values); }

std::string message_of(const std::exception& error) {
  const auto* keyed = dynamic_cast<const text::TextError*>(&error);
  if (keyed == nullptr) return error.what();
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const std::string& value : keyed->values()) values.push_back(value);
  const std::string problem = tr_with(keyed->key(), values);
  return keyed->line() == 0 ? problem : tr("line {}: {}", keyed->line(), problem);
}

}  // namespace kite::lab
