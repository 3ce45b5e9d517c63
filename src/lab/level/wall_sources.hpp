// The choices of walls that a map offers, for the report, the import dialog and refusals.
#pragma once

#include "lab/level/wall_choice.hpp"

namespace kite::lab {

// The rules of those that are taken, joined by commas, choose the same walls again.
std::vector<WallSource> sources_of(const LayeredMap& map, const Roles& roles);
std::string report_of(const std::vector<WallSource>& sources, bool guessed);
[[noreturn]] void refuse_with_choices(const std::string& problem, const std::vector<WallSource>& sources);

}  // namespace kite::lab
