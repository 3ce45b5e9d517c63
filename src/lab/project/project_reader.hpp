// What reading and writing a project's file share. project.hpp declares both.
#pragma once

#include "lab/project/project.hpp"

namespace kite::lab {

inline constexpr const char* kProjectFormat = "kite-project";
inline constexpr int kProjectVersion = 1;
inline constexpr std::array kFigureNames{"biped", "quadruped"};

// All but the level and the scenarios, which may be slow to read. Paths are from `folder`.
Project read_cast(const Json& document, const Path& folder, const Warn& warn);

}  // namespace kite::lab
