// One language's translations, as its file gives them. docs/translating.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "lab/io/language.hpp"

namespace kite::sandbox {

struct Catalogue {
  // Throws a std::runtime_error that names the entry at fault.
  explicit Catalogue(std::string_view json);

  std::string name;           // the language's own
  lab::Translations entries;  // each hole has its number or name, and its key's format
};

}  // namespace kite::sandbox
