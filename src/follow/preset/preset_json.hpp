// Reads a preset file's text.
#pragma once

#include <string>
#include <string_view>

#include "follow/preset/parameters.hpp"

namespace kite::follow {

struct LoadedPreset {
  Parameters values;
  std::string warnings;  // one to a line
};

// Lays the file's values over `base`. Throws Refusal.
LoadedPreset load_preset_json(std::string_view bytes, const Parameters& base, bool base_is_parent);

}  // namespace kite::follow
