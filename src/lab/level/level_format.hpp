// Telling level files apart, without parsing them, so that a damaged one still reaches the reader that can explain it.
#pragma once

#include "lab/io/files.hpp"

namespace kite::lab {

enum class LevelFormat { kUnknown, kKite, kMovingAi, kTiled, kTiledWorld, kLdtk, kObj };

// By what the file holds, or failing that by its extension.
LevelFormat format_of_level(std::string_view bytes, const Path& path);
// The same, reading no more of the file than it must.
LevelFormat format_of_level_file(const Path& path);

}  // namespace kite::lab
