// Reading Kite's own level files. level_file.hpp declares the writing.
#pragma once

#include <string_view>

#include "lab/io/error.hpp"
#include "lab/level/level.hpp"

namespace kite::lab {

Level read_level_json(std::string_view bytes, const Warn& warn);

}  // namespace kite::lab
