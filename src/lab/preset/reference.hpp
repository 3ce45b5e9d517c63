// The parameter table, for editors and for readers.
#pragma once

#include <string>

namespace kite::lab {

// A JSON Schema for preset files.
std::string preset_schema();
// docs/parameters.md
std::string parameter_reference();

}  // namespace kite::lab
